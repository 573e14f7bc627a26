// The part of the input that one wave works on, and what its lanes remember about it.
//
// A wave tile is one wave's part of a block's tile. It is made of rows, and in a row each lane has
// one chunk of `ChunkItems` neighbouring items.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// Where a wave tile lies in the input.
template <int ChunkItems>
struct Span {
  static constexpr int kRowItems = Wave::kLanes * ChunkItems;

  int64_t first;
  int count;  // 0 for a wave tile beyond the input's end.
  bool is_first;
  bool is_last;  // It has the last item, or is the first wave tile of an empty input.

  HIPCUB_DEVICE bool has_row(int row) const { return row * kRowItems < count; }
  HIPCUB_DEVICE int in_row(int row) const {
    return smaller_of(count - row * kRowItems, +kRowItems);
  }

  // The index in the wave tile of the first item of the calling lane's chunk.
  HIPCUB_DEVICE static int chunk_start(int row) {
    return row * kRowItems + Wave::lane() * ChunkItems;
  }

  // Returns `work(left)`, where `left` is the number of items from the lane's chunk to the input's
  // end. Every row but the input's last gets a constant above `ChunkItems`, and so has code of its
  // own that tests no item. In the last row `left` may be negative: clamping it to a chunk would
  // meet a fault of ptxas, which docs/compiler-faults.md describes.
  template <class Work>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE auto in_chunk(int row, Work work) const {
    if (both(is_last, !has_row(row + 1))) return work(count - chunk_start(row));
    return work(Plenty{});
  }

 private:
  struct Plenty {
    HIPCUB_DEVICE constexpr operator int() const { return ChunkItems + 1; }
  };
};

// A value for each row. The loops over the rows are not unrolled, so indexing an array would put it
// in memory. Shifting the values through a queue keeps them in registers.
template <class T, int MostRows>
class RowQueue {
 public:
  // Queues `value_of(row)` for each row that has items.
  template <class Span, class ValueOf>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE RowQueue(Span span, ValueOf value_of) {
    int row = 0;
#pragma unroll 1
    for (; span.has_row(row); ++row) {
      pop();
      values_[MostRows - 1] = value_of(row);
    }
    // The first value must come to the front.
#pragma unroll
    for (int step = 1; step < MostRows; step *= 2) {
      if (((MostRows - row) & step) != 0) shift(step);
    }
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE T pop() {
    const T oldest = values_[0];
    shift(1);
    return oldest;
  }

 private:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void shift(int step) {
#pragma unroll
    for (int i = 0; i < MostRows; ++i) {
      if (i + step < MostRows) values_[i] = values_[i + step];
    }
  }

  T values_[MostRows] = {};
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
