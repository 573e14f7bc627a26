// Source written for hipCUB.
#include <hipcub/device/device_reduce.hpp>

// Returns 14, or -1 if a call fails.
int sum_on_gpu() {
  const int items[] = {3, 1, 4, 1, 5};
  int* d_items = nullptr;
  int* d_sum = nullptr;
  void* d_temp = nullptr;
  size_t bytes = 0;
  int sum = 0;
  const bool failed = hipMalloc(&d_items, sizeof items) || hipMalloc(&d_sum, sizeof sum) ||
                      hipMemcpy(d_items, items, sizeof items, hipMemcpyHostToDevice) ||
                      hipcub::DeviceReduce::Sum(d_temp, bytes, d_items, d_sum, 5) ||
                      hipMalloc(&d_temp, bytes) ||
                      hipcub::DeviceReduce::Sum(d_temp, bytes, d_items, d_sum, 5) ||
                      hipMemcpy(&sum, d_sum, sizeof sum, hipMemcpyDeviceToHost);
  return failed ? -1 : sum;
}
