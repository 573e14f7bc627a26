// Projects build such files with the plain C++ compiler, and without the flags of their CUDA files.
#include <cuda_runtime_api.h>

int capability_in_a_host_file() {
  cudaDeviceProp properties;
  if (cudaGetDeviceProperties(&properties, 0) != cudaSuccess) return -1;
  return 10 * properties.major + properties.minor;
}

int ptx_version_in_a_host_file(const void* kernel) {
  cudaFuncAttributes attributes;
  return cudaFuncGetAttributes(&attributes, kernel) == cudaSuccess ? attributes.ptxVersion : -1;
}
