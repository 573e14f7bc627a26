// The devices, their properties and the runtime's version.
#include <hip/hip_version.h>

#include <cstdio>
#include <optional>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

hipDeviceProp_t properties_of(const Target& target, int device) {
  hipDeviceProp_t properties{};
  std::snprintf(properties.name, sizeof(properties.name), "Emulated AMD %s", target.name);
  // rocPRIM picks the host's half of its tuning by this name, so it must be the compiled target.
  std::snprintf(properties.gcnArchName, sizeof(properties.gcnArchName), "%s", target.name);
  properties.pciBusID = device;
  properties.major = target.major();
  properties.minor = target.minor;
  properties.warpSize = target.lanes;
  properties.multiProcessorCount = kComputeUnits;
  properties.clockRate = properties.clockInstructionRate = kClockKilohertz;

  properties.maxThreadsPerBlock = kMaxBlockThreads;
  for (int& size : properties.maxThreadsDim) size = kMaxBlockThreads;
  properties.maxGridSize[0] = std::numeric_limits<int>::max();
  properties.maxGridSize[1] = properties.maxGridSize[2] = 65536;
  properties.maxBlocksPerMultiProcessor = target.simds * target.waves_per_simd;
  properties.maxThreadsPerMultiProcessor = properties.maxBlocksPerMultiProcessor * target.lanes;
  properties.regsPerMultiprocessor = target.simds * target.registers_per_simd * target.lanes;
  properties.regsPerBlock = properties.regsPerMultiprocessor;

  properties.totalGlobalMem = kDeviceMemoryBytes;
  properties.totalConstMem = properties.memPitch = std::numeric_limits<int>::max();
  properties.sharedMemPerBlock = properties.sharedMemPerBlockOptin = kMaxLdsBytes;
  properties.sharedMemPerMultiprocessor = properties.maxSharedMemoryPerMultiProcessor =
      kMaxLdsBytes;
  properties.textureAlignment = GarbageBuffer::kAlignment;
  // Nominal figures, for programs that divide by them.
  properties.l2CacheSize = 4 << 20;
  properties.memoryClockRate = kClockKilohertz;
  properties.memoryBusWidth = 64;

  if (settings().runtime < 700) {
    properties.sharedMemPerMultiprocessor *= kComputeUnits;
    properties.maxBlocksPerMultiProcessor =
        properties.maxThreadsPerMultiProcessor / kMaxBlockThreads;
  }

  properties.canMapHostMemory = 1;
  properties.unifiedAddressing = 0;  // In HIP: whether the host can read device memory.
  properties.globalL1CacheSupported = properties.localL1CacheSupported = 1;
  properties.hostRegisterSupported = 1;
  properties.managedMemory = 1;
  properties.concurrentManagedAccess = 1;
  properties.memoryPoolsSupported = 1;
  properties.streamPrioritiesSupported = 1;
  return properties;
}

std::optional<int> attribute_of(const hipDeviceProp_t& device, hipDeviceAttribute_t attribute) {
  const std::pair<hipDeviceAttribute_t, std::size_t> values[] = {
      {hipDeviceAttributeComputeCapabilityMajor, device.major},
      {hipDeviceAttributeComputeCapabilityMinor, device.minor},
      {hipDeviceAttributePciBusId, device.pciBusID},
      {hipDeviceAttributeWarpSize, device.warpSize},
      {hipDeviceAttributeMultiprocessorCount, device.multiProcessorCount},
      {hipDeviceAttributePhysicalMultiProcessorCount, device.multiProcessorCount},
      {hipDeviceAttributeClockRate, device.clockRate},
      {hipDeviceAttributeClockInstructionRate, device.clockInstructionRate},
      {hipDeviceAttributeWallClockRate, kClockKilohertz},
      {hipDeviceAttributeMaxThreadsPerBlock, device.maxThreadsPerBlock},
      {hipDeviceAttributeMaxBlockDimX, device.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, device.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, device.maxThreadsDim[2]},
      {hipDeviceAttributeMaxGridDimX, device.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, device.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, device.maxGridSize[2]},
      {hipDeviceAttributeMaxBlocksPerMultiProcessor, device.maxBlocksPerMultiProcessor},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMaxRegistersPerBlock, device.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor, device.regsPerMultiprocessor},
      {hipDeviceAttributeTotalConstantMemory, device.totalConstMem},
      {hipDeviceAttributeMaxPitch, device.memPitch},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, device.sharedMemPerBlock},
      {hipDeviceAttributeSharedMemPerBlockOptin, device.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor, device.sharedMemPerMultiprocessor},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor},
      {hipDeviceAttributeTextureAlignment, device.textureAlignment},
      {hipDeviceAttributeL2CacheSize, device.l2CacheSize},
      {hipDeviceAttributeMemoryClockRate, device.memoryClockRate},
      {hipDeviceAttributeMemoryBusWidth, device.memoryBusWidth},
      {hipDeviceAttributeCanMapHostMemory, device.canMapHostMemory},
      {hipDeviceAttributeUnifiedAddressing, 1},
      {hipDeviceAttributeManagedMemory, device.managedMemory},
      {hipDeviceAttributeConcurrentManagedAccess, device.concurrentManagedAccess},
      {hipDeviceAttributePageableMemoryAccess, device.pageableMemoryAccess},
      {hipDeviceAttributeMemoryPoolsSupported, device.memoryPoolsSupported},
      {hipDeviceAttributeStreamPrioritiesSupported, device.streamPrioritiesSupported},
      {hipDeviceAttributeConcurrentKernels, device.concurrentKernels},
      {hipDeviceAttributeCooperativeLaunch, device.cooperativeLaunch},
      {hipDeviceAttributeComputeMode, device.computeMode},
      {hipDeviceAttributeIntegrated, device.integrated},
      {hipDeviceAttributeEccEnabled, device.ECCEnabled},
      {hipDeviceAttributeAsicRevision, device.asicRevision},
      {hipDeviceAttributeAsyncEngineCount, device.asyncEngineCount},
      {hipDeviceAttributeDeviceOverlap, device.deviceOverlap},
      {hipDeviceAttributeAccessPolicyMaxWindowSize, device.accessPolicyMaxWindowSize},
      {hipDeviceAttributeCanUseHostPointerForRegisteredMem,
       device.canUseHostPointerForRegisteredMem},
      {hipDeviceAttributeComputePreemptionSupported, device.computePreemptionSupported},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeDirectManagedMemAccessFromHost, device.directManagedMemAccessFromHost},
      {hipDeviceAttributeGlobalL1CacheSupported, device.globalL1CacheSupported},
      {hipDeviceAttributeLocalL1CacheSupported, device.localL1CacheSupported},
      {hipDeviceAttributeHostNativeAtomicSupported, device.hostNativeAtomicSupported},
      {hipDeviceAttributeHostRegisterSupported, device.hostRegisterSupported},
      {hipDeviceAttributeIsMultiGpuBoard, device.isMultiGpuBoard},
      {hipDeviceAttributeMultiGpuBoardGroupID, device.multiGpuBoardGroupID},
      {hipDeviceAttributeKernelExecTimeout, device.kernelExecTimeoutEnabled},
      {hipDeviceAttributeMemoryPoolSupportedHandleTypes, device.memoryPoolSupportedHandleTypes},
      {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
       device.pageableMemoryAccessUsesHostPageTables},
      {hipDeviceAttributePciDeviceId, device.pciDeviceID},
      {hipDeviceAttributePersistingL2CacheMaxSize, device.persistingL2CacheMaxSize},
      {hipDeviceAttributeReservedSharedMemPerBlock, device.reservedSharedMemPerBlock},
      {hipDeviceAttributeSurfaceAlignment, device.surfaceAlignment},
      {hipDeviceAttributeTexturePitchAlignment, device.texturePitchAlignment},
      {hipDeviceAttributeMaxSurface1D, device.maxSurface1D},
      {hipDeviceAttributeMaxTexture1DWidth, device.maxTexture1D},
      {hipDeviceAttributeMaxTexture1DLinear, device.maxTexture1DLinear},
      {hipDeviceAttributeMaxTexture1DMipmap, device.maxTexture1DMipmap},
      {hipDeviceAttributeMaxTextureCubemap, device.maxTextureCubemap},
      {hipDeviceAttributeMaxTexture2DWidth, device.maxTexture2D[0]},
      {hipDeviceAttributeMaxTexture2DHeight, device.maxTexture2D[1]},
      {hipDeviceAttributeMaxTexture3DWidth, device.maxTexture3D[0]},
      {hipDeviceAttributeMaxTexture3DHeight, device.maxTexture3D[1]},
      {hipDeviceAttributeMaxTexture3DDepth, device.maxTexture3D[2]},
      {hipDeviceAttributePciDomainID, device.pciDomainID},
  };
  for (const auto& [key, value] : values) {
    if (key == attribute) return static_cast<int>(value);
  }
  return std::nullopt;
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipInit(unsigned flags) {
  return note_status(flags == 0 ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipDriverGetVersion(int* driverVersion) {
  const int series = settings().runtime / 100 * 10'000'000 + settings().runtime % 100 * 100'000;
  return note_status(answer(driverVersion, series + HIP_VERSION_PATCH));
}

hipError_t hipRuntimeGetVersion(int* runtimeVersion) { return hipDriverGetVersion(runtimeVersion); }

hipError_t hipGetDeviceCount(int* count) { return note_status(answer(count, settings().devices)); }

hipError_t hipGetDevice(int* deviceId) { return note_status(answer(deviceId, current_device())); }

hipError_t hipSetDevice(int deviceId) {
  if (!is_device(deviceId)) return note_status(hipErrorInvalidDevice);
  current_device() = deviceId;
  return note_status(hipSuccess);
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* prop, int deviceId) {
  return api_call([&](Runtime& runtime) {
    if (!is_device(deviceId)) return hipErrorInvalidDevice;
    return answer(prop, properties_of(runtime.device.target(), deviceId));
  });
}

hipError_t hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, int deviceId) {
  return api_call([&](Runtime& runtime) {
    if (!is_device(deviceId)) return hipErrorInvalidDevice;
    const auto value = attribute_of(properties_of(runtime.device.target(), deviceId), attr);
    return value ? answer(pi, *value) : hipErrorInvalidValue;
  });
}

hipError_t hipDeviceSynchronize() {
  return api_call([](Runtime& runtime) {
    const hipError_t error = runtime.streams.check_no_capture(hipErrorStreamCaptureUnsupported);
    if (error == hipSuccess) runtime.backlog.finish_all(current_device());
    return error;
  });
}

hipError_t hipDeviceReset() {
  return api_call([](Runtime& runtime) {
    runtime.backlog.finish_all(kAllDevices);
    runtime.executable_graphs.remove_all_of(current_device());
    runtime.graphs.remove_all_of(current_device());
    runtime.events.remove_all_of(current_device());
    runtime.streams.remove_all_of(current_device());
    runtime.device.memory().release_user_memory(current_device());
    return hipSuccess;
  });
}
