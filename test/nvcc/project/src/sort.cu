#include <cub/cub.cuh>

#include "ranks.h"

constexpr int kThreads = 125;
constexpr int kItems = kCount / kThreads;

__global__ void sort_kernel(const int* keys, int* sorted) {
  using Sort = cub::BlockRadixSort<int, kThreads, kItems>;
  __shared__ Sort::TempStorage storage;
  int items[kItems];
  cub::LoadDirectBlocked(threadIdx.x, keys, items);
  Sort(storage).Sort(items);
  cub::StoreDirectBlocked(threadIdx.x, sorted, items);
}

cudaError_t sort_keys(const int* keys, int* sorted) {
  // clang-format off
  sort_kernel<< <1, kThreads>> >(keys, sorted);
  // clang-format on
  return cudaGetLastError();
}
