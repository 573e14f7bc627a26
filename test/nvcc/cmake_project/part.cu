namespace PART {

__device__ int number = 0;

__global__ void store() { number = NUMBER; }

int run() {
  store<<<1, 1>>>();
  int result = 0;
  cudaMemcpyFromSymbol(&result, number, sizeof result);
  return result;
}

}  // namespace PART
