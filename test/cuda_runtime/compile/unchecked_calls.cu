// None of these may draw a warning.
#include <cuda.h>

#include <cub/device/device_reduce.cuh>

static_assert(std::is_same_v<cudaError_t, hipError_t>);

void ignore_errors(int* items, size_t& bytes, cudaDeviceProp* properties) {
  cudaMalloc(&items, 4);
  cudaGetDeviceProperties(properties, 0);
  cub::DeviceReduce::Sum(nullptr, bytes, items, items, 1);
  cuCtxSetCurrent(nullptr);
  cudaDeviceSynchronize();
  cudaFree(items);
}
