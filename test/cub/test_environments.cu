// CUB's single-call forms, with the environments of `cuda::`, as its clients write them.

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cuda/stream_ref>
#include <vector>

#include "test/support/cuda_source.cuh"

#if CUB_VERSION >= 300400
#include <cuda/execution>
#include <cuda/memory_resource>
#include <cuda/std/execution>
#endif

namespace test {
namespace {

TEST(CudaStreamRef, NamesAStreamAndWaitsForIt) {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreate(&stream));
  const cuda::stream_ref named{stream};
  EXPECT_EQ(named.get(), stream);
  EXPECT_TRUE(named == cuda::stream_ref{stream});
  EXPECT_TRUE(named != cuda::stream_ref{cudaStream_t{}});
#if CUB_VERSION >= 300400
  named.sync();
  EXPECT_TRUE(named.is_done());
  EXPECT_EQ(cuda::get_stream(cuda::std::execution::env{named}).get(), stream);
#endif
  check(cudaStreamDestroy(stream));
}

#if CUB_VERSION >= 300400
struct Resource {
  int* held;

  void* allocate(cuda::stream_ref stream, size_t bytes, size_t /*alignment*/) {
    void* pointer = nullptr;
    check(cudaMallocAsync(&pointer, bytes, stream.get()));
    *held += 10;
    return pointer;
  }
  void deallocate(cuda::stream_ref stream, void* pointer, size_t /*bytes*/, size_t /*alignment*/) {
    check(cudaFreeAsync(pointer, stream.get()));
    *held -= 9;
  }
  void* allocate_sync(size_t /*bytes*/, size_t /*alignment*/) { throw std::bad_alloc(); }
  void deallocate_sync(void* /*pointer*/, size_t /*bytes*/, size_t /*alignment*/) {}

  bool operator==(const Resource& other) const { return held == other.held; }
  bool operator!=(const Resource& other) const { return held != other.held; }
  [[maybe_unused]] friend void get_property(const Resource&, cuda::mr::device_accessible) {}
};
#endif

TEST(CubEnvironment, GivesStreamResourceAndDeterminism) {
#if CUB_VERSION >= 300400
  const int count = 100'000;
  const DeviceArray<float> items(std::vector<float>(count, 0.5F));
  const DeviceArray<float> total(1);
  int held = 0;
  const Resource resource{&held};
  const cuda::std::execution::prop memory{cuda::mr::get_memory_resource, resource};
  const cuda::stream_ref stream{cudaStreamPerThread};
  const auto determinism = cuda::execution::require(cuda::execution::determinism::gpu_to_gpu);
  const auto env = cuda::std::execution::env{stream, memory, determinism};
  check(cub::DeviceReduce::Sum(items.get(), total.get(), count, env));
  EXPECT_EQ(total.read()[0], count / 2);
  EXPECT_EQ(held, 1) << "one allocation, and one release";

  const DeviceArray<int> sums(std::vector<int>{1, 2, 3});
  check(cub::DeviceScan::InclusiveSum(sums.get(), sums.get(), 3));
  EXPECT_EQ(sums.read(), (std::vector<int>{1, 3, 6}));
#else
  GTEST_SKIP() << "the installed CUB is older than 3.4";
#endif
}

}  // namespace
}  // namespace test
