#include "isa/addressing.hpp"

#include <utility>

#include "isa/global_history.hpp"
#include "isa/lds_history.hpp"
#include "machine/address_space.hpp"
#include "machine/early_reads.hpp"
#include "machine/target.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

[[noreturn]] void bad_address(const Transfer& transfer, unsigned lane, const std::string& place) {
  fault(format("bad address: lane %u %s %u bytes at %s", lane, transfer.verb(), transfer.bytes,
               place.c_str()),
        static_cast<int>(lane));
}

/// Locates `lanes` in a segment, and faults unless all of them are inside it.
LaneAddresses locate_in_segment(const Wave& wave, Segment segment, const char* name,
                                const Transfer& transfer, LaneMask lanes, const Row& offsets,
                                u32 shift) {
  const u32 valid_starts = segment.size >= transfer.bytes ? segment.size - transfer.bytes + 1 : 0;
  LaneAddresses located;
  located.base = segment.data;
  located.lanes = lanes;
  u32 highest = 0;
  for_all_lanes(wave.lanes, [&](std::size_t lane) {
    const u32 offset = offsets[lane] + shift;
    located.offsets[lane] = offset;
    highest = offset > highest ? offset : highest;
  });
  if (highest < valid_starts) return located;

  // Inactive lanes may hold anything.
  Row is_outside;
  for_all_lanes(wave.lanes, [&](std::size_t lane) {
    is_outside[lane] = located.offsets[lane] >= valid_starts;
  });
  if (const LaneMask outside = pack_flags(is_outside, wave.lanes) & lanes) {
    const i32 lane = lowest_one(outside);
    bad_address(transfer, lane,
                format("offset %d of %u bytes of %s", static_cast<i32>(located.offsets[lane]),
                       segment.size, name));
  }
  return located;
}

void count_bytes(Work& work, const Transfer& transfer, LaneMask lanes) {
  const u32 bytes = count_ones(lanes) * transfer.bytes;
  if (transfer.kind != Transfer::Kind::store) work.bytes_read += bytes;
  if (transfer.kind != Transfer::Kind::load) work.bytes_written += bytes;
}

/// Locates those of `lanes` that lie in the same allocation as the first of them.
LaneAddresses locate_in_allocation(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                                   const WideAddresses& addresses) {
  const i32 first = lowest_one(lanes);
  const u64 address = addresses.at(first);
  const Region* region = wave.memory->find(address);
  if (region == nullptr || !region->contains(address, transfer.bytes)) {
    bad_address(transfer, first, wave.memory->describe(address));
  }
  // The subtraction is done in halves, since 32-bit lanes vectorise twice as well.
  const u64 origin = region->start - addresses.shift;
  const auto origin_low = static_cast<u32>(origin);
  const auto origin_high = static_cast<u32>(origin >> 32);
  const auto last_start = static_cast<u32>(region->size - transfer.bytes);
  LaneAddresses located;
  Row is_inside;
  for_all_lanes(wave.lanes, [&](std::size_t lane) {
    const u32 low = addresses.low[lane];
    const u32 offset_high = addresses.high[lane] - origin_high - u32{low < origin_low};
    located.offsets[lane] = low - origin_low;
    is_inside[lane] = u32{offset_high == 0} & u32{low - origin_low <= last_start};
  });
  located.base = pointer_to(region->start);
  located.region = region;
  located.lanes = pack_flags(is_inside, wave.lanes) & lanes;
  if (region->is_counted) count_bytes(*wave.work, transfer, located.lanes);
  return located;
}

/// Locates those of `lanes` that lie in the same space or allocation as the first of them.
LaneAddresses locate_flat(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                          const WideAddresses& addresses) {
  const u32 aperture = addresses.at(lowest_one(lanes)) >> 32;
  if (aperture != kLdsAperture && aperture != kScratchAperture) {
    return locate_in_allocation(wave, transfer, lanes, addresses);
  }
  Row is_inside;
  for_all_lanes(wave.lanes,
                [&](std::size_t lane) { is_inside[lane] = addresses.at(lane) >> 32 == aperture; });
  const auto locate = aperture == kLdsAperture ? locate_in_lds : locate_in_scratch;
  return locate(wave, transfer, lanes & pack_flags(is_inside, wave.lanes), addresses.low,
                addresses.shift);
}

void check_order(const Wave& wave, const Transfer& transfer, const LaneAddresses& located) {
  // The program means such accesses to meet those of other streams, or of the host.
  if (transfer.is_coherent) return;
  for_lanes_in(located.lanes, [&](std::size_t lane) {
    const u64 address = address_of(located.at(lane));
    if (transfer.kind == Transfer::Kind::load) {
      wave.early_reads->note_read(address, transfer.bytes);
    } else if (const auto reason = wave.early_reads->check_write(address, transfer.bytes)) {
      fault(format("missing synchronisation: lane %zu writes %s", lane, reason->c_str()),
            static_cast<int>(lane));
    }
  });
}

std::string bytes_at(const Transfer& transfer, const LaneAddresses& located) {
  std::string bytes;
  for_lanes_in(located.lanes, [&](std::size_t lane) {
    bytes.append(reinterpret_cast<const char*>(located.at(lane)), transfer.bytes);
  });
  return bytes;
}

[[gnu::noinline]] void run_watched(Wave& wave, const Transfer& transfer,
                                   const LaneAddresses& located) {
  if (wave.early_reads != nullptr) check_order(wave, transfer, located);
  if (wave.effects == nullptr) return transfer.run(wave, located);
  wave.effects->used_host_memory |= located.region->is_host_visible();
  const std::string before = bytes_at(transfer, located);
  transfer.run(wave, located);
  wave.effects->changed_memory |= bytes_at(transfer, located) != before;
}

}  // namespace

LaneAddresses locate_in_lds(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                            const Row& offsets, u32 shift) {
  const LaneAddresses located =
      locate_in_segment(wave, wave.lds, "LDS", transfer, lanes, offsets, shift);
  if (wave.lds_history != nullptr) wave.lds_history->add(wave, transfer, located);
  return located;
}

LaneAddresses locate_in_scratch(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                                const Row& offsets, u32 shift) {
  const u32 size = wave.scratch.size;
  LaneAddresses located =
      locate_in_segment(wave, wave.scratch, "scratch", transfer, lanes, offsets, shift);
  for_all_lanes(wave.lanes, [&](u32 lane) { located.offsets[lane] += lane * size; });
  return located;
}

void transfer_wide(Wave& wave, const Transfer& transfer, const WideAddresses& addresses,
                   bool is_flat) {
  // Each round serves the lanes that go where the first remaining one goes: nearly always all.
  const auto locate = is_flat ? locate_flat : locate_in_allocation;
  for (LaneMask rest = wave.exec(); rest != 0;) {
    const LaneAddresses located = locate(wave, transfer, rest, addresses);
    if (located.region != nullptr && wave.global_history != nullptr) {
      wave.global_history->add(wave, transfer, located);
    }
    if (located.region != nullptr && (wave.early_reads != nullptr || wave.effects != nullptr)) {
      run_watched(wave, transfer, located);
    } else {
      transfer.run(wave, located);
    }
    rest &= ~located.lanes;
  }
  // A wave that repeats such a load is likely to be waiting, and would waste the rest of its turn.
  if (transfer.is_coherent && transfer.kind == Transfer::Kind::load &&
      std::exchange(wave.last_poll, wave.next) == wave.next) {
    wave.flow = Flow::yield;
  }
}

}  // namespace hipemu
