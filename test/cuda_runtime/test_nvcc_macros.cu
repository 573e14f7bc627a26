// nvcc's macros, and the queries that must agree with them.
#include <gtest/gtest.h>

#include <vector>

#include "test/support/cuda_source.cuh"

namespace {

__global__ void report([[maybe_unused]] int* seen) {
#if defined(__CUDACC__) && defined(__NVCC__) && defined(__CUDA_ARCH__) && !defined(__HIPCC__)
  seen[0] = __CUDA_ARCH__;
#endif
#if defined(__CUDACC_EXTENDED_LAMBDA__) && !defined(__CUDACC_RDC__) && !defined(__CUDACC_DEBUG__)
  seen[1] = __CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10;
#endif
#if defined(__CUDA_RUNTIME_H__) && defined(__DRIVER_TYPES_H__) && defined(__VECTOR_TYPES_H__)
  seen[2] = 1;
#endif
}

TEST(NvccMacros, AgreeWithTheCommandLineAndTheRuntime) {
  const test::DeviceArray<int> seen(3);
  report<<<1, 1>>>(seen.get());
  EXPECT_EQ(seen.read(), (std::vector<int>{750, CUDART_VERSION, 1}));

  cudaFuncAttributes attributes{};
  test::check(cudaFuncGetAttributes(&attributes, report));
  EXPECT_EQ(attributes.ptxVersion, 75);
  cudaDeviceProp properties{};
  test::check(cudaGetDeviceProperties(&properties, 0));
  EXPECT_GE(properties.major * 10 + properties.minor, 75);
}

}  // namespace
