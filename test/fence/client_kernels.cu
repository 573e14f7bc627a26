// CUDA source whose fences have no access in flight before them, which is when clang drops the
// wait.
#include <cooperative_groups.h>

template <bool ReachesHost>
__global__ void count_finished_block(const int* in, int* out, int* finished) {
  __shared__ int weight;
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
  weight = in[threadIdx.x];
  __syncthreads();
  if (threadIdx.x != 0) return;
  ReachesHost ? __threadfence_system() : __threadfence();
  atomicAdd(finished, weight);
}
template __global__ void count_finished_block<false>(const int*, int*, int*);
template __global__ void count_finished_block<true>(const int*, int*, int*);

__global__ void meet_twice(int* items) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  items[grid.thread_rank()] = 1;
  grid.sync();
  grid.sync();
}
