// Projects compile their host files with the plain C or C++ compiler.
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime_api.h>
#include <vector_types.h>

int warp_size(float3** points) {
  struct cudaDeviceProp properties;
  cudaMallocHost((void**)points, sizeof(float3));
  cudaMalloc((void**)points, sizeof(float3));
  return cudaGetDeviceProperties(&properties, 0) == cudaSuccess ? properties.warpSize : 0;
}
