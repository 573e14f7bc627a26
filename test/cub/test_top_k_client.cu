// Picks the likeliest tokens as inference engines do: by top-k where CUB has it, else by a sort.

#include <algorithm>
#include <cub/cub.cuh>
#include <vector>

#include "test/cub/data.cuh"

#if CUB_VERSION >= 300200
#include <cuda/iterator>
#endif

namespace test {
namespace {

// Writes the indices of the `k` largest scores to the start of `best`, which has room for `count`.
void best_tokens(const float* scores, int* best, int count, int k, cudaStream_t stream) {
#if CUB_VERSION >= 300200
  const auto requirements = cuda::execution::require(cuda::execution::determinism::not_guaranteed,
                                                     cuda::execution::output_ordering::unsorted);
  const auto environment = cuda::std::execution::env{cuda::stream_ref{stream}, requirements};
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceTopK::MaxPairs(temp, bytes, scores, cuda::discard_iterator(),
                                     cuda::make_counting_iterator(0), best, count, k, environment);
  });
#else
  static_cast<void>(k);
  const DeviceArray<int> indices(sequence(count));
  const DeviceArray<float> sorted(count);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortPairsDescending(temp, bytes, scores, sorted.get(),
                                                     indices.get(), best, count, 0, 32, stream);
  });
#endif
}

TEST(TopKClient, FindsTheLikeliestTokens) {
  constexpr int kTokens = 128'256;
  constexpr int kBest = 40;
  // No two scores tie, since 7919 and kTokens have no common factor.
  std::vector<float> scores(kTokens);
  for (int i = 0; i < kTokens; ++i) scores[i] = float(i * 7919 % kTokens - 100'000) / 64;
  const DeviceArray<float> in(scores);
  const DeviceArray<int> out(kTokens);
  cudaStream_t stream = nullptr;
  check(cudaStreamCreate(&stream));
  best_tokens(in.get(), out.get(), kTokens, kBest, stream);
  check(cudaStreamDestroy(stream));

  auto found = out.read();
  auto expected = sorted_order(scores, kTokens, std::greater{});
  for (auto* indices : {&found, &expected}) {
    indices->resize(kBest);
    std::sort(indices->begin(), indices->end());
  }
  EXPECT_EQ(found, expected);
}

}  // namespace
}  // namespace test
