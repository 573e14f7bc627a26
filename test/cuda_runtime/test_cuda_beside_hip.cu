// On AMD only: HIP, rocPRIM, rocThrust and hipcub keep the hardware's width beside CUDA's names.
#include <cuda.h>
#include <hip/hip_cooperative_groups.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <algorithm>
#include <hipcub/warp/warp_reduce.hpp>
#include <numeric>
#include <nv/target>
#include <random>
#include <rocprim/intrinsics.hpp>

#include "test/support/cuda_source.cuh"

namespace {

using test::check;

hipDeviceProp_t hip_properties() {
  hipDeviceProp_t properties;
  check(hipGetDeviceProperties(&properties, 0));
  return properties;
}

// AMD's data-centre GPUs, gfx9, have waves of 64.
int wave_size() {
  return std::string(hip_properties().gcnArchName).rfind("gfx9", 0) == 0 ? 64 : 32;
}

TEST(BesideHip, HipsQueriesGiveTheRealWidth) {
  EXPECT_EQ(hip_properties().warpSize, wave_size());
  int threads = 0;
  check(hipDeviceGetAttribute(&threads, hipDeviceAttributeWarpSize, 0));
  EXPECT_EQ(threads, wave_size());
  EXPECT_EQ(HIPCUB_HOST_WARP_THREADS, wave_size());
  EXPECT_STREQ(hipGetErrorName(hipErrorOutOfMemory), "hipErrorOutOfMemory");
  check(hipRuntimeGetVersion(&threads));
  EXPECT_EQ(threads / 10000000, HIP_VERSION_MAJOR);
}

__global__ void count_lanes(int* counts) {
  __shared__ hipcub::WarpReduce<int>::TempStorage storage[2];
  const int found[] = {
      hipcub::WarpReduce<int>(storage[threadIdx.x / HIPCUB_DEVICE_WARP_THREADS]).Sum(1),
      __popcll(rocprim::ballot(true)),
      rocprim::warp_shuffle(int(threadIdx.x), -1) + 1,
      int(cooperative_groups::coalesced_threads().size()),
  };
  if (threadIdx.x == 0) memcpy(counts, found, sizeof(found));
}

TEST(BesideHip, AmdsLibrariesSeeWholeWaves) {
  const test::DeviceArray<int> counts(4);
  count_lanes<<<1, 64>>>(counts.get());
  EXPECT_EQ(counts.read(), std::vector<int>(4, wave_size()));
}

// NVIDIA dropped these at sm_70.
__global__ void use_functions_without_a_mask(unsigned* results) {
  const int t = threadIdx.x;
  const unsigned found[] = {__ballot(t == 3 || t == 36), unsigned(__any(t == 3)),
                            unsigned(__all(t != 3)),     unsigned(__shfl(t, 0)),
                            unsigned(__shfl_up(t, 1)),   unsigned(__shfl_xor(t, 1))};
  if (t == 32) memcpy(results, found, sizeof(found));
}

TEST(BesideHip, FunctionsWithoutAMaskCover32Lanes) {
  const test::DeviceArray<unsigned> results(6);
  use_functions_without_a_mask<<<1, 64>>>(results.get());
  EXPECT_EQ(results.read(), (std::vector<unsigned>{1 << 4, 0, 1, 32, 32, 33}));
}

__global__ void read_architecture(int* architecture) {
  NV_IF_TARGET(NV_IS_DEVICE, (*architecture = __CUDA_ARCH__;), (*architecture = 0;))
}

TEST(BesideHip, TheHostReportsTheArchitectureThatTheDeviceCompiled) {
  const test::DeviceArray<int> architecture(1);
  read_architecture<<<1, 1>>>(architecture.get());
  cudaDeviceProp properties;
  check(cudaGetDeviceProperties(&properties, 0));
  EXPECT_EQ(architecture.read()[0], 100 * properties.major + 10 * properties.minor);
}

TEST(BesideHip, ThrustSortsReducesAndScans) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::vector<int> items(20011);
  for (int& item : items) item = static_cast<int>(random() % 2001) - 1000;
  thrust::device_vector<int> on_device = items;
  const auto read = [&] {
    std::vector<int> copy(items.size());
    thrust::copy(on_device.begin(), on_device.end(), copy.begin());
    return copy;
  };
  EXPECT_EQ(thrust::reduce(on_device.begin(), on_device.end()),
            std::accumulate(items.begin(), items.end(), 0));
  thrust::sort(on_device.begin(), on_device.end());
  std::sort(items.begin(), items.end());
  EXPECT_EQ(read(), items);
  thrust::inclusive_scan(on_device.begin(), on_device.end(), on_device.begin());
  std::partial_sum(items.begin(), items.end(), items.begin());
  EXPECT_EQ(read(), items);
}

TEST(Driver, DescribesTheDevice) {
  ASSERT_EQ(cuInit(0), CUDA_SUCCESS);
  CUdevice device = -1;
  ASSERT_EQ(cuDeviceGet(&device, 0), CUDA_SUCCESS);
  int threads = 0;
  ASSERT_EQ(cuDeviceGetAttribute(&threads, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device), CUDA_SUCCESS);
  EXPECT_EQ(threads, 32);
  char name[256];
  ASSERT_EQ(cuDeviceGetName(name, sizeof(name), device), CUDA_SUCCESS);
  EXPECT_STREQ(name, hip_properties().name);
  size_t bytes = 0;
  ASSERT_EQ(cuDeviceTotalMem(&bytes, device), CUDA_SUCCESS);
  EXPECT_EQ(bytes, hip_properties().totalGlobalMem);
  const CUresult error = cuDeviceGet(&device, 1000);
  EXPECT_EQ(error, CUDA_ERROR_INVALID_DEVICE);
  const char* text = nullptr;
  ASSERT_EQ(cuGetErrorString(error, &text), CUDA_SUCCESS);
  EXPECT_STREQ(text, cudaGetErrorString(cudaErrorInvalidDevice));
  cudaGetLastError();
}

TEST(Driver, FillsAndCopies) {
  CUdeviceptr first = {}, second = {};
  int items[] = {1, 2, 3};
  ASSERT_EQ(cuMemAlloc(&first, sizeof(items)), CUDA_SUCCESS);
  ASSERT_EQ(cuMemAlloc(&second, sizeof(items)), CUDA_SUCCESS);
  ASSERT_EQ(cuMemcpyHtoD(first, items, sizeof(items)), CUDA_SUCCESS);
  ASSERT_EQ(cuMemsetD32(first, 1000, 2), CUDA_SUCCESS);
  ASSERT_EQ(cuMemsetD8(first, 0, sizeof(int)), CUDA_SUCCESS);
  ASSERT_EQ(cuMemcpyDtoD(second, first, sizeof(items)), CUDA_SUCCESS);
  ASSERT_EQ(cuMemcpyDtoH(items, second, sizeof(items)), CUDA_SUCCESS);
  EXPECT_EQ(std::vector<int>(items, items + 3), (std::vector<int>{0, 1000, 3}));
  ASSERT_EQ(cuMemFree(first), CUDA_SUCCESS);
  ASSERT_EQ(cuMemFree(second), CUDA_SUCCESS);
}

}  // namespace
