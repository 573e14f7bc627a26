// The type of each member of the runtime's structs that HIP has. Compiling is the test.
#pragma once

#include <type_traits>

#include "versions.cuh"

namespace structs {

template <class T, class... Members>
void are(Members&... /*members*/) {
  static_assert((std::is_same_v<T, Members> && ...));
}

inline void driver_members(CUmemAccessDesc& s) {
  are<CUmemLocation>(s.location);
  are<CUmemAccess_flags>(s.flags);
}
inline void driver_members(CUmemAllocationProp& s) {
  are<CUmemAllocationType>(s.type);
  are<CUmemLocation>(s.location);
  are<void*>(s.win32HandleMetaData);
  are<unsigned char>(s.allocFlags.compressionType, s.allocFlags.gpuDirectRDMACapable);
  are<unsigned short>(s.allocFlags.usage);
}
inline void driver_members(CUmemLocation& s) {
  are<CUmemLocationType>(s.type);
  are<int>(s.id);
}
inline void members(cudaAccessPolicyWindow& s) {
  are<void*>(s.base_ptr);
  are<size_t>(s.num_bytes);
  are<float>(s.hitRatio);
  are<cudaAccessProperty>(s.hitProp, s.missProp);
}
inline void members(cudaChannelFormatDesc& s) {
  are<int>(s.x, s.y, s.z, s.w);
  are<cudaChannelFormatKind>(s.f);
}
inline void members(cudaChildGraphNodeParams& s) { are<cudaGraph_t>(s.graph); }
inline void members(cudaDeviceProp& s) {
  are<char[256]>(s.name);
  are<cudaUUID_t>(s.uuid);
  are<char[8]>(s.luid);
  are<unsigned>(s.luidDeviceNodeMask, s.gpuDirectRDMAFlushWritesOptions,
                s.memoryPoolSupportedHandleTypes);
  are<size_t>(s.totalGlobalMem, s.sharedMemPerBlock, s.memPitch, s.totalConstMem,
              s.textureAlignment, s.texturePitchAlignment, s.surfaceAlignment,
              s.sharedMemPerMultiprocessor, s.sharedMemPerBlockOptin);
  are<int>(s.regsPerBlock, s.warpSize, s.maxThreadsPerBlock, s.major, s.minor,
           s.multiProcessorCount, s.integrated, s.canMapHostMemory, s.maxTexture1D,
           s.maxTexture1DMipmap, s.maxTextureCubemap, s.maxSurface1D, s.maxSurfaceCubemap,
           s.concurrentKernels, s.ECCEnabled, s.pciBusID, s.pciDeviceID, s.pciDomainID, s.tccDriver,
           s.asyncEngineCount, s.unifiedAddressing, s.memoryBusWidth, s.l2CacheSize,
           s.persistingL2CacheMaxSize, s.maxThreadsPerMultiProcessor, s.streamPrioritiesSupported,
           s.globalL1CacheSupported, s.localL1CacheSupported, s.regsPerMultiprocessor,
           s.managedMemory, s.isMultiGpuBoard, s.multiGpuBoardGroupID, s.hostNativeAtomicSupported,
           s.pageableMemoryAccess, s.concurrentManagedAccess, s.computePreemptionSupported,
           s.canUseHostPointerForRegisteredMem, s.cooperativeLaunch,
           s.pageableMemoryAccessUsesHostPageTables, s.directManagedMemAccessFromHost,
           s.maxBlocksPerMultiProcessor, s.accessPolicyMaxWindowSize, s.hostRegisterSupported,
           s.sparseCudaArraySupported, s.hostRegisterReadOnlySupported,
           s.timelineSemaphoreInteropSupported, s.memoryPoolsSupported, s.gpuDirectRDMASupported,
           s.gpuDirectRDMAWritesOrdering, s.deferredMappingCudaArraySupported, s.ipcEventSupported,
           s.clusterLaunch, s.unifiedFunctionPointers);
  are<int[3]>(s.maxThreadsDim, s.maxGridSize, s.maxTexture2DLinear, s.maxTexture3D,
              s.maxTexture3DAlt, s.maxTexture2DLayered, s.maxSurface3D, s.maxSurface2DLayered);
  are<int[2]>(s.maxTexture2D, s.maxTexture2DMipmap, s.maxTexture2DGather, s.maxTexture1DLayered,
              s.maxTextureCubemapLayered, s.maxSurface2D, s.maxSurface1DLayered,
              s.maxSurfaceCubemapLayered);
}
inline void members(cudaEventRecordNodeParams& s) { are<cudaEvent_t>(s.event); }
inline void members(cudaEventWaitNodeParams& s) { are<cudaEvent_t>(s.event); }
inline void members(cudaExtent& s) { are<size_t>(s.width, s.height, s.depth); }
inline void members(cudaExternalMemoryBufferDesc& s) {
  are<unsigned long long>(s.offset, s.size);
  are<unsigned>(s.flags);
}
inline void members(cudaExternalMemoryHandleDesc& s) {
  are<cudaExternalMemoryHandleType>(s.type);
  are<int>(s.handle.fd);
  are<void*>(s.handle.win32.handle);
  are<const void*>(s.handle.win32.name, s.handle.nvSciBufObject);
  are<unsigned long long>(s.size);
  are<unsigned>(s.flags);
}
inline void members(cudaExternalMemoryMipmappedArrayDesc& s) {
  are<unsigned long long>(s.offset);
  are<cudaChannelFormatDesc>(s.formatDesc);
  are<cudaExtent>(s.extent);
  are<unsigned>(s.flags, s.numLevels);
}
inline void members(cudaExternalSemaphoreHandleDesc& s) {
  are<cudaExternalSemaphoreHandleType>(s.type);
  are<int>(s.handle.fd);
  are<void*>(s.handle.win32.handle);
  are<const void*>(s.handle.win32.name);
  are<unsigned>(s.flags);
}
inline void members(cudaExternalSemaphoreSignalNodeParams& s) {
  are<cudaExternalSemaphore_t*>(s.extSemArray);
  are<const cudaExternalSemaphoreSignalParams*>(s.paramsArray);
  are<unsigned>(s.numExtSems);
}
inline void members(cudaExternalSemaphoreSignalParams& s) {
  are<unsigned long long>(s.params.fence.value, s.params.keyedMutex.key);
  are<void*>(s.params.nvSciSync.fence);
  are<unsigned>(s.flags);
}
inline void members(cudaExternalSemaphoreWaitNodeParams& s) {
  are<cudaExternalSemaphore_t*>(s.extSemArray);
  are<const cudaExternalSemaphoreWaitParams*>(s.paramsArray);
  are<unsigned>(s.numExtSems);
}
inline void members(cudaExternalSemaphoreWaitParams& s) {
  are<unsigned long long>(s.params.fence.value, s.params.keyedMutex.key);
  are<void*>(s.params.nvSciSync.fence);
  are<unsigned>(s.params.keyedMutex.timeoutMs, s.flags);
}
inline void members(cudaFuncAttributes& s) {
  are<size_t>(s.sharedSizeBytes, s.constSizeBytes, s.localSizeBytes);
  are<int>(s.maxThreadsPerBlock, s.numRegs, s.ptxVersion, s.binaryVersion, s.cacheModeCA,
           s.maxDynamicSharedSizeBytes, s.preferredShmemCarveout);
}
inline void members(cudaGraphEdgeData& s) { are<unsigned char>(s.from_port, s.to_port, s.type); }
inline void members(cudaGraphInstantiateParams& s) {
  are<unsigned long long>(s.flags);
  are<cudaStream_t>(s.uploadStream);
  are<cudaGraphNode_t>(s.errNode_out);
  are<cudaGraphInstantiateResult>(s.result_out);
}
inline void members(cudaGraphNodeParams& s) {
  are<cudaGraphNodeType>(s.type);
  are<cudaKernelNodeParamsV2>(s.kernel);
  are<cudaMemcpyNodeParams>(s.memcpy);
  are<cudaMemsetParamsV2>(s.memset);
  are<cudaHostNodeParamsV2>(s.host);
  are<cudaChildGraphNodeParams>(s.graph);
  are<cudaEventWaitNodeParams>(s.eventWait);
  are<cudaEventRecordNodeParams>(s.eventRecord);
  are<cudaExternalSemaphoreSignalNodeParamsV2>(s.extSemSignal);
  are<cudaExternalSemaphoreWaitNodeParamsV2>(s.extSemWait);
  are<cudaMemAllocNodeParamsV2>(s.alloc);
  are<cudaMemFreeNodeParams>(s.free);
}
inline void members(cudaHostNodeParams& s) {
  are<cudaHostFn_t>(s.fn);
  are<void*>(s.userData);
}
inline void members(cudaKernelNodeParams& s) {
  are<void*>(s.func);
  are<dim3>(s.gridDim, s.blockDim);
  are<unsigned>(s.sharedMemBytes);
  are<void**>(s.kernelParams, s.extra);
}
inline void members(cudaLaunchAttributeValue& s) {
  are<cudaAccessPolicyWindow>(s.accessPolicyWindow);
  are<int>(s.cooperative, s.priority);
}
inline void members(cudaMemAccessDesc& s) {
  are<cudaMemLocation>(s.location);
  are<cudaMemAccessFlags>(s.flags);
}
inline void members(cudaMemAllocNodeParams& s) {
  are<cudaMemPoolProps>(s.poolProps);
  are<const cudaMemAccessDesc*>(s.accessDescs);
  are<size_t>(s.accessDescCount, s.bytesize);
  are<void*>(s.dptr);
}
inline void members(cudaMemFreeNodeParams& s) { are<void*>(s.dptr); }
inline void members(cudaMemLocation& s) {
  are<cudaMemLocationType>(s.type);
  are<int>(s.id);
}
inline void members(cudaMemPoolProps& s) {
  are<cudaMemAllocationType>(s.allocType);
  are<cudaMemAllocationHandleType>(s.handleTypes);
  are<cudaMemLocation>(s.location);
  are<void*>(s.win32SecurityAttributes);
  are<size_t>(s.maxSize);
}
inline void members(cudaMemcpy3DParms& s) {
  are<cudaArray_t>(s.srcArray, s.dstArray);
  are<cudaPos>(s.srcPos, s.dstPos);
  are<cudaPitchedPtr>(s.srcPtr, s.dstPtr);
  are<cudaExtent>(s.extent);
  are<cudaMemcpyKind>(s.kind);
}
inline void members(cudaMemcpyNodeParams& s) {
  are<int>(s.flags);
  are<cudaMemcpy3DParms>(s.copyParams);
}
inline void members(cudaMemsetParams& s) {
  are<void*>(s.dst);
  are<size_t>(s.pitch, s.width, s.height);
  are<unsigned>(s.value, s.elementSize);
}
inline void members(cudaPitchedPtr& s) {
  are<void*>(s.ptr);
  are<size_t>(s.pitch, s.xsize, s.ysize);
}
inline void members(cudaPointerAttributes& s) {
  are<cudaMemoryType>(s.type);
  are<int>(s.device);
  are<void*>(s.devicePointer, s.hostPointer);
}
inline void members(cudaPos& s) { are<size_t>(s.x, s.y, s.z); }
inline void members(cudaResourceDesc& s) {
  are<cudaResourceType>(s.resType);
  are<cudaArray_t>(s.res.array.array);
  are<cudaMipmappedArray_t>(s.res.mipmap.mipmap);
  are<void*>(s.res.linear.devPtr, s.res.pitch2D.devPtr);
  are<cudaChannelFormatDesc>(s.res.linear.desc, s.res.pitch2D.desc);
  are<size_t>(s.res.linear.sizeInBytes, s.res.pitch2D.width, s.res.pitch2D.height,
              s.res.pitch2D.pitchInBytes);
}
inline void members(cudaResourceViewDesc& s) {
  are<cudaResourceViewFormat>(s.format);
  are<size_t>(s.width, s.height, s.depth);
  are<unsigned>(s.firstMipmapLevel, s.lastMipmapLevel, s.firstLayer, s.lastLayer);
}
inline void members(cudaTextureDesc& s) {
  are<cudaTextureAddressMode[3]>(s.addressMode);
  are<cudaTextureFilterMode>(s.filterMode, s.mipmapFilterMode);
  are<cudaTextureReadMode>(s.readMode);
  are<int>(s.sRGB, s.normalizedCoords);
  are<float[4]>(s.borderColor);
  are<unsigned>(s.maxAnisotropy);
  are<float>(s.mipmapLevelBias, s.minMipmapLevelClamp, s.maxMipmapLevelClamp);
}

#if HAS_CUDA_12_FORMS
inline void members_of_12(cudaDeviceProp& s) {
  are<int>(s.clockRate, s.deviceOverlap, s.kernelExecTimeoutEnabled, s.computeMode,
           s.maxTexture1DLinear, s.memoryClockRate, s.singleToDoublePrecisionPerfRatio,
           s.cooperativeMultiDeviceLaunch);
}
#endif

#if HAS_NEWEST_CALLS
inline void driver_members_that_are_new(CUmemAllocationProp& s) {
  are<CUmemAllocationHandleType>(s.requestedHandleTypes);
}
inline void members_that_are_new(cudaLaunchAttribute& s) {
  are<cudaLaunchAttributeID>(s.id);
  are<cudaLaunchAttributeValue>(s.val);
}
inline void members_that_are_new(cudaLaunchAttributeValue& s) {
  are<cudaSynchronizationPolicy>(s.syncPolicy);
  are<cudaLaunchMemSyncDomainMap>(s.memSyncDomainMap);
  are<cudaLaunchMemSyncDomain>(s.memSyncDomain);
}
inline void members_that_are_new(cudaLaunchConfig_t& s) {
  are<dim3>(s.gridDim, s.blockDim);
  are<size_t>(s.dynamicSmemBytes);
  are<cudaStream_t>(s.stream);
  are<cudaLaunchAttribute*>(s.attrs);
  are<unsigned>(s.numAttrs);
}
inline void members_that_are_new(cudaLaunchMemSyncDomainMap& s) {
  are<unsigned char>(s.default_, s.remote);
}
inline void members_that_are_new(cudaMemcpy3DBatchOp& s) {
  are<cudaMemcpy3DOperand>(s.src, s.dst);
  are<cudaExtent>(s.extent);
  are<cudaMemcpySrcAccessOrder>(s.srcAccessOrder);
  are<unsigned>(s.flags);
}
inline void members_that_are_new(cudaMemcpy3DOperand& s) {
  are<cudaMemcpy3DOperandType>(s.type);
  are<void*>(s.op.ptr.ptr);
  are<size_t>(s.op.ptr.rowLength, s.op.ptr.layerHeight);
  are<cudaMemLocation>(s.op.ptr.locHint);
  are<cudaArray_t>(s.op.array.array);
  are<cudaOffset3D>(s.op.array.offset);
}
inline void members_that_are_new(cudaMemcpy3DPeerParms& s) {
  are<cudaArray_t>(s.srcArray, s.dstArray);
  are<cudaPos>(s.srcPos, s.dstPos);
  are<cudaPitchedPtr>(s.srcPtr, s.dstPtr);
  are<int>(s.srcDevice, s.dstDevice);
  are<cudaExtent>(s.extent);
}
inline void members_that_are_new(cudaMemcpyAttributes& s) {
  are<cudaMemcpySrcAccessOrder>(s.srcAccessOrder);
  are<cudaMemLocation>(s.srcLocHint, s.dstLocHint);
  are<unsigned>(s.flags);
}
inline void members_that_are_new(cudaOffset3D& s) { are<size_t>(s.x, s.y, s.z); }
#endif

}  // namespace structs
