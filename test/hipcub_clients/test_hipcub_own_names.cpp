// In the manner of PaddlePaddle and PyTorch: CUDA source that has its own layer over hipCUB and
// HIP.
#include <hip/hip_bfloat16.h>

#include <hipcub/hipcub.hpp>
#include <vector>

#include "test/support/kernel.hpp"

// Each of these is an error if hipcub/ has declared the name.
#if defined(CUB_VERSION) || defined(cudaStream_t) || defined(cudaSuccess)
#error "These macros belong to the client."
#endif
#define CUB_VERSION 200001
namespace cub = hipcub;
using cudaStream_t = hipStream_t;
constexpr hipError_t cudaSuccess = hipSuccess;
namespace client_cuda {
constexpr int kThreads = 128;
}
namespace cuda = client_cuda;

namespace {

using namespace test;

__global__ void sum_each_warp(const int* items, int* sums) {
  using WarpReduce = cub::WarpReduce<int>;
  __shared__ WarpReduce::TempStorage storage[cuda::kThreads / HIPCUB_WARP_SIZE_32];
  const int warp = threadIdx.x / warpSize;
  const int sum = WarpReduce(storage[warp]).Sum(items[threadIdx.x]);
  if (threadIdx.x % warpSize == 0) sums[warp] = sum;
}

TEST(HipcubClient, WarpsHaveTheHardwaresWidth) {
  const int width = hardware_warp_threads();
  std::vector<int> items(cuda::kThreads);
  std::vector<int> expected(cuda::kThreads / width);
  for (int i = 0; i < cuda::kThreads; ++i) expected[i / width] += items[i] = i * i;
  const auto in = input(items);
  const auto sums = output<int>(expected.size());
  run_kernel(sum_each_warp, 1, cuda::kThreads, in.get(), sums.get());
  EXPECT_TRUE(equal(sums.read(), expected));
}

struct Halve {
  __host__ __device__ hip_bfloat16 operator()(int number) const {
    return hip_bfloat16(float(number) / 2);
  }
};

TEST(HipcubClient, TakesRocprimIteratorsAndBfloat16) {
  using Numbers = rocprim::counting_iterator<int>;
  const cub::TransformInputIterator<hip_bfloat16, Halve, Numbers> halves(Numbers(1), Halve());
  const auto sums = output<hip_bfloat16>(10);
  run(
      [&](void* temp, size_t& temp_bytes, cudaStream_t stream) {
        return cub::DeviceScan::InclusiveSum(temp, temp_bytes, halves, sums.get(), 10, stream);
      },
      [&] {
        const std::vector<hip_bfloat16> found = sums.read();
        for (int n = 1; n <= 10; ++n) EXPECT_EQ(float(found[n - 1]), float(n * (n + 1)) / 4);
      });
  EXPECT_EQ(hipGetLastError(), cudaSuccess);
}

}  // namespace

struct Padded {
  int number;
};

BEGIN_HIPCUB_NAMESPACE
__HIPCUB_ALIGN_BYTES(Padded, 16)
END_HIPCUB_NAMESPACE

static_assert(cub::AlignBytes<Padded>::ALIGN_BYTES == 16);
static_assert(alignof(cub::AlignBytes<Padded>::Type) == 16);
