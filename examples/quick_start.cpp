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

  // Running sums of five items, in place. The call allocates what it needs, in stream order.
  check(hipcub::DeviceScan::InclusiveSum(d_items, 5));

  check(hipMemcpy(items, d_items, sizeof items, hipMemcpyDeviceToHost));
  for (const int sum : items) std::printf("%d ", sum);  // 3 4 8 9 14
  check(hipFree(d_items));
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    std::perror("cannot write the sums");
    return 1;
  }
}
