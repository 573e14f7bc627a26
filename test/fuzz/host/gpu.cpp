#include "test/fuzz/host/gpu.hpp"

#include <stdexcept>

#include "hipcub/config.hpp"

namespace fuzz {

void require_success(int status, const char* of_what) {
  if (status == hipSuccess) return;
  throw std::runtime_error(std::string(of_what) + " gave " + hipGetErrorName(hipError_t(status)));
}

void wait_for_gpu() {
  require_success(hipGetLastError(), "a launch");
  require_success(hipDeviceSynchronize(), "a kernel");
}

int gpu_processors() {
  hipDeviceProp_t properties;
  require_success(hipGetDeviceProperties(&properties, 0), "the query of the device");
  return properties.multiProcessorCount;
}

GpuBytes::GpuBytes(const std::string& bytes) : size_(bytes.size()) {
  require_success(hipMalloc(&data_, size_), "an allocation");
  require_success(hipMemcpy(data_, bytes.data(), size_, hipMemcpyHostToDevice), "an upload");
}

GpuBytes::~GpuBytes() { (void)hipFree(data_); }

std::string GpuBytes::download() const {
  std::string bytes(size_, '\0');
  require_success(hipMemcpy(bytes.data(), data_, size_, hipMemcpyDeviceToHost), "a download");
  return bytes;
}

}  // namespace fuzz
