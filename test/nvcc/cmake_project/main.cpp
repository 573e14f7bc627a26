// Compiled and linked by the host's own compiler.
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <omp.h>
#include <thrust/host_vector.h>

#include <cstdio>
#include <cuda/std/tuple>

namespace first {
int run();
}
namespace second {
int run();
}
void launch(int* results);
int sum_thread_numbers();

int main() {
  thrust::host_vector<int> results(2);
  const cuda::std::tuple<size_t> bytes(2 * sizeof(int));
  int* on_device = nullptr;
  int devices = 0;
  if (cuInit(0) != CUDA_SUCCESS || cuDeviceGetCount(&devices) != CUDA_SUCCESS) return 1;
  if (cudaMalloc(&on_device, cuda::std::get<0>(bytes)) != cudaSuccess) return 1;
  launch(on_device);
  if (cudaMemcpy(results.data(), on_device, cuda::std::get<0>(bytes), cudaMemcpyDefault)) return 1;
  omp_set_num_threads(4);
  std::printf("%d %d %d %d %d %g\n", first::run(), second::run(), results[0], results[1],
              sum_thread_numbers(), __half2float(__float2half(0.5F)));
}
