// The GPU's runtime, for sources that a host compiler builds. Errors are thrown.
#pragma once

#include <cstddef>
#include <string>

namespace fuzz {

void require_success(int status, const char* of_what);
void wait_for_gpu();
int gpu_processors();

// A copy of some bytes in the GPU's memory.
class GpuBytes {
 public:
  explicit GpuBytes(const std::string& bytes);
  GpuBytes(const GpuBytes&) = delete;
  GpuBytes& operator=(const GpuBytes&) = delete;
  ~GpuBytes();

  [[nodiscard]] char* data() const { return data_; }
  [[nodiscard]] std::string download() const;

 private:
  char* data_ = nullptr;
  size_t size_;
};

}  // namespace fuzz
