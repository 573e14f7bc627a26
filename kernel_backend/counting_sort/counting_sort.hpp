// Sorts small integers without values: counts each value, and writes that many of it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "kernel_backend/histogram/count.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/key_order.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::counting_sort {

// Floating keys are left out: -0 and +0 tie, and must keep their order.
template <class Key>
inline constexpr bool kTakes = is_integer_v<Key> && sizeof(Key) <= 2;

template <class Key>
inline constexpr int kValues = 1 << kBits<Key>;

// Fewer keys do not repay the work on each value.
template <class Key>
inline constexpr int kMinKeys = 32 * sizeof(Key) * kValues<Key>;

inline constexpr int kSumThreads = 1024;
inline constexpr int kWriteThreads = 256;
inline constexpr int kVectorsPerThread = 8;

// A key's bin is its rank among the values, which is the key with some bits flipped.
template <class Bits>
struct RankBinner : histogram::BasicBinner {
  uint32_t flip;

  HIPCUB_DEVICE int operator()(Bits key) const { return int(key ^ flip); }
};

// There are so few blocks that each adds up the counts of those before it.
template <class Offset>
__global__ __launch_bounds__(kSumThreads) void find_ends(const Offset* counts, Offset* ends) {
  __shared__ Offset wave_sums[2][kSumThreads / 32];
  __shared__ Offset start;
  let_next_launch_start();
  wait_for_previous_launch();
  const int rank = blockIdx.x * blockDim.x + threadIdx.x;
  Offset before = 0;
#pragma unroll 16
  for (int i = threadIdx.x; i < rank; i += blockDim.x) before += counts[i];
  before = inclusive_block_sum(before, wave_sums[0]);
  if (threadIdx.x == blockDim.x - 1) start = before;
  const Offset end = inclusive_block_sum(counts[rank], wave_sums[1]);
  ends[rank] = start + end;
}

// The output is cut into aligned vectors, of which the first starts `lead` keys before it.
template <class Bits, class Offset>
__global__ __launch_bounds__(kWriteThreads) void write_runs(const Offset* ends, uint32_t flip,
                                                            Bits* output, int lead, int64_t count,
                                                            int vectors_per_thread) {
  constexpr int kKeys = sizeof(Vector16) / sizeof(Bits);
  constexpr int kStep = kKeys * kWriteThreads;
  const int64_t first =
      int64_t{blockIdx.x} * kStep * vectors_per_thread + threadIdx.x * kKeys - lead;
  const int64_t limit = smaller_of(first + kStep * (vectors_per_thread - 1) + kKeys, count);
  wait_for_previous_launch();
  if (first >= limit) return;

  const auto rank_at = [&](int64_t place, int low, int high) {
    return histogram::last_passing(low, high,
                                   [&](int rank) { return int64_t(ends[rank - 1]) <= place; });
  };
  int rank = rank_at(larger_of<int64_t>(first, 0), 0, kValues<Bits> - 1);
  const int last_rank = rank_at(limit - 1, 0, kValues<Bits> - 1);
  int64_t run_end = ends[rank];
  const auto key_at = [&](int64_t place) {
    if (place >= run_end) run_end = ends[rank = rank_at(place, rank + 1, last_rank)];
    return Bits(rank ^ flip);
  };

  for (int64_t start = first; start < limit; start += kStep) {
    int64_t place = larger_of<int64_t>(start, 0);
    const uint32_t word = key_at(place) * (UINT32_MAX / (kValues<Bits> - 1));
    if (start >= 0 && start + kKeys <= run_end) {
      *reinterpret_cast<Vector16*>(output + start) = {{word, word, word, word}};
    } else {
#pragma unroll 1
      for (; place < smaller_of(start + kKeys, count); ++place) output[place] = key_at(place);
    }
  }
}

template <class Bits, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_bits(void* storage, size_t& bytes, const Bits* input,
                                             Bits* output, Offset count, Bits flip,
                                             hipStream_t stream) {
  StorageParts parts(storage);
  Offset* const counts = parts.take<Offset>(kValues<Bits>);
  Offset* const ends = parts.take<Offset>(kValues<Bits>);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));

  using Image = histogram::Image<1, const Bits*>;
  using Target = histogram::Target<RankBinner<Bits>, Offset>;
  const histogram::Counting<Image, Target, 1> counting(
      {input, int64_t(count), 1, 0}, {{{{{}, flip}, counts, kValues<Bits>}}}, device, stream);
  HIPCUB_DETAIL_RETURN_ON_ERROR(counting.run());

  constexpr int kThreads = smaller_of(kValues<Bits>, +kSumThreads);
  HIPCUB_DETAIL_RETURN_ON_ERROR(launch(
      find_ends<Offset>, {kValues<Bits> / kThreads, kThreads, 0, true}, stream, counts, ends));

  const int lead = int(reinterpret_cast<uintptr_t>(output) % sizeof(Vector16) / sizeof(Bits));
  const int64_t rounds =
      divide_up<int64_t>((int64_t(count) + lead) * sizeof(Bits), sizeof(Vector16) * kWriteThreads);
  // A thread searches twice for all its vectors, so it gets several once the device is full.
  const int vectors_per_thread = int(
      smaller_of<int64_t>(divide_up<int64_t>(rounds, 8 * device.processors), kVectorsPerThread));
  return launch(write_runs<Bits, Offset>,
                {int(divide_up<int64_t>(rounds, vectors_per_thread)), kWriteThreads, 0, true},
                stream, ends, uint32_t{flip}, output, lead, int64_t(count), vectors_per_thread);
}

// Sorts by all bits. `output` may be `input`.
template <SortOrder Order, class Key, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t sort(void* storage, size_t& bytes, const Key* input, Key* output,
                                        Offset count, hipStream_t stream) {
  using Bits = bits_t<Key>;
  return sort_bits(storage, bytes, reinterpret_cast<const Bits*>(input),
                   reinterpret_cast<Bits*>(output), count, order_flip<Key>(Order), stream);
}

}  // namespace detail::counting_sort
END_HIPCUB_NAMESPACE
