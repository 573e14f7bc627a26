// The calls that HIP takes from CUDA's driver interface, made of those from its runtime.
#include <hip/hip_version.h>

#include <cstdio>

#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return note_status(is_device(ordinal) ? answer(device, ordinal) : hipErrorInvalidDevice);
}

hipError_t hipDeviceGetName(char* name, int len, hipDevice_t device) {
  if (name == nullptr || len <= 0) return note_status(hipErrorInvalidValue);
  hipDeviceProp_t properties{};
  if (const hipError_t error = hipGetDeviceProperties(&properties, device)) return error;
  std::snprintf(name, len, "%s", properties.name);
  return hipSuccess;
}

hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return note_status(is_device(device) ? answer(bytes, kDeviceMemoryBytes) : hipErrorInvalidDevice);
}

hipError_t hipDrvGetErrorName(hipError_t hipError, const char** errorString) {
  if (!is_known(hipError)) return hipErrorInvalidValue;
  return answer(errorString, hipGetErrorName(hipError));
}

hipError_t hipDrvGetErrorString(hipError_t hipError, const char** errorString) {
  if (!is_known(hipError)) return hipErrorInvalidValue;
  return answer(errorString, hipGetErrorString(hipError));
}

using HostSource = std::conditional_t<HIP_VERSION_MAJOR >= 7, const void*, void*>;

hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, HostSource src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  return hipMemset(dest, value, count);
}

hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  if (count > kDeviceMemoryBytes / sizeof(int)) return note_status(hipErrorInvalidValue);
  const std::vector<int> words(count, value);
  return hipMemcpy(dest, words.data(), count * sizeof(int), hipMemcpyHostToDevice);
}
