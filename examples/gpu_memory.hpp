// Device memory for the examples. Errors are thrown as std::runtime_error.
#pragma once

#include <cstddef>
#include <hipcub/config.hpp>
#include <memory>
#include <stdexcept>
#include <string>

inline void check(hipError_t error) {
  if (error != hipSuccess) {
    throw std::runtime_error(std::string("GPU: ") + hipGetErrorString(error));
  }
}

struct FreeOnDevice {
  void operator()(void* memory) const { static_cast<void>(hipFree(memory)); }
};

template <class T>
using DevicePointer = std::unique_ptr<T, FreeOnDevice>;

template <class T>
DevicePointer<T> allocate(size_t count = 1) {
  T* memory = nullptr;
  check(hipMalloc(&memory, count * sizeof(T)));
  return DevicePointer<T>(memory);
}

// Grows to the most that a call has needed.
class TemporaryStorage {
 public:
  // Makes a call twice: to learn how much storage it needs, and to run it.
  template <class Call>
  void run(Call call) {
    size_t bytes = 0;
    check(call(nullptr, bytes));
    if (bytes > bytes_) {
      memory_ = allocate<char>(bytes);
      bytes_ = bytes;
    }
    check(call(memory_.get(), bytes));
  }

 private:
  DevicePointer<char> memory_;
  size_t bytes_ = 0;
};
