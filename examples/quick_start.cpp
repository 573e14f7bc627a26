#include <cstdio>
#include <cstdlib>
#include <hipcub/hipcub.hpp>

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(error));
  std::exit(1);
}

int main() {
  int items[] = {3, 1, 4, 1, 5};
  int* d_items = nullptr;
  check(hipMalloc(&d_items, sizeof items));
  check(hipMemcpy(d_items, items, sizeof items, hipMemcpyHostToDevice));

  // Without storage the call only says how much it needs. With it, it does the work.
  void* d_temp = nullptr;
  size_t temp_bytes = 0;
  check(hipcub::DeviceScan::InclusiveSum(d_temp, temp_bytes, d_items, 5));
  check(hipMalloc(&d_temp, temp_bytes));
  check(hipcub::DeviceScan::InclusiveSum(d_temp, temp_bytes, d_items, 5));

  check(hipMemcpy(items, d_items, sizeof items, hipMemcpyDeviceToHost));
  for (const int sum : items) std::printf("%d ", sum);  // 3 4 8 9 14
  check(hipFree(d_temp));
  check(hipFree(d_items));
}
