#include <omp.h>

#include <cub/warp/warp_reduce.cuh>

__global__ void sum_lanes(int* results) {
  __shared__ cub::WarpReduce<int>::TempStorage storage;
  const int sum = cub::WarpReduce<int>(storage).Sum(static_cast<int>(threadIdx.x));
  if (threadIdx.x == 0) results[0] = sum;
#ifdef __CUDA_ARCH__
  results[1] = __CUDA_ARCH__;
#endif
}

void launch(int* results) { sum_lanes<<<1, 32>>>(results); }

// With one OpenMP library for g++'s code and another for clang's, each thread would be number 0.
int sum_thread_numbers() {
  int sum = 0;
#pragma omp parallel reduction(+ : sum)
  sum += omp_get_thread_num();
  return sum;
}
