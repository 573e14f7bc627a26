#pragma once

#include <cub/util_device.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CurrentDevice;
using detail::vendor::DeviceCount;
using detail::vendor::DeviceCountUncached;
using detail::vendor::MaxSmOccupancy;
using detail::vendor::PtxVersion;
using detail::vendor::PtxVersionUncached;
using detail::vendor::SmVersion;
using detail::vendor::SmVersionUncached;
using detail::vendor::SwitchDevice;
using detail::vendor::SyncStream;

#if CUB_VERSION >= 300400
using detail::vendor::MaxPotentialDynamicSmemBytes;
#else
template <class KernelPtr>
HIPCUB_RUNTIME_FUNCTION cudaError_t MaxPotentialDynamicSmemBytes(int& max_dyn_smem_bytes,
                                                                 KernelPtr kernel) noexcept {
  const int device = CurrentDevice();
  cudaFuncAttributes attributes{};
  int bytes = 0;
  int for_driver = 0;
  cudaError_t error = cudaFuncGetAttributes(&attributes, kernel);
  if (!error)
    error = cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
  if (!error)
    error = cudaDeviceGetAttribute(&for_driver, cudaDevAttrReservedSharedMemoryPerBlock, device);
  max_dyn_smem_bytes = error ? -1 : bytes - for_driver - int(attributes.sharedSizeBytes);
  return error;
}
#endif

END_HIPCUB_NAMESPACE
