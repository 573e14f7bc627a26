// What the host asks about the current device. The runtimes answer from memory, so nothing is kept
// between calls.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The kinds of GPU that the tuning files tell apart. One program may hold code for several.
enum class Arch {
  kBeforeHopper,
  kHopperOrLater,
  kCdna,  // And GCN: waves of 64 lanes.
  kRdna,  // Waves of 32 lanes.
};

HIPCUB_HOST_DEVICE constexpr bool is_amd(Arch arch) { return arch >= Arch::kCdna; }

#ifdef HIPCUB_ROCPRIM_API
inline constexpr Arch kFirstArch = Arch::kCdna;
inline constexpr Arch kLastArch = Arch::kRdna;
#else
inline constexpr Arch kFirstArch = Arch::kBeforeHopper;
inline constexpr Arch kLastArch = Arch::kHopperOrLater;
#endif

// For block and tile sizes, which host and device must agree on, and so are constants per vendor.
inline constexpr bool kIsAmd = is_amd(kFirstArch);

// Every launch may have this much shared memory; one from inside a kernel can have no more.
inline constexpr int kPlainSharedBytes = 48 * 1024;

#ifdef HIPCUB_ROCPRIM_API
inline hipError_t get_attribute(int& value, hipDeviceAttribute_t attribute) {
  int device = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDevice(&device));
  return hipDeviceGetAttribute(&value, attribute, device);
}

inline hipError_t count_processors(int& processors) {
  return get_attribute(processors, hipDeviceAttributeMultiprocessorCount);
}

inline hipError_t get_l2_bytes(int& bytes) {
  return get_attribute(bytes, hipDeviceAttributeL2CacheSize);
}

inline hipError_t get_shared_bytes(int& bytes) {
  return get_attribute(bytes, hipDeviceAttributeMaxSharedMemoryPerBlock);
}

inline hipError_t get_arch(Arch& arch) {
  int lanes = 0;
  const hipError_t error = get_attribute(lanes, hipDeviceAttributeWarpSize);
  arch = lanes == 64 ? Arch::kCdna : Arch::kRdna;
  return error;
}
#else
HIPCUB_RUNTIME_FUNCTION inline hipError_t get_attribute(int& value, cudaDeviceAttr attribute) {
  int device = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(to_hip_error(cudaGetDevice(&device)));
  return to_hip_error(cudaDeviceGetAttribute(&value, attribute, device));
}

HIPCUB_RUNTIME_FUNCTION inline hipError_t count_processors(int& processors) {
  return get_attribute(processors, cudaDevAttrMultiProcessorCount);
}

HIPCUB_RUNTIME_FUNCTION inline hipError_t get_l2_bytes(int& bytes) {
  return get_attribute(bytes, cudaDevAttrL2CacheSize);
}

HIPCUB_RUNTIME_FUNCTION inline hipError_t get_shared_bytes(int& bytes) {
  bytes = 0;
#ifndef __CUDA_ARCH__
  HIPCUB_DETAIL_RETURN_ON_ERROR(get_attribute(bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin));
#endif
  // A GPU before sm_70 has no more to opt in to, and may answer 0.
  if (bytes < kPlainSharedBytes) bytes = kPlainSharedBytes;
  return hipSuccess;
}

HIPCUB_RUNTIME_FUNCTION inline hipError_t get_arch(Arch& arch) {
  int major = 0;
  const hipError_t error = get_attribute(major, cudaDevAttrComputeCapabilityMajor);
  arch = major >= 9 ? Arch::kHopperOrLater : Arch::kBeforeHopper;
  return error;
}
#endif

struct DeviceLimits {
  int processors;
  int shared_bytes;  // The most that one block can have.
  int l2_bytes;
};

HIPCUB_RUNTIME_FUNCTION inline hipError_t query_device(DeviceLimits& limits) {
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(limits.processors));
  HIPCUB_DETAIL_RETURN_ON_ERROR(get_l2_bytes(limits.l2_bytes));
  return get_shared_bytes(limits.shared_bytes);
}

// The current device, as a choice of route sees it. Most choices need nothing of it, so it asks the
// runtime only on demand, and keeps any error for the router.
class Device {
 public:
  Device() = default;

  // A device that need not exist, for tests of the tuning.
  HIPCUB_HOST_DEVICE Device(Arch arch, int processors)
      : knows_arch_(true), arch_(arch), processors_(processors) {}

  HIPCUB_RUNTIME_FUNCTION Arch arch() {
    if (!knows_arch_ && error_ == hipSuccess) error_ = get_arch(arch_);
    knows_arch_ = true;
    return arch_;
  }

  HIPCUB_RUNTIME_FUNCTION int processors() {
    if (processors_ == 0 && error_ == hipSuccess) error_ = count_processors(processors_);
    return processors_;
  }

  HIPCUB_HOST_DEVICE hipError_t error() const { return error_; }

 private:
  bool knows_arch_ = false;
  Arch arch_ = kFirstArch;
  int processors_ = 0;
  hipError_t error_ = hipSuccess;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
