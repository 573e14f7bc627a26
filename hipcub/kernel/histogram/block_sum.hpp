// The prefix sum over a block that the counting kernels share.
#pragma once

#include "hipcub/core/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// The sum of `value` over this thread and those before it. It waits for the block once, and uses
// `wave_sums`, which has a place in shared memory for every 32 threads.
template <class T>
HIPCUB_DEVICE T inclusive_block_sum(T value, T* wave_sums) {
  const auto wave_sum = [](T sum) {
#pragma unroll
    for (int distance = 1; distance < Wave::kLanes; distance *= 2) {
      const T before = Wave::shuffle_up(sum, distance);
      if (Wave::lane() >= distance) sum += before;
    }
    return sum;
  };
  const T in_wave = wave_sum(value);
  if (Wave::lane() == Wave::kLanes - 1) wave_sums[Wave::index()] = in_wave;
  __syncthreads();
  const T waves_before = wave_sum(Wave::lane() < Wave::index() ? wave_sums[Wave::lane()] : T{0});
  return in_wave + Wave::shuffle(waves_before, Wave::kLanes - 1);
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
