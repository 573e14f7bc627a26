// The keys of a wave tile, and the runs among them.
//
// A head is a key that starts a run. A run is written by the wave that has the head of the next
// run. So the position after the last key counts as a head, and the very first head ends no run.
#pragma once

#include <cstdint>

#include "kernel_backend/parts/item_masks.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/runs.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The vectors for each thread that hold the list of one row's heads.
inline constexpr int kListVectors = sizeof(uint16_t);

// The address of the wider of two outputs, in items, by which `first_of_lane` aligns the writes.
template <class First, class Second>
HIPCUB_DEVICE unsigned phase_of(const First& first, const Second& second) {
  if constexpr (is_array<First, 8>() && is_array<Second, 8>()) {
    return sizeof *first > sizeof *second ? reinterpret_cast<uintptr_t>(first) / sizeof *first
                                          : reinterpret_cast<uintptr_t>(second) / sizeof *second;
  } else {
    return 0;
  }
}

template <class Key, int Rows>
class KeyWaveTile {
 public:
  struct LaneState {
    RowQueue<unsigned, Rows> heads;
    Key previous;
  };

  HIPCUB_DEVICE KeyWaveTile(Vector16* shared, Span span, LaneState& state)
      : places_(reinterpret_cast<uint16_t*>(shared)),
        keys_(shared + kListVectors * Wave::kLanes),
        span_(span),
        state_(state) {}

  HIPCUB_DEVICE Vector16* end() const { return keys_.after(Rows); }

  // Calls `meanwhile()` while the keys are on their way. Then calls `visit(row, heads)` for each
  // row, which returns the heads to keep in the lane's state.
  template <class Meanwhile, class Visit>
  HIPCUB_DEVICE void load(const Key* input, Meanwhile meanwhile, Visit visit) {
    RunHeads<Key> finder(input, span_);
    const TileLoad<Key, Rows> load(keys_, input, span_);
    meanwhile();
    load.finish();
    state_.previous = finder.previous();
#pragma unroll 1
    for (int row = 0; row < Rows; ++row) {
      unsigned heads = finder.next_row(keys_.read(row));
      const int left = span_.left - chunk_start(row);
      if (left < kChunkItems) heads = left < 0 ? 0 : (heads & first_items(left)) | 1U << left;
      state_.heads.push(visit(row, heads));
    }
  }

  // Lists the heads of a row, so that neighbouring lanes can write neighbouring runs.
  HIPCUB_DEVICE void list(int row, unsigned heads, int heads_before) const {
    // Half of the lanes go backwards, which halves the bank conflicts of regular runs.
    const bool backwards = (Wave::lane() & 4) != 0;
    const int step = backwards ? -1 : 1;
    const int origin = chunk_start(row) + (backwards ? 31 : 0);
    int entry = heads_before + (backwards ? __popc(heads) - 1 : 0);
    unsigned rest = backwards ? heads : __brev(heads);
    Wave::sync();
#pragma unroll 1
    for (; rest != 0; entry += step) {
      const int zeros = __clz(int(rest));
      places_[entry] = origin + step * zeros;
      rest ^= 0x80000000U >> zeros;
    }
  }

  HIPCUB_DEVICE int listed(int index) const { return places_[index]; }

  // Calls `write(run, key, begin, end)` for each run that one of the `count` listed heads ends. The
  // runs are numbered from `first_run` on, and the first begins at `first_begin`, which may lie
  // before the wave tile. `phase` is the `phase_of` the outputs.
  template <class Count, class Write>
  HIPCUB_DEVICE void for_each_run(Count first_run, Count first_begin, int count, unsigned phase,
                                  Write write) const {
    constexpr int kLanes = Wave::kLanes;
    constexpr int kBatch = tuning::kRunsPerRound;
    Wave::sync();
    int i = first_of_lane(phase + unsigned(first_run), count);
    if (i >= (first_run < 0) && i < count) {
      const int end = listed(i);
      Key key = state_.previous;
      if (end > 0) key = keys_[end - 1];
      write(first_run + i, key, i == 0 ? first_begin : listed(i - 1), end);
    }
#pragma unroll 1
    for (i += kLanes; i < count; i += kBatch * kLanes) {
      const int64_t run = int64_t{first_run} + i;
#pragma unroll
      for (int ahead = 0; ahead < kBatch * kLanes; ahead += kLanes) {
        if (i + ahead >= count) continue;
        const int end = listed(i + ahead);
        write(run + ahead, keys_[end - 1], listed(i + ahead - 1), end);
      }
    }
  }

 private:
  uint16_t* places_;
  SharedWaveTile<Key> keys_;
  Span span_;
  LaneState& state_;
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
