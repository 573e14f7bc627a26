// Registering the program's own memory, so that kernels may use it.
#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned /*flags*/) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_unsafe_call()) return error;
    if (hostPtr == nullptr || sizeBytes == 0) return hipErrorInvalidValue;
    if (sizeBytes > kDeviceMemoryBytes) return hipErrorOutOfMemory;
    const bool is_new = runtime.device.memory().adopt(hostPtr, sizeBytes, current_device());
    // ROCm 6 does not look whether the memory is registered already.
    return is_new || settings().runtime < 700 ? hipSuccess : hipErrorHostMemoryAlreadyRegistered;
  });
}

hipError_t hipHostUnregister(void* hostPtr) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_unsafe_call()) return error;
    if (!runtime.device.memory().is_adopted(hostPtr)) return hipErrorHostMemoryNotRegistered;
    runtime.backlog.finish_all(kAllDevices);
    runtime.device.memory().release(hostPtr);
    return hipSuccess;
  });
}
