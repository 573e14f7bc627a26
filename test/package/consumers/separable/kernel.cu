__device__ int square(int x);

__global__ void add_squares(int* sum) { *sum = square(3) + square(4); }

// Returns 25, or -1 if a call fails.
int sum_on_gpu() {
  int* d_sum = nullptr;
  int sum = 0;
  if (cudaMalloc(&d_sum, sizeof sum) != cudaSuccess) return -1;
  add_squares<<<1, 1>>>(d_sum);
  return cudaMemcpy(&sum, d_sum, sizeof sum, cudaMemcpyDeviceToHost) == cudaSuccess ? sum : -1;
}
