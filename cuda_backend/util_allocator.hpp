// CUB's allocator, with HIP's error type and the `debug` argument that CUB 3 dropped.
#pragma once

#include <cstddef>
#include <cub/util_allocator.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

struct CachingDeviceAllocator : detail::vendor::CachingDeviceAllocator {
 private:
  using Vendor = detail::vendor::CachingDeviceAllocator;

 public:
  CachingDeviceAllocator(unsigned growth, unsigned first_bin = 1, unsigned last_bin = INVALID_BIN,
                         size_t cache_limit = INVALID_SIZE, bool keep_at_exit = false,
                         bool print_events = false)
      : Vendor(growth, first_bin, last_bin, cache_limit, keep_at_exit) {
    debug = print_events;
  }
  CachingDeviceAllocator(bool keep_at_exit = false, bool print_events = false)
      : Vendor(keep_at_exit, print_events) {}

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): only the error type differs.
  hipError_t SetMaxCachedBytes(size_t bytes) {
    return detail::to_hip_error(Vendor::SetMaxCachedBytes(bytes));
  }
  hipError_t DeviceAllocate(int device, void** d_ptr, size_t bytes, hipStream_t stream = nullptr) {
    return detail::to_hip_error(Vendor::DeviceAllocate(device, d_ptr, bytes, stream));
  }
  hipError_t DeviceAllocate(void** d_ptr, size_t bytes, hipStream_t stream = nullptr) {
    return detail::to_hip_error(Vendor::DeviceAllocate(d_ptr, bytes, stream));
  }
  hipError_t DeviceFree(int device, void* d_ptr) {
    return detail::to_hip_error(Vendor::DeviceFree(device, d_ptr));
  }
  hipError_t DeviceFree(void* d_ptr) { return detail::to_hip_error(Vendor::DeviceFree(d_ptr)); }
  hipError_t FreeAllCached() { return detail::to_hip_error(Vendor::FreeAllCached()); }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

END_HIPCUB_NAMESPACE
