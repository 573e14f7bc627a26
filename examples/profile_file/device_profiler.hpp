// Profiles a stream of bytes on the GPU. Errors are thrown as std::runtime_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "../gpu_memory.hpp"
#include "profile.hpp"

// Such as "CUB on NVIDIA H100 80GB HBM3".
std::string describe_backend_and_device();

class DeviceProfiler {
 public:
  static constexpr size_t kMaxChunkBytes = 4 << 20;

  DeviceProfiler();

  // Takes the stream's next chunk, which is not empty.
  void add(const uint8_t* bytes, size_t size);
  Profile finish();

 private:
  struct Memory;

  DevicePointer<Memory> device_;
  TemporaryStorage storage_;
  uint64_t size_ = 0;
};
