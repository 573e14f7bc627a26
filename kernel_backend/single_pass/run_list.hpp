// Lists marked items, such as the tails of runs, so that neighbouring lanes can
// write neighbouring outputs. The work grows with the marks, and not with the items.
#pragma once

#include <cstdint>
#include <type_traits>

#include "kernel_backend/single_pass/wave_tile.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The address of the wider of two outputs, in items, by which `RunList` aligns the writes.
template <class First, class Second>
HIPCUB_DEVICE unsigned phase_of([[maybe_unused]] const First& first,
                                [[maybe_unused]] const Second& second) {
  if constexpr (std::is_pointer_v<First> && std::is_pointer_v<Second>) {
    return sizeof *first > sizeof *second ? reinterpret_cast<uintptr_t>(first) / sizeof *first
                                          : reinterpret_cast<uintptr_t>(second) / sizeof *second;
  } else {
    return 0;
  }
}

template <int ChunkItems>
class RunList {
 public:
  static constexpr int kRowBytes = sizeof(uint16_t);

  HIPCUB_DEVICE explicit RunList(WaveMemory<ChunkItems>& memory)
      : places_(reinterpret_cast<uint16_t*>(&memory.template take_one_row<uint16_t>().byte(0))) {}

  // `before` is the number of entries before those of the lane's chunk. A row's worth fits.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void fill(int row, unsigned marks, int before) const {
    // Half of the lanes go backwards, which halves the bank conflicts of regular runs.
    const bool backwards = (Wave::lane() & 4) != 0;
    const int step = backwards ? -1 : 1;
    const int origin = Span<ChunkItems>::chunk_start(row) + (backwards ? 31 : 0);
    int entry = before + (backwards ? __popc(marks) - 1 : 0);
    unsigned rest = backwards ? marks : __brev(marks);
    Wave::sync();
#pragma unroll 1
    for (; rest != 0; entry += step) {
      const int zeros = __clz(int(rest));
      places_[entry] = origin + step * zeros;
      rest ^= 0x80000000U >> zeros;
    }
  }

  // The index in the wave tile of a listed item.
  HIPCUB_DEVICE int operator[](int entry) const { return places_[entry]; }

  // Calls `write(entry, is_first)` for each of `count` entries. The first goes to the address
  // `phase`, in items.
  template <class Write>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each(int count, unsigned phase, Write write) const {
    constexpr int kLanes = Wave::kLanes;
    constexpr int kBatch = tuning::single_pass::kRunsPerRound;
    Wave::sync();
    // A long write is shifted so that each round is aligned. Some lanes then sit out the first.
    int entry = Wave::lane();
    if (count > tuning::single_pass::kMostUnalignedRounds * kLanes) entry -= phase % kLanes;
    if (both(entry >= 0, entry < count)) write(entry, entry == 0);
#pragma unroll 1
    for (entry += kLanes; entry < count; entry += kBatch * kLanes) {
#pragma unroll
      for (int ahead = 0; ahead < kBatch * kLanes; ahead += kLanes) {
        if (entry + ahead < count) write(entry + ahead, false);
      }
    }
  }

 private:
  uint16_t* places_;
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
