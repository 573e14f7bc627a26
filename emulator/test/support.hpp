#pragma once

#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <cstddef>
#include <vector>

#define ASSERT_HIP(call) ASSERT_EQ((call), hipSuccess)
#define EXPECT_HIP(call) EXPECT_EQ((call), hipSuccess)

template <class T>
class DeviceArray {
 public:
  /// Leaves the elements as hipMalloc gives them.
  explicit DeviceArray(std::size_t size) : size_(size) { EXPECT_HIP(hipMalloc(&data_, bytes())); }

  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    EXPECT_HIP(hipMemcpy(data_, values.data(), bytes(), hipMemcpyHostToDevice));
  }

  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { EXPECT_HIP(hipFree(data_)); }

  T* data() const { return data_; }
  std::size_t bytes() const { return size_ * sizeof(T); }

  std::vector<T> read() const {
    std::vector<T> values(size_);
    EXPECT_HIP(hipMemcpy(values.data(), data_, bytes(), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  T* data_ = nullptr;
  std::size_t size_;
};
