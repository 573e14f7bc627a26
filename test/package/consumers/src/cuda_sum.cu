// Source written for nvcc, which includes the runtime before the first line.
constexpr cudaError_t kSuccess = cudaSuccess;

#include <cub/warp/warp_reduce.cuh>

#ifdef PACKAGE_VERSION
static_assert(PACKAGE_VERSION == CUB_VERSION, "the CMake package claims another version");
#endif

template <typename Item>
__global__ void sum_of_warp(Item item, int* sum) {
  __shared__ cub::WarpReduce<int>::TempStorage storage;
  const int total = cub::WarpReduce<int>(storage).Sum(item(static_cast<int>(threadIdx.x)));
  if (threadIdx.x == 0) *sum = total;
}

// Returns 2 * (0 + 1 + ... + 31) = 992, or -1 if a call fails.
int sum_on_gpu() {
  int* d_sum = nullptr;
  int sum = 0;
  if (cudaMalloc(&d_sum, sizeof sum) != kSuccess) return -1;
  sum_of_warp<<<1, 32>>>([] __device__(int lane) { return 2 * lane; }, d_sum);
  return cudaMemcpy(&sum, d_sum, sizeof sum, cudaMemcpyDeviceToHost) == kSuccess ? sum : -1;
}
