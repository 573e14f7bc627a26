// Sorts integers of one or two bytes that have no values, by counting them.
//
// A key's rank is its index among all the values of its type, in the order of the sort. Its run is
// the part of the output that holds that key.
//   1. The histogram kernel counts the keys of each rank.
//   2. `find_ends` adds the counts up to the end of each run.
//   3. `write_runs` fills the output with the runs.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "kernel_backend/histogram/count.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/key_order.hpp"
#include "kernel_backend/parts/search.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/counting_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::counting_sort {

using Tuning = tuning::CountingSort;

template <class Key>
inline constexpr int kRanks = 1 << kBits<Key>;

// A key's bin is its rank, which is the key with some bits flipped.
template <class Bits>
struct RankBinner : histogram::BasicBinner {
  uint32_t flip;

  HIPCUB_DEVICE int operator()(Bits key) const { return int(key ^ flip); }
};

// A thread for each rank. There are so few blocks that each adds up all the counts before its own.
template <class Offset>
__global__ __launch_bounds__(Tuning::kSumThreads) void find_ends(const Offset* counts,
                                                                 Offset* ends) {
  __shared__ Offset wave_sums[2][Tuning::kSumThreads / kNarrowestWarp];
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

// The output is cut into aligned vectors, of which the first starts `lead` keys before the output.
// A thread searches `ends` for the ranks of its first and last keys, and again where a run ends.
template <class Bits, class Offset>
__global__ __launch_bounds__(Tuning::kWriteThreads) void write_runs(const Offset* ends,
                                                                    uint32_t flip, Bits* output,
                                                                    int lead, int64_t count,
                                                                    int vectors_per_thread) {
  constexpr int kKeys = sizeof(Vector16) / sizeof(Bits);
  constexpr int kStep = kKeys * Tuning::kWriteThreads;
  const int64_t first =
      int64_t{blockIdx.x} * kStep * vectors_per_thread + threadIdx.x * kKeys - lead;
  const int64_t limit = smaller_of(first + kStep * (vectors_per_thread - 1) + kKeys, count);
  wait_for_previous_launch();
  if (first >= limit) return;

  const auto rank_at = [&](int64_t place, int low, int high) {
    return last_passing(low, high, [&](int rank) { return int64_t(ends[rank - 1]) <= place; });
  };
  int rank = rank_at(larger_of<int64_t>(first, 0), 0, kRanks<Bits> - 1);
  const int last_rank = rank_at(limit - 1, 0, kRanks<Bits> - 1);
  int64_t run_end = ends[rank];
  const auto key_at = [&](int64_t place) {
    if (place >= run_end) run_end = ends[rank = rank_at(place, rank + 1, last_rank)];
    return Bits(rank ^ flip);
  };

  for (int64_t start = first; start < limit; start += kStep) {
    int64_t place = larger_of<int64_t>(start, 0);
    const uint32_t word = key_at(place) * (UINT32_MAX / (kRanks<Bits> - 1));  // The key, repeated.
    if (start >= 0 && start + kKeys <= run_end) {
      *reinterpret_cast<Vector16*>(output + start) = {{word, word, word, word}};
    } else {
#pragma unroll 1
      for (; place < smaller_of(start + kKeys, count); ++place) output[place] = key_at(place);
    }
  }
}

// `output` may be `input`.
template <class Bits, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_bits(void* storage, size_t& bytes, const Bits* input,
                                             Bits* output, Offset count, Bits flip,
                                             hipStream_t stream) {
  StorageParts parts(storage);
  Offset* const counts = parts.take<Offset>(kRanks<Bits>);
  Offset* const ends = parts.take<Offset>(kRanks<Bits>);
  if (storage == nullptr) bytes = parts.bytes();
  if (storage == nullptr || count == 0) return hipSuccess;
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));

  using Image = histogram::Image<1, const Bits*>;
  using Target = histogram::Target<RankBinner<Bits>, Offset>;
  const histogram::Counting<Image, Target, 1> counting(
      {input, int64_t(count), 1, 0}, {{{{{}, flip}, counts, kRanks<Bits>}}}, device, stream);
  HIPCUB_DETAIL_RETURN_ON_ERROR(counting.run());

  constexpr int kThreads = smaller_of(kRanks<Bits>, +Tuning::kSumThreads);
  HIPCUB_DETAIL_RETURN_ON_ERROR(launch(
      find_ends<Offset>, {kRanks<Bits> / kThreads, kThreads, 0, true}, stream, counts, ends));

  const int lead = index_in_vector(output);
  const int64_t rounds = divide_up<int64_t>((int64_t(count) + lead) * sizeof(Bits),
                                            sizeof(Vector16) * Tuning::kWriteThreads);
  const int vectors_per_thread = int(smaller_of<int64_t>(
      divide_up<int64_t>(rounds, Tuning::kWriteBlocksPerProcessor * device.processors),
      Tuning::kMaxVectorsPerThread));
  return launch(
      write_runs<Bits, Offset>,
      {int(divide_up<int64_t>(rounds, vectors_per_thread)), Tuning::kWriteThreads, 0, true}, stream,
      ends, uint32_t{flip}, output, lead, int64_t(count), vectors_per_thread);
}

}  // namespace detail::counting_sort

namespace detail::kernel {

// It writes new keys and moves none, so keys that tie must be the same bytes. That rules out
// values, bit ranges, and floating keys, whose -0 and +0 tie.
struct CountingSort {
  static constexpr const char* kName = "counting sort";

  template <class Problem, class Key = typename Problem::Key>
  static constexpr bool kTakes =
      is_integer_v<Key> && sizeof(Key) <= 2 && !Problem::kHasValues && !Problem::kDecomposes;

  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts counts(const Problem& problem, Device& /*device*/) {
    return Counts{}.only_if(problem.is_by_all_bits());
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Key = typename Problem::Key;
    Key* const output = Problem::kPreserves ? problem.keys.Alternate() : problem.keys.Current();
    return counting_sort::sort_bits(
        storage, bytes, reinterpret_cast<const bits_t<Key>*>(problem.keys.Current()),
        reinterpret_cast<bits_t<Key>*>(output), typename Problem::Offset(problem.count),
        order_flip<Key>(Problem::kOrder), problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
