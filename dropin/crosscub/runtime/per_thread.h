// Per-thread default streams. HIP renames only some of its calls for them, and in the others a null
// stream would still be the legacy one.
#pragma once

#include "program.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

#ifndef HIP_API_PER_THREAD_DEFAULT_STREAM
static inline hipStream_t crosscub_detail_stream(hipStream_t stream) { return stream; }
#else
static inline hipStream_t crosscub_detail_stream(hipStream_t stream) {
  return stream == NULL ? hipStreamPerThread : stream;
}

#define CROSSCUB_DETAIL_PER_THREAD(name, parameters, arguments) \
  static inline hipError_t crosscub_detail_##name parameters {  \
    stream = crosscub_detail_stream(stream);                    \
    return name arguments;                                      \
  }

CROSSCUB_DETAIL_PER_THREAD(hipEventRecordWithFlags,
                           (hipEvent_t event, hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL),
                            unsigned flags CROSSCUB_DETAIL_DEFAULT(0)),
                           (event, stream, flags))
CROSSCUB_DETAIL_PER_THREAD(hipGraphUpload, (hipGraphExec_t executable, hipStream_t stream),
                           (executable, stream))
CROSSCUB_DETAIL_PER_THREAD(hipGraphicsMapResources,
                           (int count, hipGraphicsResource_t* resources,
                            hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (count, resources, stream))
CROSSCUB_DETAIL_PER_THREAD(hipGraphicsUnmapResources,
                           (int count, hipGraphicsResource_t* resources,
                            hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (count, resources, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMallocAsync, (void** memory, size_t bytes, hipStream_t stream),
                           (memory, bytes, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMallocFromPoolAsync,
                           (void** memory, size_t bytes, hipMemPool_t pool, hipStream_t stream),
                           (memory, bytes, pool, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMemPrefetchAsync,
                           (const void* memory, size_t bytes, int device,
                            hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (memory, bytes, device, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMemcpyPeerAsync,
                           (void* to, int to_device, const void* from, int from_device,
                            size_t bytes, hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (to, to_device, from, from_device, bytes, stream))
CROSSCUB_DETAIL_PER_THREAD(hipSignalExternalSemaphoresAsync,
                           (const hipExternalSemaphore_t* semaphores,
                            const hipExternalSemaphoreSignalParams* parameters, unsigned count,
                            hipStream_t stream),
                           (semaphores, parameters, count, stream))
CROSSCUB_DETAIL_PER_THREAD(hipStreamAttachMemAsync,
                           (hipStream_t stream, void* memory,
                            size_t bytes CROSSCUB_DETAIL_DEFAULT(0),
                            unsigned flags CROSSCUB_DETAIL_DEFAULT(hipMemAttachSingle)),
                           (stream, memory, bytes, flags))
CROSSCUB_DETAIL_PER_THREAD(hipStreamBeginCaptureToGraph,
                           (hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* nodes,
                            const hipGraphEdgeData* edges, size_t count, hipStreamCaptureMode mode),
                           (stream, graph, nodes, edges, count, mode))
CROSSCUB_DETAIL_PER_THREAD(hipStreamUpdateCaptureDependencies,
                           (hipStream_t stream, hipGraphNode_t* nodes, size_t count,
                            unsigned flags CROSSCUB_DETAIL_DEFAULT(0)),
                           (stream, nodes, count, flags))
CROSSCUB_DETAIL_PER_THREAD(hipWaitExternalSemaphoresAsync,
                           (const hipExternalSemaphore_t* semaphores,
                            const hipExternalSemaphoreWaitParams* parameters, unsigned count,
                            hipStream_t stream),
                           (semaphores, parameters, count, stream))

#define hipEventRecordWithFlags crosscub_detail_hipEventRecordWithFlags
#define hipGraphUpload crosscub_detail_hipGraphUpload
#define hipGraphicsMapResources crosscub_detail_hipGraphicsMapResources
#define hipGraphicsUnmapResources crosscub_detail_hipGraphicsUnmapResources
#define hipMallocAsync crosscub_detail_hipMallocAsync
#define hipMallocFromPoolAsync crosscub_detail_hipMallocFromPoolAsync
#define hipMemPrefetchAsync crosscub_detail_hipMemPrefetchAsync
#define hipMemcpyPeerAsync crosscub_detail_hipMemcpyPeerAsync
#define hipSignalExternalSemaphoresAsync crosscub_detail_hipSignalExternalSemaphoresAsync
#define hipStreamAttachMemAsync crosscub_detail_hipStreamAttachMemAsync
#define hipStreamBeginCaptureToGraph crosscub_detail_hipStreamBeginCaptureToGraph
#define hipStreamUpdateCaptureDependencies crosscub_detail_hipStreamUpdateCaptureDependencies
#define hipWaitExternalSemaphoresAsync crosscub_detail_hipWaitExternalSemaphoresAsync

#if HIP_VERSION >= 70100000
CROSSCUB_DETAIL_PER_THREAD(hipMemPrefetchAsync_v2,
                           (const void* memory, size_t bytes, hipMemLocation location,
                            unsigned flags, hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (memory, bytes, location, flags, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMemcpy3DBatchAsync,
                           (size_t count, hipMemcpy3DBatchOp* copies, size_t* failed,
                            unsigned long long flags,
                            hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (count, copies, failed, flags, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMemcpy3DPeerAsync,
                           (hipMemcpy3DPeerParms * copy,
                            hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (copy, stream))
CROSSCUB_DETAIL_PER_THREAD(hipMemcpyBatchAsync,
                           (void** to, void** from, size_t* sizes, size_t count,
                            hipMemcpyAttributes* attributes, size_t* starts, size_t runs,
                            size_t* failed, hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)),
                           (to, from, sizes, count, attributes, starts, runs, failed, stream))
CROSSCUB_DETAIL_PER_THREAD(hipStreamGetId, (hipStream_t stream, unsigned long long* id),
                           (stream, id))

#define hipMemPrefetchAsync_v2 crosscub_detail_hipMemPrefetchAsync_v2
#define hipMemcpy3DBatchAsync crosscub_detail_hipMemcpy3DBatchAsync
#define hipMemcpy3DPeerAsync crosscub_detail_hipMemcpy3DPeerAsync
#define hipMemcpyBatchAsync crosscub_detail_hipMemcpyBatchAsync
#define hipStreamGetId crosscub_detail_hipStreamGetId
#endif

#undef CROSSCUB_DETAIL_PER_THREAD

// A renamed call has lost its other forms, whether HIP renamed it or we did.
#ifdef __cplusplus

// A template, since clang launches kernels through the last plain function of this name.
template <class = void>
hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments) {
  return hipLaunchKernel(kernel, grid, block, arguments, 0);
}

template <class T>
static hipError_t hipMallocAsync(T** memory, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)memory, bytes, stream);
}

template <class T>
static hipError_t hipMallocFromPoolAsync(T** memory, size_t bytes, hipMemPool_t pool,
                                         hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)memory, bytes, pool, stream);
}

template <class T>
static hipError_t hipMallocAsync(T** memory, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync(memory, bytes, pool, stream);
}

template <class T>
hipError_t hipMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void*)&symbol, from, bytes, offset, kind);
}

template <class T>
hipError_t hipMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(to, (const void*)&symbol, bytes, offset, kind);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream = nullptr) {
  return hipMemcpyToSymbolAsync((const void*)&symbol, from, bytes, offset, kind, stream);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream = nullptr) {
  return hipMemcpyFromSymbolAsync(to, (const void*)&symbol, bytes, offset, kind, stream);
}

#endif
#endif

// NOLINTEND(modernize-use-nullptr)
