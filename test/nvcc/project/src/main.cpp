#include <cstdio>
#include <vector>

#include "ranks.h"

int main() {
  int* keys = nullptr;
  cudaMalloc(&keys, 2 * kCount * sizeof(int));
  fill_keys(keys);
  const cudaError_t error = sort_keys(keys, keys + kCount);
  std::vector<int> sorted(kCount);
  cudaMemcpy(sorted.data(), keys + kCount, kCount * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(keys);
  printf("%d %d %ld\n", sorted.front(), sorted.back(), checksum(sorted.data(), kCount));
  return error == cudaSuccess ? 0 : 1;
}
