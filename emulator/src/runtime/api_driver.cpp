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

hipError_t hipGetFuncBySymbol(hipFunction_t* functionPtr, const void* symbolPtr) {
  hipFuncAttributes unused{};
  if (const hipError_t error = hipFuncGetAttributes(&unused, symbolPtr)) return error;
  return note_status(answer(functionPtr, static_cast<hipFunction_t>(const_cast<void*>(symbolPtr))));
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  hipFuncAttributes all{};
  if (const hipError_t error = hipFuncGetAttributes(&all, hfunc)) return error;
  const std::pair<hipFunction_attribute, std::size_t> values[] = {
      {HIP_FUNC_ATTRIBUTE_BINARY_VERSION, all.binaryVersion},
      {HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA, all.cacheModeCA},
      {HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, all.constSizeBytes},
      {HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, all.localSizeBytes},
      {HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, all.maxDynamicSharedSizeBytes},
      {HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, all.maxThreadsPerBlock},
      {HIP_FUNC_ATTRIBUTE_NUM_REGS, all.numRegs},
      {HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, all.preferredShmemCarveout},
      {HIP_FUNC_ATTRIBUTE_PTX_VERSION, all.ptxVersion},
      {HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, all.sharedSizeBytes},
  };
  for (const auto& [key, found] : values) {
    if (key == attrib) return note_status(answer(value, static_cast<int>(found)));
  }
  return note_status(hipErrorInvalidValue);
}
