#pragma once

#include <new>

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Passes items from thread to thread, or shifts a blocked tile by one item. The output may be the
/// input.
template <class T, int DimX, int DimY = 1, int DimZ = 1, int Arch = 1>
class BlockShuffle {
  using Shape = detail::BlockShape<DimX, DimY, DimZ>;

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    detail::RawArray<T, Shape::kThreads> offered;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockShuffle()
      : BlockShuffle(detail::private_storage<BlockShuffle, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockShuffle(TempStorage& temp_storage) : storage_(temp_storage) {}

  /// Gives thread `t` the input of thread `t + distance`. Without such a thread, the output stays
  /// as it is.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Offset(T input, T& output, int distance = 1) {
    ::new (&storage_.offered[Shape::thread()]) T(input);
    __syncthreads();
    // A source before the block wraps around to one far past it.
    const unsigned source = unsigned(Shape::thread()) + unsigned(distance);
    if (source < Shape::kThreads) output = storage_.offered[int(source)];
  }

  /// Gives thread `t` the input of thread `t + distance`, wrapping round the block. The distance
  /// may be any that an `int` holds.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Rotate(T input, T& output, unsigned int distance = 1) {
    // hipCUB also takes a negative distance, although the parameter is unsigned.
    int source = Shape::thread() + int(distance) % Shape::kThreads;
    if (source < 0) source += Shape::kThreads;
    if (source >= Shape::kThreads) source -= Shape::kThreads;
    Offset(input, output, source - Shape::thread());
  }

  /// Moves each item up one position. The tile's first output stays as it is.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Up(T (&input)[Items], T (&prev)[Items]) {
    const T last = input[Items - 1];
#pragma unroll
    for (int i = Items - 1; i > 0; --i) prev[i] = input[i - 1];
    Offset(last, prev[0], -1);
  }

  /// Moves each item up one position, and gives every thread the tile's last input.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Up(T (&input)[Items], T (&prev)[Items], T& block_suffix) {
    Up(input, prev);
    block_suffix = storage_.offered[Shape::kThreads - 1];
  }

  /// Moves each item down one position. The tile's last output stays as it is.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Down(T (&input)[Items], T (&next)[Items]) {
    const T first = input[0];
#pragma unroll
    for (int i = 1; i < Items; ++i) next[i - 1] = input[i];
    Offset(first, next[Items - 1], 1);
  }

  /// Moves each item down one position, and gives every thread the tile's first input.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Down(T (&input)[Items], T (&next)[Items], T& block_prefix) {
    Down(input, next);
    block_prefix = storage_.offered[0];
  }

 private:
  TempStorage& storage_;
};

END_HIPCUB_NAMESPACE
