// Between devices: copies work, but no device's kernels can reach another's memory.
#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipDeviceCanAccessPeer(int* canAccessPeer, int deviceId, int peerDeviceId) {
  if (!is_device(deviceId) || !is_device(peerDeviceId)) return note_status(hipErrorInvalidDevice);
  return note_status(answer(canAccessPeer, 0));
}

hipError_t hipDeviceEnablePeerAccess(int /*peerDeviceId*/, unsigned /*flags*/) {
  return note_status(hipErrorInvalidDevice);
}

hipError_t hipDeviceDisablePeerAccess(int peerDeviceId) {
  return note_status(is_device(peerDeviceId) ? hipErrorPeerAccessNotEnabled
                                             : hipErrorInvalidDevice);
}

hipError_t hipMemcpyPeer(void* dst, int dstDeviceId, const void* src, int srcDeviceId,
                         size_t sizeBytes) {
  if (!is_device(dstDeviceId) || !is_device(srcDeviceId)) return note_status(hipErrorInvalidDevice);
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyPeerAsync(void* dst, int dstDeviceId, const void* src, int srcDevice,
                              size_t sizeBytes, hipStream_t stream) {
  if (!is_device(dstDeviceId) || !is_device(srcDevice)) return note_status(hipErrorInvalidDevice);
  return hipMemcpyAsync(dst, src, sizeBytes, hipMemcpyDeviceToDevice, stream);
}
