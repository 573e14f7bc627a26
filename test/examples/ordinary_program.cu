// What an ordinary program has beside its calls of CUB. scripts/try must run it as it is.
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cub/block/block_reduce.cuh>

__constant__ float scale;
__device__ int blocks_done;

__device__ __noinline__ int digit_sum(int number) {
  return number < 10 ? number : digit_sum(number / 10) + number % 10;
}

__global__ void summarise(const int* pinned, float* managed) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = pinned[threadIdx.x];
  __syncthreads();
  const int number = staged[blockDim.x - 1 - threadIdx.x];
  assert(number > 0);

  float powers[100];  // In scratch, since its index varies.
  for (int i = 0; i < 100; ++i) powers[i] = powf(2, float(i));
  const float sum = cub::BlockReduce<float, 96>().Sum(scale * log2f(powers[digit_sum(number)]));
  if (threadIdx.x != 0) return;
  *managed = sum;
  printf("block %d of %s: ", atomicAdd(&blocks_done, 1), "one");
}

int main() {
  int* pinned = nullptr;
  float* managed = nullptr;
  cudaMallocHost(&pinned, 96 * sizeof(int));
  cudaMallocManaged(&managed, sizeof(float));
  for (int i = 0; i < 96; ++i) pinned[i] = i + 1;
  const float half = 0.5F;
  cudaMemcpyToSymbol(scale, &half, sizeof half);
  summarise<<<1, 96, 96 * sizeof(int)>>>(pinned, managed);
  cudaDeviceSynchronize();
  int done = 0;
  cudaMemcpyFromSymbol(&done, blocks_done, sizeof done);
  std::printf("%.1f, %d done, %s\n", *managed, done, cudaGetErrorName(cudaGetLastError()));
}
