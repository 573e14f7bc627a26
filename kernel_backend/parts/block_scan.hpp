// The prefix sum over the threads of a block.
//
//   1. Each wave scans its own values, and stores their sum in `wave_sums`.
//   2. The block meets at a barrier.
//   3. Each thread adds the sums of the waves before its own.
//
// The whole block calls. `wave_sums` is in shared memory, has a place for each wave, and must not
// be written again before the block's next barrier.
#pragma once

#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Steps 1 and 2.
template <class T>
HIPCUB_DEVICE T share_wave_sums(T value, T* wave_sums, int lane, int wave) {
  const T sum = Wave::inclusive_sum(value, lane);
  if (lane == Wave::kLanes - 1) wave_sums[wave] = sum;
  __syncthreads();
  return sum;
}

// The sum of `value` over this thread and those before it. Step 3 is a second scan, whose time does
// not grow with the block. A caller in a loop passes an `opaque` thread index, so that the lane and
// the wave do not hold registers throughout.
template <class T, class Thread = unsigned>
HIPCUB_DEVICE T inclusive_block_sum(T value, T* wave_sums, Thread thread = threadIdx.x) {
  const int lane = thread & (Wave::kLanes - 1);
  const int wave = thread / Wave::kLanes;
  const T sum = detail::share_wave_sums(value, wave_sums, lane, wave);
  const T earlier = Wave::inclusive_sum(lane < wave ? wave_sums[lane] : T{0}, lane);
  return sum + Wave::of_last_lane(earlier);
}

// The same in the least code and registers, for kernels that are short of both. It works out each
// index and address only where it is used, and step 3 adds one wave at a time.
template <class T, class Sums, class Thread = unsigned>
HIPCUB_DEVICE T inclusive_block_sum_in_loop(T value, Sums wave_sums, Thread thread = threadIdx.x,
                                            int lane = Wave::lane()) {
  T sum = Wave::inclusive_sum(value, lane);
  if (lane == Wave::kLanes - 1) wave_sums[thread / Wave::kLanes] = sum;
  __syncthreads();
  const int wave = thread / Wave::kLanes;
#pragma unroll 1
  for (int earlier = 0; earlier < wave; ++earlier) sum += wave_sums[earlier];
  return sum;
}

template <class T>
struct BlockSums {
  T before;  // Of the threads before this one.
  T total;   // Of the whole block.
};

// For a block of few waves, since each thread reads all their sums.
template <int Threads, class T>
HIPCUB_DEVICE BlockSums<T> exclusive_block_sum(T value, T* wave_sums) {
  const T in_wave = detail::share_wave_sums(value, wave_sums, Wave::lane(), Wave::index());
  BlockSums<T> sums{in_wave - value, 0};
#pragma unroll
  for (int wave = 0; wave < Threads / Wave::kLanes; ++wave) {
    if (wave < Wave::index()) sums.before += wave_sums[wave];
    sums.total += wave_sums[wave];
  }
  return sums;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
