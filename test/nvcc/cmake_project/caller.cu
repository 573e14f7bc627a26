#include <cstdio>

#ifndef SEEN_AS_NVCC
#error "Projects give their flags only to a compiler whose id is NVIDIA."
#endif

__device__ int scale(int number);

__global__ void print() { printf("%d\n", scale(14)); }

int main() {
  print<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
