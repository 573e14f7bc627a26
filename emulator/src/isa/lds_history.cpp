#include "isa/lds_history.hpp"

#include <algorithm>

#include "decode/instruction.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

// A mark has its uses in the low two bits, and above them the wave's number plus one. The uses of
// two waves race if they add up to a write. A compare-and-swap races with writes alone, because the
// loop round it starts with a plain load.
enum Use : u8 { kSwap = 0, kRead = 1, kAtomic = 2, kWrite = kRead | kAtomic };
constexpr u8 kSeveralWaves = 0xfc;
constexpr u8 kClashed = 0xf8 | kWrite;

constexpr std::size_t kMostAccesses = 1 << 14;

u8 mark_of(const Wave& wave, const Transfer& transfer) {
  const Use atomic = transfer.has_second ? kSwap : kAtomic;
  const Use plain = transfer.kind == Transfer::Kind::load ? kRead : kWrite;
  return (wave.index + 1) << 2 | (transfer.kind == Transfer::Kind::atomic ? atomic : plain);
}

/// Adds `mark` to the marks of some bytes, where that is simple: if nothing but the same wave has
/// used them, or if other waves have only done what this one does. False otherwise.
template <class Marks>
[[gnu::always_inline]] inline bool merge_marks(Marks& marks, u8 mark) {
  constexpr Marks kEachByte = static_cast<Marks>(~Marks{0}) / 0xff;
  constexpr Marks kUses = kEachByte * kWrite;
  const Marks own = kEachByte * mark;
  const bool can_share = (mark & kWrite) == kRead || (mark & kWrite) == kAtomic;
  const bool is_own = (marks == 0) | ((marks | kUses) == (own | kUses));
  const bool is_shared = can_share & ((marks & kUses) == (own & kUses));
  marks |= is_own ? own : kEachByte * kSeveralWaves;
  return is_own | is_shared;
}

std::byte stored_byte(const Wave& wave, const Transfer& transfer, std::size_t lane, unsigned byte) {
  const u32 dword = wave.vgpr[transfer.data + byte / 4][lane];
  return static_cast<std::byte>(dword >> (transfer.data_shift + 8 * (byte % 4)));
}

std::string describe_mark(u8 mark) {
  constexpr const char* kDeeds[] = {"updated", "read", "updated", "changed"};
  const char* deed = kDeeds[mark & kWrite];
  if (mark >= kSeveralWaves) return format("other waves have %s", deed);
  return format("wave %d has %s", (mark >> 2) - 1, deed);
}

}  // namespace

void LdsHistory::reset(u32 bytes) {
  marks_.assign(bytes, 0);
  clashes_.clear();
  accesses_.clear();
  late_reads_.clear();
}

void LdsHistory::pass_barrier() {
  if (!accesses_.empty()) std::memset(marks_.data(), 0, marks_.size());
  accesses_.clear();
  late_reads_.clear();
  for (auto& [offset, clash] : clashes_) {
    marks_[offset] = kClashed;
    clash.is_past_barrier = true;
  }
}

u64 LdsHistory::find_rival(u8 mark, u32 offset, bool stores_count) const {
  for (const Access& access : accesses_) {
    if (access.mark >> 2 == mark >> 2 || ((access.mark | mark) & kWrite) != kWrite) continue;
    if (!stores_count && (access.mark & kWrite) == kWrite) continue;
    bool overlaps = false;
    for_lanes_in(access.lanes, [&](std::size_t lane) {
      overlaps |= offset - access.offsets[lane] < access.bytes;
    });
    if (overlaps) return access.instruction->assembly().address;
  }
  return 0;
}

// The commonest width, with loops that the compiler vectorises.
void LdsHistory::add_dwords(const Wave& wave, const Transfer& transfer,
                            const LaneAddresses& located) {
  const u8 mark = mark_of(wave, transfer);
  u8* const marks = marks_.data();
  const bool is_row = located.is_row(wave);
  Row words;
  if (is_row) {
    copy_dwords(&words, marks + located.offsets[0], wave.lanes);
  } else {
    const u32 last = marks_.size() - sizeof(u32);  // Inactive lanes may hold any offset.
    for_all_lanes(wave.lanes, [&](std::size_t lane) {
      words[lane] = load<u32>(marks + std::min(located.offsets[lane], last));
    });
  }
  Row is_hard;
  Row has_changed;
  for_all_lanes(wave.lanes, [&](std::size_t lane) {
    const u32 old = words[lane];
    is_hard[lane] = !merge_marks(words[lane], mark);
    has_changed[lane] = words[lane] != old;
  });
  const LaneMask hard = pack_flags(is_hard, wave.lanes) & located.lanes;
  if (is_row && hard == 0) return copy_dwords(marks + located.offsets[0], &words, wave.lanes);
  for_lanes_in(pack_flags(has_changed, wave.lanes) & located.lanes & ~hard,
               [&](std::size_t lane) { store(marks + located.offsets[lane], words[lane]); });
  for_lanes_in(
      hard, [&](std::size_t lane) { add_by_bytes(wave, transfer, lane, located.offsets[lane]); });
}

void LdsHistory::remember(const Wave& wave, const Transfer& transfer,
                          const LaneAddresses& located) {
  if (accesses_.size() < kMostAccesses) {
    Access& access = accesses_.emplace_back();
    access.instruction = wave.next;
    access.lanes = located.lanes;
    access.mark = mark_of(wave, transfer);
    access.bytes = transfer.bytes;
    for_all_lanes(wave.lanes,
                  [&](std::size_t lane) { access.offsets[lane] = located.offsets[lane]; });
  } else if (transfer.kind != Transfer::Kind::store) {
    late_reads_.resize(marks_.size());
    for_lanes_in(located.lanes, [&](std::size_t lane) {
      std::fill_n(&late_reads_[located.offsets[lane]], transfer.bytes, 1);
    });
  }
}

void LdsHistory::add(const Wave& wave, const Transfer& transfer, const LaneAddresses& located) {
  if (located.lanes == 0) return;
  remember(wave, transfer, located);
  switch (transfer.bytes) {
    case 1:
      return add_in_words<u8>(wave, transfer, located);
    case 2:
      return add_in_words<u16>(wave, transfer, located);
    case 4:
      return add_dwords(wave, transfer, located);
    case 8:
      return add_in_words<u64>(wave, transfer, located);
    case 16:
      return add_in_words<__uint128_t>(wave, transfer, located);
    default:
      for_lanes_in(located.lanes, [&](std::size_t lane) {
        add_by_bytes(wave, transfer, lane, located.offsets[lane]);
      });
  }
}

template <class Marks>
void LdsHistory::add_in_words(const Wave& wave, const Transfer& transfer,
                              const LaneAddresses& located) {
  const u8 mark = mark_of(wave, transfer);
  u8* const marks = marks_.data();
  for_lanes_in(located.lanes, [&](std::size_t lane) {
    const u32 offset = located.offsets[lane];
    auto word = load<Marks>(marks + offset);
    if (!merge_marks(word, mark)) return add_by_bytes(wave, transfer, lane, offset);
    store(marks + offset, word);
  });
}

void LdsHistory::use_clashed_byte(const Transfer& transfer, std::size_t lane, u32 offset, u8 mark) {
  const Clash clash = clashes_.at(offset);
  if (transfer.kind != Transfer::Kind::store) {
    throw Fault{format("race: lane %zu %s offset %u of LDS, which two waves have written with no "
                       "barrier between",
                       lane, transfer.verb(), offset),
                static_cast<int>(lane), clash.instruction};
  }
  if (!clash.is_past_barrier) return;
  clashes_.erase(offset);
  marks_[offset] = mark;
}

[[gnu::noinline]] void LdsHistory::add_by_bytes(const Wave& wave, const Transfer& transfer,
                                                std::size_t lane, u32 offset) {
  const u8 mark = mark_of(wave, transfer);
  const bool is_store = transfer.kind == Transfer::Kind::store;
  for (u32 at = offset; at < offset + transfer.bytes; ++at) {
    const u8 old = marks_[at];
    if (old == kClashed) {
      use_clashed_byte(transfer, lane, at, mark);
    } else if (old == 0 || old >> 2 == mark >> 2) {
      marks_[at] |= mark;
    } else if (((old | mark) & kWrite) != kWrite) {
      marks_[at] |= mark | kSeveralWaves;
    } else if (is_store && stored_byte(wave, transfer, lane, at - offset) == wave.lds.data[at]) {
      continue;  // As when several waves set one flag.
    } else if (const u64 reader = is_store ? find_rival(mark, at, /*stores_count=*/false) : 0;
               is_store && reader == 0 && !was_read_late(at) && (old & kWrite) == kWrite) {
      marks_[at] = kClashed;
      clashes_[at] = {wave.next->assembly().address, false};
    } else {
      throw Fault{format("race: lane %zu %s offset %u of LDS, which %s since the last barrier",
                         lane, transfer.verb(), at, describe_mark(old).c_str()),
                  static_cast<int>(lane),
                  is_store ? reader : find_rival(mark, at, /*stores_count=*/true)};
    }
  }
}

}  // namespace hipemu
