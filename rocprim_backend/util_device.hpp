// HIP answers these from memory, so the cached and the uncached forms are the same.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The current device, or -1 after an error.
inline int CurrentDevice() {
  int device = -1;
  return hipGetDevice(&device) == hipSuccess ? device : -1;
}

/// `DeviceCount`, asked of the runtime each time.
inline int DeviceCountUncached() {
  int count = -1;
  return hipGetDeviceCount(&count) == hipSuccess ? count : -1;
}
/// The number of devices, or -1 after an error.
inline int DeviceCount() { return DeviceCountUncached(); }

/// Makes a device the current one for as long as it lives.
class SwitchDevice {
 public:
  /// Makes `device` the current one.
  explicit SwitchDevice(int device)
      : previous_(CurrentDevice()),
        switched_(previous_ != -1 && previous_ != device && hipSetDevice(device) == hipSuccess) {}
  SwitchDevice(const SwitchDevice&) = delete;
  SwitchDevice& operator=(const SwitchDevice&) = delete;
  /// Makes the previous device the current one again.
  ~SwitchDevice() {
    if (switched_) static_cast<void>(hipSetDevice(previous_));
  }

 private:
  int previous_;
  bool switched_;
};

/// `SmVersion`, asked of the runtime each time.
inline hipError_t SmVersionUncached(int& sm_version, int device = CurrentDevice()) {
  int major = 0;
  int minor = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      hipDeviceGetAttribute(&major, hipDeviceAttributeComputeCapabilityMajor, device));
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      hipDeviceGetAttribute(&minor, hipDeviceAttributeComputeCapabilityMinor, device));
  sm_version = 100 * major + 10 * minor;
  return hipSuccess;
}
/// Gives 100 times the major version of the architecture plus 10 times its minor one. That is 900
/// for an H100, and 940 for gfx942.
inline hipError_t SmVersion(int& sm_version, int device = CurrentDevice()) {
  return SmVersionUncached(sm_version, device);
}

/// `PtxVersion`, asked of the runtime each time.
inline hipError_t PtxVersionUncached(int& ptx_version, int device = CurrentDevice()) {
  return SmVersionUncached(ptx_version, device);
}
/// Gives the version that the device's code was compiled for. On AMD that is `SmVersion`, since a
/// GPU runs only code for its own architecture.
inline hipError_t PtxVersion(int& ptx_version, int device = CurrentDevice()) {
  return PtxVersionUncached(ptx_version, device);
}

/// Waits for the stream's work.
inline hipError_t SyncStream(hipStream_t stream) { return hipStreamSynchronize(stream); }

/// How many blocks of the kernel one multiprocessor can hold at a time.
template <class KernelPtr>
hipError_t MaxSmOccupancy(int& max_sm_occupancy, KernelPtr kernel, int block_threads,
                          int dynamic_smem_bytes = 0) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(
      &max_sm_occupancy, reinterpret_cast<const void*>(kernel), block_threads, dynamic_smem_bytes);
}

/// How much dynamic shared memory a block of the kernel can have beside its static one, on the
/// current device. It is -1 after an error.
template <class KernelPtr>
hipError_t MaxPotentialDynamicSmemBytes(int& max_dyn_smem_bytes, KernelPtr kernel) noexcept {
  max_dyn_smem_bytes = -1;
  hipFuncAttributes attributes{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(kernel)));
  int bytes = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      hipDeviceGetAttribute(&bytes, hipDeviceAttributeMaxSharedMemoryPerBlock, CurrentDevice()));
  max_dyn_smem_bytes = bytes - int(attributes.sharedSizeBytes);
  return hipSuccess;
}

END_HIPCUB_NAMESPACE
