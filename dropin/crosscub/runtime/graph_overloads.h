// The forms of CUDA's calls for graphs that HIP's calls of the same name lack.
#pragma once

#include "last_error.h"
#include "per_thread.h"

#ifdef __cplusplus

// CUDA 12's forms. HIP's are those of CUDA 11.

inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                      unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

struct cudaGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;  // HIP does not report it.
};

static inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                            cudaGraphExecUpdateResultInfo* info) {
  if (info == nullptr) return crosscub_detail_set_last_error(hipErrorInvalidValue);
  *info = {};
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status) {
  unsigned long long id = 0;
  return hipStreamGetCaptureInfo(stream, status, &id);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                          unsigned long long* id, hipGraph_t* graph,
                                          const hipGraphNode_t** dependencies = nullptr,
                                          size_t* count = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
// HIP's renamed call has no default arguments.
inline hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                             unsigned long long* id = nullptr,
                                             hipGraph_t* graph = nullptr,
                                             const hipGraphNode_t** dependencies = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, nullptr);
}
#endif

inline hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

inline hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                  const hipMemcpy3DParms* copy) {
  return hipGraphExecMemcpyNodeSetParams(executable, node, const_cast<hipMemcpy3DParms*>(copy));
}

// A variable stands for itself, also if it is a pointer.

template <class T>
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies, size_t count,
                                         const T& symbol, const void* from, size_t bytes,
                                         size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, count, (const void*)&symbol, from,
                                       bytes, offset, kind);
}

template <class T>
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* dependencies, size_t count,
                                           void* to, const T& symbol, size_t bytes, size_t offset,
                                           hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, count, to, (const void*)&symbol,
                                         bytes, offset, kind);
}

template <class T>
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const T& symbol,
                                               const void* from, size_t bytes, size_t offset,
                                               hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, (const void*)&symbol, from, bytes, offset, kind);
}

template <class T>
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* to, const T& symbol,
                                                 size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, to, (const void*)&symbol, bytes, offset, kind);
}

template <class T>
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                   const T& symbol, const void* from, size_t bytes,
                                                   size_t offset, hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, (const void*)&symbol, from,
                                                 bytes, offset, kind);
}

template <class T>
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                     void* to, const T& symbol, size_t bytes,
                                                     size_t offset, hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, to, (const void*)&symbol,
                                                   bytes, offset, kind);
}

// The graph deletes the object.
template <class T>
hipError_t hipUserObjectCreate(hipUserObject_t* handle, T* object, unsigned references,
                               unsigned flags) {
  return hipUserObjectCreate(
      handle, object, [](void* own) { delete static_cast<T*>(own); }, references, flags);
}

// CUDA 13's forms, which have data for each edge. That data only lets a node start early, so every
// edge here is an ordinary one, whose data is all zeros.

static inline hipError_t crosscub_detail_ordinary_edges(hipError_t error, hipGraphEdgeData* edges,
                                                        const size_t* count) {
  if (error == hipSuccess && edges != nullptr) memset(edges, 0, *count * sizeof(*edges));
  return error;
}

static inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from,
                                          hipGraphNode_t* to, hipGraphEdgeData* edges,
                                          size_t* count) {
  return crosscub_detail_ordinary_edges(hipGraphGetEdges(graph, from, to, count),
                                        from == nullptr ? nullptr : edges, count);
}

static inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                     hipGraphEdgeData* edges, size_t* count) {
  return crosscub_detail_ordinary_edges(hipGraphNodeGetDependencies(node, nodes, count),
                                        nodes == nullptr ? nullptr : edges, count);
}

static inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                       hipGraphEdgeData* edges, size_t* count) {
  return crosscub_detail_ordinary_edges(hipGraphNodeGetDependentNodes(node, nodes, count),
                                        nodes == nullptr ? nullptr : edges, count);
}

inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                          const hipGraphNode_t* to,
                                          const hipGraphEdgeData* /*edges*/, size_t count) {
  return hipGraphAddDependencies(graph, from, to, count);
}

inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                             const hipGraphNode_t* to,
                                             const hipGraphEdgeData* /*edges*/, size_t count) {
  return hipGraphRemoveDependencies(graph, from, to, count);
}

inline hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph,
                                  const hipGraphNode_t* dependencies,
                                  const hipGraphEdgeData* /*edges*/, size_t count,
                                  hipGraphNodeParams* parameters) {
  return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

// A template, so that a literal count of 0 is not taken for null edges.
template <class = void>
static hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* nodes,
                                                     const hipGraphEdgeData* /*edges*/,
                                                     size_t count, unsigned flags = 0) {
  return hipStreamUpdateCaptureDependencies(stream, nodes, count, flags);
}

// The edges' data lasts until the thread next asks for it.
static inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                                 unsigned long long* id, hipGraph_t* graph,
                                                 const hipGraphNode_t** dependencies,
                                                 const hipGraphEdgeData** edges, size_t* count) {
  struct Zeros {
    hipGraphEdgeData* edges;
    ~Zeros() { delete[] edges; }
  };
  static thread_local Zeros zeros;
  size_t own_count = 0;
  if (count == nullptr && dependencies != nullptr) count = &own_count;
  const hipError_t error =
      hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
  if (error != hipSuccess || edges == nullptr || count == nullptr ||
      *status != hipStreamCaptureStatusActive)
    return error;
  hipGraphEdgeData* const fresh = new hipGraphEdgeData[*count]();
  delete[] zeros.edges;
  *edges = zeros.edges = fresh;
  return hipSuccess;
}

#endif
