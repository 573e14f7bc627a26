#include "isa/global_history.hpp"

#include <llvm/Support/xxhash.h>

#include <algorithm>
#include <utility>

#include "decode/instruction.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

constexpr u32 kMostWrites = 1 << 19;

// A cell of LastWrites holds the time of a write. This bit is set if the write left the bytes as
// they were, so that a reader who misses it loses nothing.
constexpr u32 kChangedNothing = 1U << 31;

u32 time_in(u32 cell) { return cell & ~kChangedNothing; }

u64 hash_of(const void* data, std::size_t bytes) {
  return llvm::xxh3_64bits({static_cast<const u8*>(data), bytes});
}

/// Calls `visit(first lane, bytes)` for the ranges of an access: one for the wave if its lanes lie
/// side by side, which is much faster, and otherwise one for each lane.
template <class Visit>
[[gnu::always_inline]] inline void for_ranges(const Wave& wave, const LaneAddresses& located,
                                              u32 bytes, Visit visit) {
  u32 gaps = 0;
  for_all_lanes(wave.lanes, [&](u32 lane) {
    gaps |= located.offsets[lane] - located.offsets[0] - lane * bytes;
  });
  const bool is_whole = gaps == 0 && located.lanes == wave.all_lanes();
  const u32 range_bytes = is_whole ? bytes * wave.lanes : bytes;
  for_lanes_in(is_whole ? 1 : located.lanes, [&](std::size_t lane) { visit(lane, range_bytes); });
}

bool are_unwritten(const LastWrites::Cells& cells) {
  u32 any = 0;
  for (u32 i = 0; i < cells.count; ++i) any |= cells.first[i];
  return any == 0;
}

/// Puts `time` in the cells for a store that replaces the Units at `before` with those at `after`.
/// It leaves those in which the store repeats an earlier write, and returns whether there are any.
template <class Unit>
[[gnu::always_inline]] inline bool mark_store(const LastWrites::Cells& cells,
                                              const std::byte* before, const std::byte* after,
                                              u32 time) {
  u32* __restrict const first = cells.first;
  const std::size_t count = cells.count;
  u32 repeated = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_same =
        load<Unit>(before + i * sizeof(Unit)) == load<Unit>(after + i * sizeof(Unit));
    const u32 earlier = is_same ? first[i] : 0;
    first[i] = earlier != 0 ? earlier : time | (is_same ? kChangedNothing : 0);
    repeated |= earlier;
  }
  return repeated != 0;
}

/// A kernel's arguments, and the buffer of printf, which the host also changes.
bool belongs_to_runtime(const Region& region) {
  return region.kind == MemoryKind::internal && region.device == kAllDevices;
}

}  // namespace

void GlobalHistory::Clock::merge(const Clock& other) {
  const Clock copy = other;  // Which cannot overlap this one, so that the loop is vectorised.
  for (unsigned i = 0; i < kEntries; ++i) times[i] = std::max(times[i], copy.times[i]);
}

void GlobalHistory::BlockState::forget() {
  heard = {};
  std::fill_n(acquired, kCacheLevels, Clock{});
  cached_writes.clear();
  for (WaveState& wave : waves) {
    for (std::vector<Unfinished>& unfinished : wave.unfinished) unfinished.clear();
    wave.incoming = {};
    wave.last_load = {};
  }
}

// This is safe at any time: whatever passes a later write on to its reader comes later still.
void GlobalHistory::forget() {
  writes_.assign(1, Write{});
  last_writes_.clear();
  for (BlockState& block : blocks_) block.forget();
}

void GlobalHistory::start_launch(unsigned vector_registers) {
  vector_registers_ = std::min(vector_registers, kFirstAgpr);
  writes_.reserve(kMostWrites);
  forget();
}

void GlobalHistory::start_block(u32 place, u64 block_index, unsigned waves) {
  if (blocks_.size() <= place) blocks_.resize(place + 1);
  BlockState& block = blocks_[place];
  block.index = block_index;
  block.running_waves = waves;
  block.waves.resize(waves);
  block.forget();
}

void GlobalHistory::end_wave(const Wave& wave) {
  wait(wave, kVmcnt, 0);
  wait(wave, kVscnt, 0);
  --blocks_[wave.place].running_waves;
}

bool GlobalHistory::is_running(u64 block_index) const {
  return std::any_of(blocks_.begin(), blocks_.end(), [&](const BlockState& block) {
    return block.index == block_index && block.running_waves != 0;
  });
}

void GlobalHistory::control_caches(const Wave& wave, const CacheControl& control) {
  BlockState& block = blocks_[wave.place];
  WaveState& own = block.waves[wave.index];
  for (unsigned level = 0; level < kCacheLevels; ++level) {
    if (has_bit(control.invalidated_levels, level)) block.acquired[level] = block.heard;
  }
  if (control.invalidated_levels != 0) own.last_load = {};
  if (!control.writes_back || block.cached_writes.empty()) return;
  for (auto time = block.cached_writes.rbegin();
       time != block.cached_writes.rend() && writes_[*time].write_back_time == kNever; ++time) {
    writes_[*time].write_back_time = now();
  }
  own.unfinished[kVmcnt].push_back({wave.issued[kVmcnt], Unfinished::Kind::write_back, now()});
}

void GlobalHistory::wait(const Wave& wave, Counter counter, u32 unfinished) {
  BlockState& block = blocks_[wave.place];
  WaveState& own = block.waves[wave.index];
  const auto release = [this](u32 time) {
    writes_[time].release_time = std::min(writes_[time].release_time, now());
  };
  std::vector<Unfinished>& queue = own.unfinished[counter];
  auto next = queue.begin();
  for (; next != queue.end() && next->number + unfinished <= wave.issued[counter]; ++next) {
    if (next->kind == Unfinished::Kind::read) {
      block.heard.merge(own.incoming);
    } else if (next->kind == Unfinished::Kind::write) {
      release(next->time);
    } else {
      std::deque<u32>& cached = block.cached_writes;
      for (; !cached.empty() && cached.front() < next->time; cached.pop_front()) {
        release(cached.front());
      }
    }
  }
  queue.erase(queue.begin(), next);
}

[[gnu::always_inline]] inline const char* GlobalHistory::find_mistake(const Reader& reader,
                                                                      u32 cell) const {
  if ((cell & kChangedNothing) != 0) return nullptr;
  const Write& write = writes_[cell];
  if (write.block == reader.block.index) return nullptr;
  if (write.has_device_scope && reader.has_device_scope) return nullptr;

  const u32 heard = reader.block.heard.of(write.block);
  const auto has_release = [&](const Clock& clock) {
    return write.release_time <= clock.of(write.block);
  };
  const bool is_released = has_release(reader.block.heard);
  const bool is_acquired =
      reader.has_device_scope ||
      std::all_of(reader.block.acquired, reader.block.acquired + kCacheLevels, has_release);
  if (is_released && is_acquired) return nullptr;

  if (reader.is_spinning) return "wrote, but this loop's load may never leave the cache";
  // A loop of compare-and-swaps starts with a plain load, even where the compiler writes it. Other
  // code looks at a word to see whether an atomic is worth while.
  if (write.is_update) return nullptr;
  if (is_released) return "wrote and released, but this block has not acquired";
  if (heard > cell) {
    return write.write_back_time <= heard
               ? "wrote, but it signalled without waiting for the write-back"
               : "wrote, but it signalled without a release to the whole device";
  }
  if (!reader.has_device_scope) return "wrote, with no release and acquire between the two";
  // The reader may be polling a flag, which arrives if its writer has a fence after it.
  if (write.write_back_time != kNever || is_running(write.block)) return nullptr;
  return "wrote, but left in its cache";
}

// A kernel that works in place may load the whole aligned vector round its first item, and drop the
// part that belongs to its neighbour.
bool GlobalHistory::may_be_widened(const Reader& reader, const LastWrites::Pages& pages, u64 offset,
                                   u32 bytes) const {
  u32 bytes_of_others = 0;
  last_writes_.read(pages, offset, bytes, [&](const LastWrites::Cells& cells) {
    for (u32 i = 0; i < cells.count; ++i) {
      const u32 time = time_in(cells.first[i]);
      if (time == 0 || writes_[time].block == reader.block.index) continue;
      bytes_of_others +=
          std::min(cells.offset_of(i + 1), offset + bytes) - std::max(cells.offset_of(i), offset);
    }
  });
  return !reader.has_device_scope && bytes_of_others < bytes;
}

void GlobalHistory::report(const Wave& wave, int lane, const char* verb, u64 address, u32 cell,
                           const char* mistake) const {
  const Write& write = writes_[cell];
  const std::string reader = lane < 0 ? "the wave" : format("lane %d", lane);
  throw Fault{format("missing fence: %s %s what another block %s\n  address:     %s",
                     reader.c_str(), verb, mistake, wave.memory->describe(address).c_str()),
              lane, write.instruction->assembly().address, write.block};
}

// A wave spins if it comes back to a load with the same registers. They are compared once,
// in the first rounds that hold the load's own result.
void GlobalHistory::note_load(const Wave& wave, RepeatedLoad& last,
                              const std::byte* address) const {
  if (last.instruction != wave.next || last.address != address) {
    last = {wave.next, address};
  } else if (++last.repeats <= 2) {
    const u64 hash =
        hash_of(wave.sgpr, sizeof(wave.sgpr)) ^ hash_of(wave.vgpr, vector_registers_ * sizeof(Row));
    last.is_spinning = std::exchange(last.registers_hash, hash) == hash;
  }
}

bool GlobalHistory::hear(const Reader& reader, u32 time, Clock& heard) {
  Write& write = writes_[time];
  if (!reader.has_device_scope && !write.is_update) return false;
  heard.merge(write.clock);
  // What another block has seen there has arrived, whether or not its writer has waited.
  if (reader.has_device_scope && write.has_device_scope && write.block != reader.block.index) {
    write.release_time = time;
  }
  return true;
}

bool GlobalHistory::read(const Wave& wave, const Transfer& transfer, const LaneAddresses& located,
                         Clock& heard) {
  const BlockState& block = blocks_[wave.place];
  const Reader reader{block, transfer.has_device_scope,
                      block.waves[wave.index].last_load.is_spinning};
  bool has_heard = false;
  if (const LastWrites::Pages* pages = last_writes_.find(*located.region)) {
    u32 last_cell = 0;
    for_ranges(wave, located, transfer.bytes, [&](std::size_t first_lane, u32 bytes) {
      const u64 start = located.offsets[first_lane];
      last_writes_.read(*pages, start, bytes, [&](const LastWrites::Cells& cells) {
        if (cells.count > 4 && are_unwritten(cells)) return;
        for (u32 i = 0; i < cells.count; ++i) {
          const u32 cell = cells.first[i];
          if (cell == 0 || cell == last_cell) continue;
          last_cell = cell;
          if (const char* mistake = find_mistake(reader, cell)) {
            const u64 offset = cells.offset_of(i);
            const std::size_t lane = first_lane + (offset - start) / transfer.bytes;
            if (!may_be_widened(reader, *pages, located.offsets[lane], transfer.bytes)) {
              report(wave, static_cast<int>(lane), transfer.verb(), located.region->start + offset,
                     cell, mistake);
            }
            last_cell = 0;  // The same write may fill another lane.
          }
          has_heard |= hear(reader, time_in(cell), heard);
        }
      });
    });
  }
  if (has_heard || !reader.has_device_scope || !located.region->is_host_visible()) return has_heard;
  // The host may have written it, after a signal from any block.
  std::fill_n(heard.times, Clock::kEntries, now() - 1);
  return true;
}

// A reader cannot tell two writes of the same value apart, so it may rely on either.
void GlobalHistory::repeat_writes(const LastWrites::Cells& cells, u32 time) {
  Write& write = writes_[time];
  for (u32 i = 0; i < cells.count; ++i) {
    const Write& earlier = writes_[time_in(cells.first[i])];
    if (earlier.block == write.block && earlier.has_device_scope >= write.has_device_scope)
      continue;
    write.clock.merge(earlier.clock);
    cells.first[i] = time | kChangedNothing;
  }
}

void GlobalHistory::mark_cells(Wave& wave, const Transfer& transfer, const LaneAddresses& located,
                               u32 time) {
  const u32 lane_bytes = transfer.bytes;
  // What the store will write, lane after lane. An atomic is taken to change its bytes.
  const bool is_store = transfer.kind == Transfer::Kind::store;
  std::byte stored[kMaxLanes * 16];
  if (is_store) {
    LaneAddresses packed;
    packed.base = stored;
    packed.lanes = located.lanes;
    for_all_lanes(wave.lanes, [&](u32 lane) { packed.offsets[lane] = lane * lane_bytes; });
    transfer.run(wave, packed);
  }
  LastWrites::Pages& pages = last_writes_.find_or_add(*located.region);
  for_ranges(wave, located, lane_bytes, [&](std::size_t first_lane, u32 bytes) {
    const u64 start = located.offsets[first_lane];
    const bool splits_dwords = (start | lane_bytes) % 4 != 0;
    last_writes_.write(pages, start, bytes, splits_dwords, [&](const LastWrites::Cells& cells) {
      if (!is_store) return static_cast<void>(std::fill_n(cells.first, cells.count, time));
      const std::byte* before = located.base + cells.offset;
      const std::byte* after = stored + first_lane * lane_bytes + (cells.offset - start);
      const bool repeats = cells.are_bytes ? mark_store<u8>(cells, before, after, time)
                                           : mark_store<u32>(cells, before, after, time);
      if (repeats) repeat_writes(cells, time);
    });
  });
}

void GlobalHistory::write(Wave& wave, const Transfer& transfer, const LaneAddresses& located,
                          const Clock& heard) {
  BlockState& block = blocks_[wave.place];
  const u32 time = now();
  Write& write = writes_.emplace_back();
  write.clock = block.heard;
  write.clock.merge(heard);  // So a release reaches whoever reads the end of a chain of atomics.
  write.clock.of(block.index) = time;
  write.instruction = wave.next;
  write.block = block.index;
  write.has_device_scope = transfer.has_device_scope;
  write.is_update = transfer.is_update;
  block.cached_writes.push_back(time);
  if (transfer.has_device_scope) {
    block.waves[wave.index].unfinished[transfer.counter].push_back(
        {wave.issued[transfer.counter], Unfinished::Kind::write, time});
  }
  mark_cells(wave, transfer, located, time);
}

void GlobalHistory::add(Wave& wave, const Transfer& transfer, const LaneAddresses& located) {
  if (belongs_to_runtime(*located.region)) return;
  if (now() == kMostWrites || last_writes_.is_full()) forget();
  WaveState& own = blocks_[wave.place].waves[wave.index];
  if (transfer.kind == Transfer::Kind::load && !transfer.has_device_scope) {
    note_load(wave, own.last_load, located.at(lowest_one(located.lanes)));
  } else {
    own.last_load = {};
  }
  Clock heard;
  if (transfer.kind != Transfer::Kind::store && read(wave, transfer, located, heard)) {
    own.incoming.merge(heard);
    own.unfinished[transfer.counter].push_back(
        {wave.issued[transfer.counter], Unfinished::Kind::read, now()});
  }
  if (transfer.kind != Transfer::Kind::load) write(wave, transfer, located, heard);
}

void GlobalHistory::add_scalar_load(const Wave& wave, const Region& region, u64 address,
                                    u32 bytes) {
  const LastWrites::Pages* pages = last_writes_.find(region);
  if (pages == nullptr) return;
  const Reader reader{blocks_[wave.place], false, false};
  last_writes_.read(*pages, address - region.start, bytes, [&](const LastWrites::Cells& cells) {
    if (cells.are_bytes) return;  // The compiler loads a whole dword to get any of its bytes.
    for (u32 i = 0; i < cells.count; ++i) {
      const u32 cell = cells.first[i];
      if (const char* mistake = cell == 0 ? nullptr : find_mistake(reader, cell)) {
        report(wave, -1, "reads", region.start + cells.offset_of(i), cell, mistake);
      }
    }
  });
}

}  // namespace hipemu
