// The type of each function of the runtime and the driver that the layer has. Compiling is the
// test.
#pragma once

#include <type_traits>

#include "versions.cuh"

// The function, or one of its overloads, takes exactly these parameters and returns a status.
#define IS(function, ...) \
  static_assert(          \
      std::is_pointer_v<decltype(static_cast<Status<#function[2]> (*)(__VA_ARGS__)>(function))>)

namespace signatures {

// The third letter of a name tells the runtime from the driver.
template <char Third>
using Status = std::conditional_t<Third == 'd', cudaError_t, CUresult>;

// clang-format off
IS(cudaGetDriverEntryPoint, const char*, void**, unsigned long long, cudaDriverEntryPointQueryResult*);
IS(cudaLaunchKernelExC, const cudaLaunchConfig_t*, const void*, void**);
IS(cudaStreamCopyAttributes, cudaStream_t, cudaStream_t);
IS(cudaStreamGetAttribute, cudaStream_t, cudaLaunchAttributeID, cudaLaunchAttributeValue*);
IS(cudaStreamSetAttribute, cudaStream_t, cudaLaunchAttributeID, const cudaLaunchAttributeValue*);
IS(cudaGraphicsResourceSetMapFlags, cudaGraphicsResource_t, unsigned);
IS(cudaArrayGetInfo, cudaChannelFormatDesc*, cudaExtent*, unsigned*, cudaArray_t);
IS(cudaChooseDevice, int*, const cudaDeviceProp*);
IS(cudaCreateSurfaceObject, cudaSurfaceObject_t*, const cudaResourceDesc*);
IS(cudaCreateTextureObject, cudaTextureObject_t*, const cudaResourceDesc*, const cudaTextureDesc*, const cudaResourceViewDesc*);
IS(cudaDestroyExternalMemory, cudaExternalMemory_t);
IS(cudaDestroyExternalSemaphore, cudaExternalSemaphore_t);
IS(cudaDestroySurfaceObject, cudaSurfaceObject_t);
IS(cudaDestroyTextureObject, cudaTextureObject_t);
IS(cudaDeviceCanAccessPeer, int*, int, int);
IS(cudaDeviceDisablePeerAccess, int);
IS(cudaDeviceEnablePeerAccess, int, unsigned);
IS(cudaDeviceGetAttribute, int*, cudaDeviceAttr, int);
IS(cudaDeviceGetByPCIBusId, int*, const char*);
IS(cudaDeviceGetCacheConfig, cudaFuncCache*);
IS(cudaDeviceGetDefaultMemPool, cudaMemPool_t*, int);
IS(cudaDeviceGetGraphMemAttribute, int, cudaGraphMemAttributeType, void*);
IS(cudaDeviceGetLimit, size_t*, cudaLimit);
IS(cudaDeviceGetMemPool, cudaMemPool_t*, int);
IS(cudaDeviceGetP2PAttribute, int*, cudaDeviceP2PAttr, int, int);
IS(cudaDeviceGetPCIBusId, char*, int, int);
IS(cudaDeviceGetSharedMemConfig, cudaSharedMemConfig*);
IS(cudaDeviceGetStreamPriorityRange, int*, int*);
IS(cudaDeviceGraphMemTrim, int);
IS(cudaDeviceReset, void);
IS(cudaDeviceSetCacheConfig, cudaFuncCache);
IS(cudaDeviceSetGraphMemAttribute, int, cudaGraphMemAttributeType, void*);
IS(cudaDeviceSetLimit, cudaLimit, size_t);
IS(cudaDeviceSetMemPool, int, cudaMemPool_t);
IS(cudaDeviceSetSharedMemConfig, cudaSharedMemConfig);
IS(cudaDeviceSynchronize, void);
IS(cudaDriverGetVersion, int*);
IS(cudaEventCreate, cudaEvent_t*);
IS(cudaEventCreateWithFlags, cudaEvent_t*, unsigned);
IS(cudaEventDestroy, cudaEvent_t);
IS(cudaEventElapsedTime, float*, cudaEvent_t, cudaEvent_t);
IS(cudaEventQuery, cudaEvent_t);
IS(cudaEventRecord, cudaEvent_t, cudaStream_t);
IS(cudaEventRecordWithFlags, cudaEvent_t, cudaStream_t, unsigned);
IS(cudaEventSynchronize, cudaEvent_t);
IS(cudaExternalMemoryGetMappedBuffer, void**, cudaExternalMemory_t, const cudaExternalMemoryBufferDesc*);
IS(cudaExternalMemoryGetMappedMipmappedArray, cudaMipmappedArray_t*, cudaExternalMemory_t, const cudaExternalMemoryMipmappedArrayDesc*);
IS(cudaFree, void*);
IS(cudaFreeArray, cudaArray_t);
IS(cudaFreeAsync, void*, cudaStream_t);
IS(cudaFreeHost, void*);
IS(cudaFreeMipmappedArray, cudaMipmappedArray_t);
IS(cudaFuncGetAttributes, cudaFuncAttributes*, const void*);
IS(cudaFuncSetAttribute, const void*, cudaFuncAttribute, int);
IS(cudaFuncSetCacheConfig, const void*, cudaFuncCache);
IS(cudaFuncSetSharedMemConfig, const void*, cudaSharedMemConfig);
IS(cudaGetChannelDesc, cudaChannelFormatDesc*, cudaArray_const_t);
IS(cudaGetDevice, int*);
IS(cudaGetDeviceCount, int*);
IS(cudaGetDeviceFlags, unsigned*);
IS(cudaGetDeviceProperties, cudaDeviceProp*, int);
IS(cudaGetFuncBySymbol, cudaFunction_t*, const void*);
IS(cudaGetLastError, void);
IS(cudaGetMipmappedArrayLevel, cudaArray_t*, cudaMipmappedArray_const_t, unsigned);
IS(cudaGetSymbolAddress, void**, const void*);
IS(cudaGetSymbolSize, size_t*, const void*);
IS(cudaGetTextureObjectResourceDesc, cudaResourceDesc*, cudaTextureObject_t);
IS(cudaGetTextureObjectResourceViewDesc, cudaResourceViewDesc*, cudaTextureObject_t);
IS(cudaGetTextureObjectTextureDesc, cudaTextureDesc*, cudaTextureObject_t);
IS(cudaGraphAddChildGraphNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, cudaGraph_t);
IS(cudaGraphAddEmptyNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t);
IS(cudaGraphAddEventRecordNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, cudaEvent_t);
IS(cudaGraphAddEventWaitNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, cudaEvent_t);
IS(cudaGraphAddExternalSemaphoresSignalNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaExternalSemaphoreSignalNodeParams*);
IS(cudaGraphAddExternalSemaphoresWaitNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaExternalSemaphoreWaitNodeParams*);
IS(cudaGraphAddHostNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaHostNodeParams*);
IS(cudaGraphAddKernelNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaKernelNodeParams*);
IS(cudaGraphAddMemAllocNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, cudaMemAllocNodeParams*);
IS(cudaGraphAddMemcpyNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaMemcpy3DParms*);
IS(cudaGraphAddMemcpyNode1D, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, void*, const void*, size_t, cudaMemcpyKind);
IS(cudaGraphAddMemcpyNodeFromSymbol, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphAddMemcpyNodeToSymbol, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphAddMemFreeNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, void*);
IS(cudaGraphAddMemsetNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const cudaMemsetParams*);
IS(cudaGraphChildGraphNodeGetGraph, cudaGraphNode_t, cudaGraph_t*);
IS(cudaGraphClone, cudaGraph_t*, cudaGraph_t);
IS(cudaGraphCreate, cudaGraph_t*, unsigned);
IS(cudaGraphDebugDotPrint, cudaGraph_t, const char*, unsigned);
IS(cudaGraphDestroy, cudaGraph_t);
IS(cudaGraphDestroyNode, cudaGraphNode_t);
IS(cudaGraphEventRecordNodeGetEvent, cudaGraphNode_t, cudaEvent_t*);
IS(cudaGraphEventRecordNodeSetEvent, cudaGraphNode_t, cudaEvent_t);
IS(cudaGraphEventWaitNodeGetEvent, cudaGraphNode_t, cudaEvent_t*);
IS(cudaGraphEventWaitNodeSetEvent, cudaGraphNode_t, cudaEvent_t);
IS(cudaGraphExecChildGraphNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, cudaGraph_t);
IS(cudaGraphExecDestroy, cudaGraphExec_t);
IS(cudaGraphExecEventRecordNodeSetEvent, cudaGraphExec_t, cudaGraphNode_t, cudaEvent_t);
IS(cudaGraphExecEventWaitNodeSetEvent, cudaGraphExec_t, cudaGraphNode_t, cudaEvent_t);
IS(cudaGraphExecExternalSemaphoresSignalNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaExternalSemaphoreSignalNodeParams*);
IS(cudaGraphExecExternalSemaphoresWaitNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaExternalSemaphoreWaitNodeParams*);
IS(cudaGraphExecGetFlags, cudaGraphExec_t, unsigned long long*);
IS(cudaGraphExecHostNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaHostNodeParams*);
IS(cudaGraphExecKernelNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaKernelNodeParams*);
IS(cudaGraphExecMemcpyNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaMemcpy3DParms*);
IS(cudaGraphExecMemcpyNodeSetParams1D, cudaGraphExec_t, cudaGraphNode_t, void*, const void*, size_t, cudaMemcpyKind);
IS(cudaGraphExecMemcpyNodeSetParamsFromSymbol, cudaGraphExec_t, cudaGraphNode_t, void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphExecMemcpyNodeSetParamsToSymbol, cudaGraphExec_t, cudaGraphNode_t, const void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphExecMemsetNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, const cudaMemsetParams*);
IS(cudaGraphExecNodeSetParams, cudaGraphExec_t, cudaGraphNode_t, cudaGraphNodeParams*);
IS(cudaGraphExecUpdate, cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo*);
IS(cudaGraphExternalSemaphoresSignalNodeGetParams, cudaGraphNode_t, cudaExternalSemaphoreSignalNodeParams*);
IS(cudaGraphExternalSemaphoresSignalNodeSetParams, cudaGraphNode_t, const cudaExternalSemaphoreSignalNodeParams*);
IS(cudaGraphExternalSemaphoresWaitNodeGetParams, cudaGraphNode_t, cudaExternalSemaphoreWaitNodeParams*);
IS(cudaGraphExternalSemaphoresWaitNodeSetParams, cudaGraphNode_t, const cudaExternalSemaphoreWaitNodeParams*);
IS(cudaGraphGetNodes, cudaGraph_t, cudaGraphNode_t*, size_t*);
IS(cudaGraphGetRootNodes, cudaGraph_t, cudaGraphNode_t*, size_t*);
IS(cudaGraphHostNodeGetParams, cudaGraphNode_t, cudaHostNodeParams*);
IS(cudaGraphHostNodeSetParams, cudaGraphNode_t, const cudaHostNodeParams*);
IS(cudaGraphicsMapResources, int, cudaGraphicsResource_t*, cudaStream_t);
IS(cudaGraphicsResourceGetMappedPointer, void**, size_t*, cudaGraphicsResource_t);
IS(cudaGraphicsSubResourceGetMappedArray, cudaArray_t*, cudaGraphicsResource_t, unsigned, unsigned);
IS(cudaGraphicsUnmapResources, int, cudaGraphicsResource_t*, cudaStream_t);
IS(cudaGraphicsUnregisterResource, cudaGraphicsResource_t);
IS(cudaGraphInstantiate, cudaGraphExec_t*, cudaGraph_t, unsigned long long);
IS(cudaGraphInstantiateWithFlags, cudaGraphExec_t*, cudaGraph_t, unsigned long long);
IS(cudaGraphInstantiateWithParams, cudaGraphExec_t*, cudaGraph_t, cudaGraphInstantiateParams*);
IS(cudaGraphKernelNodeCopyAttributes, cudaGraphNode_t, cudaGraphNode_t);
IS(cudaGraphKernelNodeGetAttribute, cudaGraphNode_t, cudaLaunchAttributeID, cudaLaunchAttributeValue*);
IS(cudaGraphKernelNodeGetParams, cudaGraphNode_t, cudaKernelNodeParams*);
IS(cudaGraphKernelNodeSetAttribute, cudaGraphNode_t, cudaLaunchAttributeID, const cudaLaunchAttributeValue*);
IS(cudaGraphKernelNodeSetParams, cudaGraphNode_t, const cudaKernelNodeParams*);
IS(cudaGraphLaunch, cudaGraphExec_t, cudaStream_t);
IS(cudaGraphMemAllocNodeGetParams, cudaGraphNode_t, cudaMemAllocNodeParams*);
IS(cudaGraphMemcpyNodeGetParams, cudaGraphNode_t, cudaMemcpy3DParms*);
IS(cudaGraphMemcpyNodeSetParams, cudaGraphNode_t, const cudaMemcpy3DParms*);
IS(cudaGraphMemcpyNodeSetParams1D, cudaGraphNode_t, void*, const void*, size_t, cudaMemcpyKind);
IS(cudaGraphMemcpyNodeSetParamsFromSymbol, cudaGraphNode_t, void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphNode_t, const void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaGraphMemFreeNodeGetParams, cudaGraphNode_t, void*);
IS(cudaGraphMemsetNodeGetParams, cudaGraphNode_t, cudaMemsetParams*);
IS(cudaGraphMemsetNodeSetParams, cudaGraphNode_t, const cudaMemsetParams*);
IS(cudaGraphNodeFindInClone, cudaGraphNode_t*, cudaGraphNode_t, cudaGraph_t);
IS(cudaGraphNodeGetEnabled, cudaGraphExec_t, cudaGraphNode_t, unsigned*);
IS(cudaGraphNodeGetType, cudaGraphNode_t, cudaGraphNodeType*);
IS(cudaGraphNodeSetEnabled, cudaGraphExec_t, cudaGraphNode_t, unsigned);
IS(cudaGraphNodeSetParams, cudaGraphNode_t, cudaGraphNodeParams*);
IS(cudaGraphReleaseUserObject, cudaGraph_t, cudaUserObject_t, unsigned);
IS(cudaGraphRetainUserObject, cudaGraph_t, cudaUserObject_t, unsigned, unsigned);
IS(cudaGraphUpload, cudaGraphExec_t, cudaStream_t);
IS(cudaHostAlloc, void**, size_t, unsigned);
IS(cudaHostGetDevicePointer, void**, void*, unsigned);
IS(cudaHostGetFlags, unsigned*, void*);
IS(cudaHostRegister, void*, size_t, unsigned);
IS(cudaHostUnregister, void*);
IS(cudaImportExternalMemory, cudaExternalMemory_t*, const cudaExternalMemoryHandleDesc*);
IS(cudaImportExternalSemaphore, cudaExternalSemaphore_t*, const cudaExternalSemaphoreHandleDesc*);
IS(cudaIpcCloseMemHandle, void*);
IS(cudaIpcGetEventHandle, cudaIpcEventHandle_t*, cudaEvent_t);
IS(cudaIpcGetMemHandle, cudaIpcMemHandle_t*, void*);
IS(cudaIpcOpenEventHandle, cudaEvent_t*, cudaIpcEventHandle_t);
IS(cudaIpcOpenMemHandle, void**, cudaIpcMemHandle_t, unsigned);
IS(cudaLaunchCooperativeKernel, const void*, dim3, dim3, void**, size_t, cudaStream_t);
IS(cudaLaunchHostFunc, cudaStream_t, cudaHostFn_t, void*);
IS(cudaLaunchKernel, const void*, dim3, dim3, void**, size_t, cudaStream_t);
IS(cudaMalloc, void**, size_t);
IS(cudaMalloc3D, cudaPitchedPtr*, cudaExtent);
IS(cudaMalloc3DArray, cudaArray_t*, const cudaChannelFormatDesc*, cudaExtent, unsigned);
IS(cudaMallocArray, cudaArray_t*, const cudaChannelFormatDesc*, size_t, size_t, unsigned);
IS(cudaMallocAsync, void**, size_t, cudaStream_t);
IS(cudaMallocFromPoolAsync, void**, size_t, cudaMemPool_t, cudaStream_t);
IS(cudaMallocHost, void**, size_t);
IS(cudaMallocManaged, void**, size_t, unsigned);
IS(cudaMallocMipmappedArray, cudaMipmappedArray_t*, const cudaChannelFormatDesc*, cudaExtent, unsigned, unsigned);
IS(cudaMallocPitch, void**, size_t*, size_t, size_t);
IS(cudaMemcpy, void*, const void*, size_t, cudaMemcpyKind);
IS(cudaMemcpy2D, void*, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpy2DArrayToArray, cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpy2DAsync, void*, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemcpy2DFromArray, void*, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpy2DFromArrayAsync, void*, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemcpy2DToArray, cudaArray_t, size_t, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpy2DToArrayAsync, cudaArray_t, size_t, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemcpy3D, const cudaMemcpy3DParms*);
IS(cudaMemcpy3DAsync, const cudaMemcpy3DParms*, cudaStream_t);
IS(cudaMemcpyAsync, void*, const void*, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemcpyFromArray, void*, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpyFromSymbol, void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpyFromSymbolAsync, void*, const void*, size_t, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemcpyPeer, void*, int, const void*, int, size_t);
IS(cudaMemcpyPeerAsync, void*, int, const void*, int, size_t, cudaStream_t);
IS(cudaMemcpyToArray, cudaArray_t, size_t, size_t, const void*, size_t, cudaMemcpyKind);
IS(cudaMemcpyToSymbol, const void*, const void*, size_t, size_t, cudaMemcpyKind);
IS(cudaMemcpyToSymbolAsync, const void*, const void*, size_t, size_t, cudaMemcpyKind, cudaStream_t);
IS(cudaMemGetInfo, size_t*, size_t*);
IS(cudaMemPoolCreate, cudaMemPool_t*, const cudaMemPoolProps*);
IS(cudaMemPoolDestroy, cudaMemPool_t);
IS(cudaMemPoolExportPointer, cudaMemPoolPtrExportData*, void*);
IS(cudaMemPoolExportToShareableHandle, void*, cudaMemPool_t, cudaMemAllocationHandleType, unsigned);
IS(cudaMemPoolGetAccess, cudaMemAccessFlags*, cudaMemPool_t, cudaMemLocation*);
IS(cudaMemPoolGetAttribute, cudaMemPool_t, cudaMemPoolAttr, void*);
IS(cudaMemPoolImportFromShareableHandle, cudaMemPool_t*, void*, cudaMemAllocationHandleType, unsigned);
IS(cudaMemPoolImportPointer, void**, cudaMemPool_t, cudaMemPoolPtrExportData*);
IS(cudaMemPoolSetAccess, cudaMemPool_t, const cudaMemAccessDesc*, size_t);
IS(cudaMemPoolSetAttribute, cudaMemPool_t, cudaMemPoolAttr, void*);
IS(cudaMemPoolTrimTo, cudaMemPool_t, size_t);
IS(cudaMemRangeGetAttribute, void*, size_t, cudaMemRangeAttribute, const void*, size_t);
IS(cudaMemRangeGetAttributes, void**, size_t*, cudaMemRangeAttribute*, size_t, const void*, size_t);
IS(cudaMemset, void*, int, size_t);
IS(cudaMemset2D, void*, size_t, int, size_t, size_t);
IS(cudaMemset2DAsync, void*, size_t, int, size_t, size_t, cudaStream_t);
IS(cudaMemset3D, cudaPitchedPtr, int, cudaExtent);
IS(cudaMemset3DAsync, cudaPitchedPtr, int, cudaExtent, cudaStream_t);
IS(cudaMemsetAsync, void*, int, size_t, cudaStream_t);
IS(cudaOccupancyMaxActiveBlocksPerMultiprocessor, int*, const void*, int, size_t);
IS(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, int*, const void*, int, size_t, unsigned);
IS(cudaPeekAtLastError, void);
IS(cudaPointerGetAttributes, cudaPointerAttributes*, const void*);
IS(cudaRuntimeGetVersion, int*);
IS(cudaSetDevice, int);
IS(cudaSetDeviceFlags, unsigned);
IS(cudaSetValidDevices, int*, int);
IS(cudaSignalExternalSemaphoresAsync, const cudaExternalSemaphore_t*, const cudaExternalSemaphoreSignalParams*, unsigned, cudaStream_t);
IS(cudaStreamAddCallback, cudaStream_t, cudaStreamCallback_t, void*, unsigned);
IS(cudaStreamAttachMemAsync, cudaStream_t, void*, size_t, unsigned);
IS(cudaStreamBeginCapture, cudaStream_t, cudaStreamCaptureMode);
IS(cudaStreamBeginCaptureToGraph, cudaStream_t, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t, cudaStreamCaptureMode);
IS(cudaStreamCreate, cudaStream_t*);
IS(cudaStreamCreateWithFlags, cudaStream_t*, unsigned);
IS(cudaStreamCreateWithPriority, cudaStream_t*, unsigned, int);
IS(cudaStreamDestroy, cudaStream_t);
IS(cudaStreamEndCapture, cudaStream_t, cudaGraph_t*);
IS(cudaStreamGetDevice, cudaStream_t, int*);
IS(cudaStreamGetFlags, cudaStream_t, unsigned*);
IS(cudaStreamGetPriority, cudaStream_t, int*);
IS(cudaStreamIsCapturing, cudaStream_t, cudaStreamCaptureStatus*);
IS(cudaStreamQuery, cudaStream_t);
IS(cudaStreamSynchronize, cudaStream_t);
IS(cudaStreamWaitEvent, cudaStream_t, cudaEvent_t, unsigned);
IS(cudaThreadExchangeStreamCaptureMode, cudaStreamCaptureMode*);
IS(cudaUserObjectCreate, cudaUserObject_t*, void*, cudaHostFn_t, unsigned, unsigned);
IS(cudaUserObjectRelease, cudaUserObject_t, unsigned);
IS(cudaUserObjectRetain, cudaUserObject_t, unsigned);
IS(cudaWaitExternalSemaphoresAsync, const cudaExternalSemaphore_t*, const cudaExternalSemaphoreWaitParams*, unsigned, cudaStream_t);
IS(cuDeviceGetAttribute, int*, CUdevice_attribute, CUdevice);
IS(cuDriverGetVersion, int*);

#if HAS_CUDA_12_FORMS
IS(cudaGraphAddDependencies, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, size_t);
IS(cudaGraphAddNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, cudaGraphNodeParams*);
IS(cudaGraphGetEdges, cudaGraph_t, cudaGraphNode_t*, cudaGraphNode_t*, size_t*);
IS(cudaGraphNodeGetDependencies, cudaGraphNode_t, cudaGraphNode_t*, size_t*);
IS(cudaGraphNodeGetDependentNodes, cudaGraphNode_t, cudaGraphNode_t*, size_t*);
IS(cudaGraphRemoveDependencies, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, size_t);
IS(cudaMemAdvise, const void*, size_t, cudaMemoryAdvise, int);
IS(cudaMemPrefetchAsync, const void*, size_t, int, cudaStream_t);
IS(cudaStreamUpdateCaptureDependencies, cudaStream_t, cudaGraphNode_t*, size_t, unsigned);
IS(cudaThreadExit, void);
IS(cudaThreadGetCacheConfig, cudaFuncCache*);
IS(cudaThreadGetLimit, size_t*, cudaLimit);
IS(cudaThreadSetCacheConfig, cudaFuncCache);
IS(cudaThreadSetLimit, cudaLimit, size_t);
IS(cudaThreadSynchronize, void);
#endif

#if HAS_CUDA_12_FORMS && HAS_NEWEST_CALLS
IS(cudaMemcpy3DBatchAsync, size_t, cudaMemcpy3DBatchOp*, size_t*, unsigned long long, cudaStream_t);
IS(cudaMemcpyBatchAsync, void**, void**, size_t*, size_t, cudaMemcpyAttributes*, size_t*, size_t, size_t*, cudaStream_t);
#endif

#if HAS_CUDA_13_FORMS
IS(cudaGraphAddDependencies, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t);
IS(cudaGraphAddNode, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t, cudaGraphNodeParams*);
IS(cudaGraphGetEdges, cudaGraph_t, cudaGraphNode_t*, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphNodeGetDependencies, cudaGraphNode_t, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphNodeGetDependentNodes, cudaGraphNode_t, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphRemoveDependencies, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t);
IS(cudaMemAdvise, const void*, size_t, cudaMemoryAdvise, cudaMemLocation);
IS(cudaMemPrefetchAsync, const void*, size_t, cudaMemLocation, unsigned, cudaStream_t);
IS(cudaStreamGetCaptureInfo, cudaStream_t, cudaStreamCaptureStatus*, unsigned long long*, cudaGraph_t*, const cudaGraphNode_t**, const cudaGraphEdgeData**, size_t*);
IS(cudaStreamUpdateCaptureDependencies, cudaStream_t, cudaGraphNode_t*, const cudaGraphEdgeData*, size_t, unsigned);
#endif

#if HAS_CUDA_12_FORMS
IS(cudaEventElapsedTime_v2, float*, cudaEvent_t, cudaEvent_t);
IS(cudaGraphAddDependencies_v2, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t);
IS(cudaGraphAddNode_v2, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t, cudaGraphNodeParams*);
IS(cudaGraphGetEdges_v2, cudaGraph_t, cudaGraphNode_t*, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphNodeGetDependencies_v2, cudaGraphNode_t, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphNodeGetDependentNodes_v2, cudaGraphNode_t, cudaGraphNode_t*, cudaGraphEdgeData*, size_t*);
IS(cudaGraphRemoveDependencies_v2, cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, const cudaGraphEdgeData*, size_t);
IS(cudaStreamGetCaptureInfo_v3, cudaStream_t, cudaStreamCaptureStatus*, unsigned long long*, cudaGraph_t*, const cudaGraphNode_t**, const cudaGraphEdgeData**, size_t*);
IS(cudaStreamUpdateCaptureDependencies_v2, cudaStream_t, cudaGraphNode_t*, const cudaGraphEdgeData*, size_t, unsigned);
#endif

#if HAS_CUDA_13_FORMS && HAS_NEWEST_CALLS
IS(cudaMemcpy3DBatchAsync, size_t, cudaMemcpy3DBatchOp*, unsigned long long, cudaStream_t);
IS(cudaMemcpyBatchAsync, void* const*, const void* const*, const size_t*, size_t, cudaMemcpyAttributes*, size_t*, size_t, cudaStream_t);
#endif

#if HAS_NEWEST_CALLS
IS(cudaDeviceGetTexture1DLinearMaxWidth, size_t*, const cudaChannelFormatDesc*, int);
IS(cudaLibraryEnumerateKernels, cudaKernel_t*, unsigned, cudaLibrary_t);
IS(cudaLibraryGetKernel, cudaKernel_t*, cudaLibrary_t, const char*);
IS(cudaLibraryGetKernelCount, unsigned*, cudaLibrary_t);
IS(cudaLibraryLoadData, cudaLibrary_t*, const void*, cudaJitOption*, void**, unsigned, cudaLibraryOption*, void**, unsigned);
IS(cudaLibraryLoadFromFile, cudaLibrary_t*, const char*, cudaJitOption*, void**, unsigned, cudaLibraryOption*, void**, unsigned);
IS(cudaLibraryUnload, cudaLibrary_t);
IS(cudaMemcpy3DPeer, const cudaMemcpy3DPeerParms*);
IS(cudaMemcpy3DPeerAsync, const cudaMemcpy3DPeerParms*, cudaStream_t);
IS(cudaOccupancyAvailableDynamicSMemPerBlock, size_t*, const void*, int, int);
IS(cudaStreamGetId, cudaStream_t, unsigned long long*);
#endif
// clang-format on

static_assert(std::is_same_v<decltype(cudaGetErrorName), const char*(cudaError_t)>);
static_assert(std::is_same_v<decltype(cudaGetErrorString), const char*(cudaError_t)>);
static_assert(std::is_same_v<decltype(make_cudaExtent), cudaExtent(size_t, size_t, size_t)>);
static_assert(std::is_same_v<decltype(make_cudaPos), cudaPos(size_t, size_t, size_t)>);
static_assert(
    std::is_same_v<decltype(make_cudaPitchedPtr), cudaPitchedPtr(void*, size_t, size_t, size_t)>);

static_assert(std::is_same_v<CUevent, cudaEvent_t> && std::is_same_v<CUstream, cudaStream_t>);
static_assert(std::is_same_v<CUgraph, cudaGraph_t> && std::is_same_v<CUgraphNode, cudaGraphNode_t>);
static_assert(std::is_same_v<CUgraphExec, cudaGraphExec_t>);

}  // namespace signatures

#undef IS
