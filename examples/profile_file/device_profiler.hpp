// Profiles a stream of bytes on the GPU. Errors are thrown as std::runtime_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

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
  struct Free {
    void operator()(void* memory) const;
  };

  template <class Call>
  void with_storage(Call call);

  std::unique_ptr<Memory, Free> device_;
  std::unique_ptr<void, Free> storage_;
  size_t storage_bytes_ = 0;
  uint64_t size_ = 0;
};
