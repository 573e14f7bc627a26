// Kernels in the manner of inference engines, which take 32 lanes for granted.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cfloat>
#include <cmath>
#include <cub/cub.cuh>

#include "test/cub/data.cuh"

#if CUB_VERSION >= 300400
#include <cub/warp/warp_reduce_batched.cuh>
#endif

#if CUB_VERSION >= 200800 && CCCL_MAJOR_VERSION == CUB_MAJOR_VERSION && CUDART_VERSION >= 11070
using MaxOp = cuda::maximum<>;
using AddOp = cuda::std::plus<>;
#endif

namespace test {
namespace {

using namespace cub;

constexpr int kWarp = 32;
constexpr int kRows = 7;
constexpr int kColumns = 333;

template <int Threads>
__global__ void softmax(const __nv_bfloat16* logits, float* probabilities) {
  using Reduce = BlockReduce<float, Threads>;
  __shared__ typename Reduce::TempStorage storage;
  __shared__ float largest, total;
  logits += blockIdx.x * kColumns;
  probabilities += blockIdx.x * kColumns;

  float own = -cuda::std::numeric_limits<float>::infinity();
  for (int i = threadIdx.x; i < kColumns; i += Threads) own = max(own, __bfloat162float(logits[i]));
  own = Reduce(storage).Reduce(own, MaxOp{});
  if (threadIdx.x == 0) largest = own;
  __syncthreads();

  own = 0;
  for (int i = threadIdx.x; i < kColumns; i += Threads) own += __expf(float(logits[i]) - largest);
  own = Reduce(storage).Reduce(own, AddOp{}, blockDim.x);
  if (threadIdx.x == 0) total = own;
  __syncthreads();
  for (int i = threadIdx.x; i < kColumns; i += Threads) {
    probabilities[i] = __expf(float(logits[i]) - largest) / total;
  }
}

TEST(LlmKernels, SoftmaxWithThreeWarps) {
  const auto host = random_items<float>(kRows * kColumns, -9, 9);
  const DeviceArray<__nv_bfloat16> logits(std::vector<__nv_bfloat16>(host.begin(), host.end()));
  const DeviceArray<float> probabilities(host.size());
  softmax<96><<<kRows, 96>>>(logits.get(), probabilities.get());
  const auto result = probabilities.read();
  for (size_t row = 0; row < host.size(); row += kColumns) {
    double total = 0;
    for (int i = 0; i < kColumns; ++i) total += std::exp(host[row + i]);
    for (int i = 0; i < kColumns; ++i) {
      ASSERT_NEAR(result[row + i] * total / std::exp(host[row + i]), 1, 1e-4) << row + i;
    }
  }
}

__device__ float warp_sum(float value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2) {
    value += __shfl_xor_sync(0xffffffff, value, offset);
  }
  return value;
}

__global__ void sum_of_squares(const half* rows, float* sums) {
  __shared__ float of_warp[kWarp];
  float sum = 0;
  for (int i = threadIdx.x; i < kColumns; i += blockDim.x) {
    const float item = __half2float(rows[blockIdx.x * kColumns + i]);
    sum += item * item;
  }
  sum = warp_sum(sum);
  if (threadIdx.x % kWarp == 0) of_warp[threadIdx.x / kWarp] = sum;
  __syncthreads();
  sum = warp_sum(threadIdx.x % kWarp < blockDim.x / kWarp ? of_warp[threadIdx.x % kWarp] : 0);
  if (threadIdx.x == blockDim.x - 1) sums[blockIdx.x] = sum;
}

TEST(LlmKernels, NormWithShufflesOverFiveWarps) {
  const auto host = random_items<float>(kRows * kColumns, -20, 20);
  const DeviceArray<half> rows(std::vector<half>(host.begin(), host.end()));
  const DeviceArray<float> sums(kRows);
  sum_of_squares<<<kRows, 160>>>(rows.get(), sums.get());
  std::vector<float> expected(kRows);
  for (size_t i = 0; i < host.size(); ++i) expected[i / kColumns] += host[i] * host[i];
  EXPECT_EQ(sums.read(), expected);
}

#if CUB_VERSION >= 300400
// Each warp has 32 pairs, and finds the sum of their firsts, that of their seconds, and the
// largest.
__global__ void summarise_pairs(const int* pairs, int* summaries) {
  __shared__ WarpReduceBatched<int, 2>::TempStorage batched[3];
  __shared__ WarpReduce<int>::TempStorage plain[3];
  const int warp = threadIdx.x / kWarp;
  const int lane = threadIdx.x % kWarp;
  const cuda::std::array<int, 2> own{pairs[2 * threadIdx.x], pairs[2 * threadIdx.x + 1]};
  const int sum = WarpReduceBatched<int, 2>(batched[warp]).Sum(own);
  const int largest = WarpReduce<int>(plain[warp]).Max(own);
  if (lane < 2) summaries[3 * warp + lane] = sum;
  if (lane == 0) summaries[3 * warp + 2] = largest;
}

TEST(LlmKernels, BatchedSumsOfThreeWarps) {
  const auto host = random_items<int>(3 * 2 * kWarp, 0, 9999);
  const DeviceArray<int> pairs(host), summaries(9);
  summarise_pairs<<<1, 3 * kWarp>>>(pairs.get(), summaries.get());
  std::vector<int> expected(9);
  for (size_t i = 0; i < host.size(); ++i) {
    int* summary = &expected[i / (2 * kWarp) * 3];
    summary[i % 2] += host[i];
    summary[2] = std::max(summary[2], host[i]);
  }
  EXPECT_EQ(summaries.read(), expected);
}
#endif

// A warp a token: picks its two best experts. The last block has a warp with no token.
__global__ void route(const float* scores, int* experts) {
  using Choice = KeyValuePair<int, float>;
  __shared__ WarpReduce<Choice>::TempStorage storage[128 / CUB_PTX_WARP_THREADS];
  const int warp = threadIdx.x / kWarp;
  const int token = blockIdx.x * 4 + warp;
  if (token >= kRows) return;
  int taken = -1;
  for (int k = 0; k < 2; ++k) {
    Choice best(-1, -FLT_MAX);
    for (int i = threadIdx.x % kWarp; i < kColumns; i += kWarp) {
      if (i != taken) best = ArgMax()(best, Choice(i, scores[token * kColumns + i]));
    }
    best = WarpReduce<Choice>(storage[warp]).Reduce(best, ArgMax());
    taken = ShuffleIndex<kWarp>(best.key, 0, 0xffffffff);
    if (threadIdx.x % kWarp == kWarp - 1) experts[token * 2 + k] = taken;
  }
}

TEST(LlmKernels, ExpertRoutingWithAWarpForEachToken) {
  const auto host = random_items<float>(kRows * kColumns, 0, 99);
  const DeviceArray<float> scores(host);
  const DeviceArray<int> experts(kRows * 2);
  route<<<cuda::ceil_div(kRows, 4), 128>>>(scores.get(), experts.get());
  const auto order = sorted_order(host, kColumns, std::greater<>());
  std::vector<int> expected(kRows * 2);
  for (int i = 0; i < kRows * 2; ++i) expected[i] = order[i / 2 * kColumns + i % 2] % kColumns;
  EXPECT_EQ(experts.read(), expected);
}

// These sorts have one buffer as input and output of the keys, and only the indices are read.
class Argsort : public testing::Test {
 protected:
  Argsort()
      : keys(host), indices(sequence(host.size())), order(host.size()), offsets(row_starts()) {}

  static std::vector<int> row_starts() {
    std::vector<int> starts = sequence(kRows + 1);
    for (int& start : starts) start *= kColumns;
    return starts;
  }

  const std::vector<float> host = random_items<float>(kRows * kColumns, -500, 500);
  const DeviceArray<float> keys;
  const DeviceArray<int> indices, order, offsets;
};

TEST_F(Argsort, OneRow) {
  with_storage([&](void* temp, size_t& bytes) {
    return DeviceRadixSort::SortPairs(temp, bytes, keys.get(), keys.get(), indices.get(),
                                      order.get(), kRows * kColumns, 0, sizeof(float) * 8,
                                      cudaStreamPerThread);
  });
  EXPECT_EQ(order.read(), sorted_order(host, host.size()));
}

TEST_F(Argsort, Rows) {
  with_storage([&](void* temp, size_t& bytes) {
    return DeviceSegmentedSort::StableSortPairs(temp, bytes, keys.get(), keys.get(), indices.get(),
                                                order.get(), kRows * kColumns, kRows, offsets.get(),
                                                offsets.get() + 1);
  });
  EXPECT_EQ(order.read(), sorted_order(host, kColumns));
}

TEST_F(Argsort, RowsInAGraph) {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  const auto sort = [&](void* temp, size_t& bytes) {
    return DeviceSegmentedRadixSort::SortPairs(temp, bytes, keys.get(), keys.get(), indices.get(),
                                               order.get(), kRows * kColumns, kRows, offsets.get(),
                                               offsets.get() + 1, 0, 32, stream);
  };
  size_t bytes = 0;
  check(sort(nullptr, bytes));
  const DeviceArray<char> temp(bytes);
  check(cudaDeviceSynchronize());

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t instance = nullptr;
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  check(sort(temp.get(), bytes));
  check(cudaStreamEndCapture(stream, &graph));
  EXPECT_EQ(order.read(), std::vector<int>(host.size()));
  check(cudaGraphInstantiate(&instance, graph, nullptr, nullptr, 0));
  check(cudaGraphLaunch(instance, stream));
  EXPECT_EQ(order.read(), sorted_order(host, kColumns));
  cudaGraphExecDestroy(instance);
  cudaGraphDestroy(graph);
  cudaStreamDestroy(stream);
}

}  // namespace
}  // namespace test
