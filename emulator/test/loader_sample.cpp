// The code object that loader_test.cpp damages. It has variables, a relocation, LDS and a call.
#include <hip/hip_runtime.h>

__device__ int factors[2] = {20, 30};
__device__ int* factor = factors + 1;

__device__ __noinline__ int scaled(int value) { return value * *factor; }

extern "C" __global__ void sample(int* results) {
  __shared__ int numbers[128];
  numbers[threadIdx.x] = static_cast<int>(threadIdx.x);
  __syncthreads();
  results[threadIdx.x] = scaled(numbers[127 - threadIdx.x]);
}
