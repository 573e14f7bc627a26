#pragma once

#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#define ASSERT_HIP(call) ASSERT_EQ((call), hipSuccess)
#define EXPECT_HIP(call) EXPECT_EQ((call), hipSuccess)

// Assembly that only one target's code includes.
#ifdef __gfx1100__
#define ON_GFX942(code) ""
#define ON_GFX1100(code) code
#else
#define ON_GFX942(code) code
#define ON_GFX1100(code) ""
#endif

inline hipDeviceProp_t device_properties() {
  hipDeviceProp_t properties{};
  EXPECT_HIP(hipGetDeviceProperties(&properties, 0));
  return properties;
}

inline std::string emulated_target() { return device_properties().gcnArchName; }

template <class T>
T by_target(T on_gfx942, T on_gfx1100) {
  return emulated_target() == "gfx942" ? on_gfx942 : on_gfx1100;
}

/// While it lives, death tests start the program anew, with a variable of the environment set.
class NewProcessWith {
 public:
  NewProcessWith(const char* name, const char* value) : name_(name) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    if (const char* original = std::getenv(name)) original_ = original;
    setenv(name, value, 1);
  }
  NewProcessWith(const NewProcessWith&) = delete;
  NewProcessWith& operator=(const NewProcessWith&) = delete;
  ~NewProcessWith() { setenv(name_, original_.c_str(), 1); }

 private:
  const char* name_;
  std::string original_;
};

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
