// For the suites that are plain CUDA source, and so may use nothing under hipcub/.
#pragma once

#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <stdexcept>
#include <vector>

namespace test {

inline void check(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(const std::vector<T>& items) : size_(items.size()) {
    check(cudaMalloc(&data_, (size_ == 0 ? 1 : size_) * sizeof(T)));
    check(cudaMemcpy(data_, items.data(), size_ * sizeof(T), cudaMemcpyHostToDevice));
  }
  explicit DeviceArray(size_t size) : DeviceArray(std::vector<T>(size)) {}
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(data_); }

  T* get() const { return data_; }

  // Waits for the device, and throws if a launch has failed.
  std::vector<T> read() const {
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());
    std::vector<T> items(size_);
    check(cudaMemcpy(items.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return items;
  }

 private:
  T* data_ = nullptr;
  size_t size_;
};

// Makes both phases of `call(temp, temp_bytes)`, and waits for it.
template <class Call>
void with_storage(Call call) {
  size_t bytes = 0;
  check(call(nullptr, bytes));
  const DeviceArray<char> storage(bytes);
  check(call(storage.get(), bytes));
  check(cudaDeviceSynchronize());
}

}  // namespace test
