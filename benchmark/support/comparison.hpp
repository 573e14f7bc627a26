// Times one of our calls beside the vendor's, and reports the ratio through Google Benchmark.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "hipcub/config.hpp"

namespace bench {

inline void check(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorString(error));
}

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(size_t size) : size_(size) {
    T* items = nullptr;
    check(hipMalloc(&items, size * sizeof(T)));
    items_.reset(items, [](T* memory) { static_cast<void>(hipFree(memory)); });
  }

  explicit DeviceArray(const std::vector<T>& items) : DeviceArray(items.size()) {
    check(hipMemcpy(get(), items.data(), size_ * sizeof(T), hipMemcpyHostToDevice));
  }

  T* get() const { return items_.get(); }

  std::vector<T> read() const {
    std::vector<T> items(size_);
    check(hipMemcpy(items.data(), get(), size_ * sizeof(T), hipMemcpyDeviceToHost));
    return items;
  }

 private:
  std::shared_ptr<T> items_;
  size_t size_;
};

using Call = std::function<hipError_t(void* temp, size_t& temp_bytes)>;

// A call with its temporary storage, warmed up.
class TimedCall {
 public:
  explicit TimedCall(const Call& call) : call_(call), bytes_(query(call)), storage_(bytes_) {
    check(hipEventCreate(&start_));
    check(hipEventCreate(&stop_));
    check(call_(storage_.get(), bytes_));
  }
  TimedCall(const TimedCall&) = delete;
  TimedCall& operator=(const TimedCall&) = delete;
  ~TimedCall() {
    static_cast<void>(hipEventDestroy(start_));
    static_cast<void>(hipEventDestroy(stop_));
  }

  // Starts on an idle device, so the time includes the host's work up to the first launch.
  double measure_seconds() {
    check(hipDeviceSynchronize());
    check(hipEventRecord(start_));
    check(call_(storage_.get(), bytes_));
    check(hipEventRecord(stop_));
    check(hipEventSynchronize(stop_));
    float milliseconds = 0;
    check(hipEventElapsedTime(&milliseconds, start_, stop_));
    seconds_.push_back(milliseconds / 1e3);
    return seconds_.back();
  }

  double median_microseconds() {
    std::sort(seconds_.begin(), seconds_.end());
    return 1e6 * seconds_[seconds_.size() / 2];
  }

  size_t storage_bytes() const { return bytes_; }

 private:
  static size_t query(const Call& call) {
    size_t bytes = 0;
    check(call(nullptr, bytes));
    return bytes;
  }

  Call call_;
  size_t bytes_;
  DeviceArray<char> storage_;
  hipEvent_t start_ = nullptr;
  hipEvent_t stop_ = nullptr;
  std::vector<double> seconds_;
};

// The two calls take turns, so that both see the same state of the GPU. Counters are medians.
inline void compare(benchmark::State& state, const Call& our_call, const Call& vendor_call) {
  TimedCall ours(our_call);
  TimedCall vendor(vendor_call);
  while (state.KeepRunning()) {
    vendor.measure_seconds();
    state.SetIterationTime(ours.measure_seconds());
  }
  state.counters["ours_us"] = ours.median_microseconds();
  state.counters["vendor_us"] = vendor.median_microseconds();
  state.counters["speedup"] = vendor.median_microseconds() / ours.median_microseconds();
  state.counters["ours_temp"] = ours.storage_bytes();
  state.counters["vendor_temp"] = vendor.storage_bytes();
}

template <class Body>
void add_case(const std::string& name, Body body) {
  constexpr int kRuns = 21;
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->UseManualTime()
      ->Iterations(kRuns)
      ->Unit(benchmark::kMicrosecond);
}

// Well-mixed bits for each index, the same on host and device.
HIPCUB_HOST_DEVICE inline uint32_t random_bits(uint64_t index) {
  uint64_t bits = (index + 1) * 0x9e3779b97f4a7c15;
  for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
  return uint32_t(bits >> 32);
}

template <class T, class Make>
__global__ void fill_kernel(T* items, size_t size, Make make) {
  const size_t index = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < size) items[index] = T(make(random_bits(index)));
}

// Item i is make(random_bits(i)).
template <class T, class Make>
DeviceArray<T> random_array(size_t size, Make make) {
  DeviceArray<T> array(size);
  fill_kernel<<<size / 256 + 1, 256>>>(array.get(), size, make);
  check(hipGetLastError());
  return array;
}

}  // namespace bench
