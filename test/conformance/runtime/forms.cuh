// The runtime's default arguments and C++ overloads. These functions are compiled and never called.
#pragma once

#include "versions.cuh"

namespace forms {

template <class T>
T a();

inline void default_arguments() {
  cudaEventRecord(a<cudaEvent_t>());
  cudaEventRecordWithFlags(a<cudaEvent_t>());
  cudaGraphicsMapResources(a<int>(), a<cudaGraphicsResource_t*>());
  cudaGraphicsUnmapResources(a<int>(), a<cudaGraphicsResource_t*>());
  cudaGraphInstantiate(a<cudaGraphExec_t*>(), a<cudaGraph_t>());
  cudaGraphInstantiateWithFlags(a<cudaGraphExec_t*>(), a<cudaGraph_t>());
  cudaGraphReleaseUserObject(a<cudaGraph_t>(), a<cudaUserObject_t>());
  cudaGraphRetainUserObject(a<cudaGraph_t>(), a<cudaUserObject_t>());
  cudaMalloc3DArray(a<cudaArray_t*>(), a<const cudaChannelFormatDesc*>(), a<cudaExtent>());
  cudaMallocArray(a<cudaArray_t*>(), a<const cudaChannelFormatDesc*>(), a<size_t>());
  cudaMallocManaged(a<void**>(), a<size_t>());
  cudaMallocMipmappedArray(a<cudaMipmappedArray_t*>(), a<const cudaChannelFormatDesc*>(),
                           a<cudaExtent>(), a<unsigned>());
  cudaMemcpy2DArrayToArray(a<cudaArray_t>(), a<size_t>(), a<size_t>(), a<cudaArray_const_t>(),
                           a<size_t>(), a<size_t>(), a<size_t>(), a<size_t>());
  cudaMemcpy2DAsync(a<void*>(), a<size_t>(), a<const void*>(), a<size_t>(), a<size_t>(),
                    a<size_t>(), a<cudaMemcpyKind>());
  cudaMemcpy2DFromArrayAsync(a<void*>(), a<size_t>(), a<cudaArray_const_t>(), a<size_t>(),
                             a<size_t>(), a<size_t>(), a<size_t>(), a<cudaMemcpyKind>());
  cudaMemcpy2DToArrayAsync(a<cudaArray_t>(), a<size_t>(), a<size_t>(), a<const void*>(),
                           a<size_t>(), a<size_t>(), a<size_t>(), a<cudaMemcpyKind>());
  cudaMemcpy3DAsync(a<const cudaMemcpy3DParms*>());
  cudaMemcpyAsync(a<void*>(), a<const void*>(), a<size_t>(), a<cudaMemcpyKind>());
  cudaMemcpyFromSymbol(a<void*>(), a<const void*>(), a<size_t>());
  cudaMemcpyFromSymbolAsync(a<void*>(), a<const void*>(), a<size_t>(), a<size_t>(),
                            a<cudaMemcpyKind>());
  cudaMemcpyPeerAsync(a<void*>(), a<int>(), a<const void*>(), a<int>(), a<size_t>());
  cudaMemcpyToSymbol(a<const void*>(), a<const void*>(), a<size_t>());
  cudaMemcpyToSymbolAsync(a<const void*>(), a<const void*>(), a<size_t>(), a<size_t>(),
                          a<cudaMemcpyKind>());
  cudaMemset2DAsync(a<void*>(), a<size_t>(), a<int>(), a<size_t>(), a<size_t>());
  cudaMemset3DAsync(a<cudaPitchedPtr>(), a<int>(), a<cudaExtent>());
  cudaMemsetAsync(a<void*>(), a<int>(), a<size_t>());
  cudaSignalExternalSemaphoresAsync(a<const cudaExternalSemaphore_t*>(),
                                    a<const cudaExternalSemaphoreSignalParams*>(), a<unsigned>());
  cudaStreamAttachMemAsync(a<cudaStream_t>(), a<void*>());
  cudaStreamWaitEvent(a<cudaStream_t>(), a<cudaEvent_t>());
  cudaUserObjectRelease(a<cudaUserObject_t>());
  cudaUserObjectRetain(a<cudaUserObject_t>());
  cudaWaitExternalSemaphoresAsync(a<const cudaExternalSemaphore_t*>(),
                                  a<const cudaExternalSemaphoreWaitParams*>(), a<unsigned>());
#if HAS_CUDA_12_FORMS
  cudaMemPrefetchAsync(a<const void*>(), a<size_t>(), a<int>());
  cudaStreamUpdateCaptureDependencies(a<cudaStream_t>(), a<cudaGraphNode_t*>(), a<size_t>());
#endif
#if HAS_CUDA_13_FORMS
  cudaMemPrefetchAsync(a<const void*>(), a<size_t>(), a<cudaMemLocation>(), a<unsigned>());
  cudaStreamGetCaptureInfo(a<cudaStream_t>(), a<cudaStreamCaptureStatus*>());
  cudaStreamUpdateCaptureDependencies(a<cudaStream_t>(), a<cudaGraphNode_t*>(),
                                      a<const cudaGraphEdgeData*>(), a<size_t>());
#endif
#if HAS_NEWEST_CALLS
  cudaGetDriverEntryPoint(a<const char*>(), a<void**>(), a<unsigned long long>());
  cudaMemcpy3DPeerAsync(a<const cudaMemcpy3DPeerParms*>());
#endif
}

using Kernel = void (*)(int*, float);

inline void kernels_without_a_cast(Kernel kernel, void** arguments, cudaStream_t stream,
                                   int* count) {
  cudaFuncGetAttributes(a<cudaFuncAttributes*>(), kernel);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 0);
  cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferL1);
  cudaFuncSetSharedMemConfig(kernel, cudaSharedMemBankSizeDefault);
  cudaLaunchKernel(kernel, 1, 1, arguments);
  cudaLaunchKernel(a<void*>(), 1, 1, arguments);
  cudaLaunchKernel(a<const void*>(), 1, 1, arguments, 0);
  cudaLaunchCooperativeKernel(kernel, 1, 1, arguments);
  cudaLaunchCooperativeKernel(kernel, 1, 1, arguments, 0, stream);
  cudaLaunchCooperativeKernel(a<void*>(), 1, 1, arguments, a<size_t>(), stream);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(count, kernel, 32, 0);
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(count, kernel, 32, 0, 0);
  cudaOccupancyMaxPotentialBlockSize(count, count, kernel);
  cudaOccupancyMaxPotentialBlockSize(count, count, kernel, 0, a<size_t>());
  cudaOccupancyMaxPotentialBlockSizeWithFlags(count, count, kernel);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(count, count, kernel, a<size_t (*)(int)>());
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(count, count, kernel,
                                                          a<size_t (*)(int)>());
#if HAS_NEWEST_CALLS
  cudaLaunchKernelEx(a<const cudaLaunchConfig_t*>(), kernel, count, 1);
  cudaOccupancyAvailableDynamicSMemPerBlock(a<size_t*>(), kernel, 1, 32);
#endif
}

inline void typed_pointers(int** out, const int** constant, cudaStream_t stream,
                           cudaMemPool_t pool) {
  cudaMalloc(out, 4);
  cudaMalloc(constant, 4);
  cudaMallocAsync(out, 4, stream);
  cudaMallocAsync(out, 4, pool, stream);
  cudaMallocAsync(a<void**>(), 4, pool, stream);
  cudaMallocFromPoolAsync(out, 4, pool, stream);
  cudaMallocHost(out, 4);
  cudaMallocHost(out, 4, cudaHostAllocMapped);
  cudaMallocHost(a<void**>(), 4, cudaHostAllocMapped);
  cudaMallocManaged(out, 4);
  cudaMallocManaged(constant, 4, cudaMemAttachHost);
  cudaMallocPitch(out, a<size_t*>(), 4, 4);
  cudaHostAlloc(out, 4, 0);
  cudaHostGetDevicePointer(out, *out, 0);
  cudaMemAdvise(*out, 4, cudaMemAdviseSetReadMostly, a<cudaMemLocation>());
  cudaMemPrefetchAsync(*out, 4, a<cudaMemLocation>(), 0);
  cudaStreamAttachMemAsync(stream, *out);
  cudaUserObjectCreate(a<cudaUserObject_t*>(), *out, 1, cudaUserObjectNoDestructorSync);
  cudaUserObjectCreate(a<cudaUserObject_t*>(), *out, 1, 1U);
#if HAS_NEWEST_CALLS && HAS_CUDA_12_FORMS
  cudaMemcpyBatchAsync(out, out, a<size_t*>(), 1, a<cudaMemcpyAttributes>(), a<size_t*>(), stream);
#endif
#if HAS_NEWEST_CALLS && HAS_CUDA_13_FORMS
  cudaMemcpyBatchAsync(out, constant, a<size_t*>(), 1, a<cudaMemcpyAttributes>(), stream);
  cudaMemcpyBatchAsync(out, constant, a<size_t*>(), 1, a<cudaMemcpyAttributes*>(), a<size_t*>(), 1,
                       stream);
#endif
}

inline void symbols(int& symbol, void* host, cudaGraph_t graph, cudaGraphNode_t node,
                    cudaGraphExec_t executable) {
  cudaGetSymbolAddress(&host, symbol);
  cudaGetSymbolSize(a<size_t*>(), symbol);
  cudaMemcpyToSymbol(symbol, host, 4);
  cudaMemcpyFromSymbol(host, symbol, 4);
  cudaMemcpyToSymbolAsync(symbol, host, 4);
  cudaMemcpyFromSymbolAsync(host, symbol, 4);
  cudaMemcpyToSymbolAsync(symbol, host, 4, 0, cudaMemcpyDefault);
  cudaMemcpyFromSymbolAsync(host, symbol, 4, 0, cudaMemcpyDefault);
  cudaGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, symbol, host, 4, 0, cudaMemcpyDefault);
  cudaGraphAddMemcpyNodeFromSymbol(&node, graph, nullptr, 0, host, symbol, 4, 0, cudaMemcpyDefault);
  cudaGraphMemcpyNodeSetParamsToSymbol(node, symbol, host, 4, 0, cudaMemcpyDefault);
  cudaGraphMemcpyNodeSetParamsFromSymbol(node, host, symbol, 4, 0, cudaMemcpyDefault);
  cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, node, symbol, host, 4, 0, cudaMemcpyDefault);
  cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, host, symbol, 4, 0,
                                             cudaMemcpyDefault);
}

inline void older_forms(cudaGraph_t graph, cudaGraphNode_t node, cudaGraphExec_t executable) {
  cudaEventCreate(a<cudaEvent_t*>(), cudaEventDisableTiming);
  cudaGraphInstantiate(&executable, graph, &node, nullptr, 0);
  cudaGraphExecUpdate(executable, graph, &node, a<cudaGraphExecUpdateResult*>());
  a<cudaChannelFormatDesc&>() = cudaCreateChannelDesc<float>();
  a<cudaChannelFormatDesc&>() = cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindSigned);
}

}  // namespace forms
