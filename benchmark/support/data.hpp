// Arrays on the device, and the data that fills them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include "hipcub/config.hpp"

namespace bench {

inline void check(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorString(error));
}

// Device memory, which may have had an earlier use.
std::shared_ptr<void> allocate(size_t bytes);

// It starts as zeros, so that what a call leaves unwritten is the same on both sides.
template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(size_t size) : items_(allocate(size * sizeof(T))), size_(size) {
    check(hipMemset(address(), 0, bytes()));
  }

  explicit DeviceArray(const std::vector<T>& items) : DeviceArray(items.size()) {
    check(hipMemcpy(get(), items.data(), bytes(), hipMemcpyHostToDevice));
  }

  T* get() const { return static_cast<T*>(address()); }
  size_t size() const { return size_; }
  size_t bytes() const { return size_ * sizeof(T); }

  std::vector<T> read() const {
    std::vector<T> items(size_);
    check(hipMemcpy(items.data(), get(), bytes(), hipMemcpyDeviceToHost));
    return items;
  }

  void assign(const DeviceArray& other) const {
    check(hipMemcpy(address(), other.address(), bytes(), hipMemcpyDeviceToDevice));
  }

 private:
  void* address() const { return items_.get(); }

  std::shared_ptr<void> items_;
  size_t size_;
};

// Compares on the device.
bool same_bytes(const void* first, const void* second, size_t bytes);

// An output of which our call and the vendor's each get their own.
template <class T>
struct Outputs {
  DeviceArray<T> ours;
  DeviceArray<T> theirs;

  explicit Outputs(size_t size) : ours(size), theirs(size) {}
  bool agree() const { return same_bytes(ours.get(), theirs.get(), ours.bytes()); }
};

// Well-mixed bits for each index, the same on host and device.
HIPCUB_HOST_DEVICE inline uint64_t random_bits(uint64_t index) {
  uint64_t bits = (index + 1) * 0x9e3779b97f4a7c15;
  for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
  return bits ^ bits >> 32;
}

struct RandomBits {
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const { return random_bits(index); }
};

struct RandomBelow {
  uint64_t limit;
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const {
    return random_bits(index) % limit;
  }
};

// Mostly zeros, so that even a float holds every sum exactly, in whatever order it is taken.
struct RareOnes {
  HIPCUB_HOST_DEVICE bool operator()(uint64_t index) const { return random_bits(index) % 32 == 0; }
};

template <class T, class Make>
__global__ void generate_kernel(T* items, size_t size, Make make) {
  const size_t index = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < size) items[index] = T(make(index));
}

// Item i is make(i).
template <class T, class Make = RandomBits>
DeviceArray<T> generate(size_t size, Make make = {}) {
  DeviceArray<T> array(size);
  generate_kernel<<<size / 256 + 1, 256>>>(array.get(), size, make);
  check(hipGetLastError());
  return array;
}

}  // namespace bench
