// The prefix sum over a block that the counting kernels share.
#pragma once

#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// The sum of `value` over this thread and those before it. It waits for the block once, and uses
// `wave_sums`, which has a place in shared memory for every 32 threads. In a loop, pass an `opaque`
// `thread` to save the registers of what follows from it.
template <class T>
HIPCUB_DEVICE T inclusive_block_sum(T value, T* wave_sums, unsigned thread = threadIdx.x) {
  const int lane = thread % Wave::kLanes;
  const int wave = thread / Wave::kLanes;
  const auto wave_sum = [lane](T sum) {
#pragma unroll
    for (int distance = 1; distance < Wave::kLanes; distance *= 2) {
      const T before = Wave::shuffle_up(sum, distance);
      if (lane >= distance) sum += before;
    }
    return sum;
  };
  const T in_wave = wave_sum(value);
  if (lane == Wave::kLanes - 1) wave_sums[wave] = in_wave;
  __syncthreads();
  const T waves_before = wave_sum(lane < wave ? wave_sums[lane] : T{0});
  return in_wave + Wave::shuffle(waves_before, Wave::kLanes - 1);
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
