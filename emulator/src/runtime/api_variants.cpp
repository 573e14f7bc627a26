// Other forms of calls that the rest of this folder has.
#include <hip/hip_version.h>

#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData,
                                unsigned flags) {
  return api_call([&](Runtime& runtime) {
    if (callback == nullptr || flags != 0) return hipErrorInvalidValue;
    // Unlike hipLaunchHostFunc, it cannot be captured.
    const Stream* queue = runtime.streams.find(stream);
    if (queue != nullptr && queue->point.is_active()) return runtime.streams.synchronize(stream);
    return runtime.streams.submit(stream,
                                  host_task([=] { callback(stream, hipSuccess, userData); }), {});
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus,
                                   unsigned long long* pId) {
  return hipStreamGetCaptureInfo_v2(stream, pCaptureStatus, pId, nullptr, nullptr, nullptr);
}

// Tasks are opaque, so only their number can tell that the topology has changed.
hipError_t hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph,
                              hipGraphNode_t* hErrorNode_out,
                              hipGraphExecUpdateResult* updateResult_out) {
  return api_call([&](Runtime& runtime) {
    ExecutableGraph* executable = runtime.executable_graphs.find(hGraphExec);
    const Graph* graph = runtime.graphs.find(hGraph);
    if (executable == nullptr || graph == nullptr || updateResult_out == nullptr) {
      return hipErrorInvalidValue;
    }
    if (const hipError_t error = answer(hErrorNode_out, nullptr)) return error;
    if (executable->tasks.size() != graph->nodes.size()) {
      *updateResult_out = hipGraphExecUpdateErrorTopologyChanged;
      return hipErrorGraphExecUpdateFailure;
    }
    *executable = ExecutableGraph(*graph);
    return answer(updateResult_out, hipGraphExecUpdateSuccess);
  });
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  if (flags != hipEventRecordDefault) return note_status(hipErrorNotSupported);
  return hipEventRecord(event, stream);
}

#if HIP_VERSION_MAJOR >= 7
// Of the attributes, only a cooperative launch would change what a kernel may do.
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* fPtr, void** args) {
  if (config == nullptr || (config->numAttrs != 0 && config->attrs == nullptr)) {
    return note_status(hipErrorInvalidValue);
  }
  for (unsigned i = 0; i < config->numAttrs; ++i) {
    const hipLaunchAttribute& attribute = config->attrs[i];
    if (attribute.id == hipLaunchAttributeCooperative && attribute.val.cooperative != 0) {
      return note_status(hipErrorNotSupported);
    }
  }
  return hipLaunchKernel(fPtr, config->gridDim, config->blockDim, args, config->dynamicSmemBytes,
                         config->stream);
}

static int device_at(const hipMemLocation& location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

hipError_t hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location,
                                  unsigned flags, hipStream_t stream) {
  if (flags != 0 || location.type == hipMemLocationTypeInvalid) {
    return note_status(hipErrorInvalidValue);
  }
  return hipMemPrefetchAsync(dev_ptr, count, device_at(location), stream);
}

hipError_t hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice,
                           hipMemLocation location) {
  if (location.type == hipMemLocationTypeInvalid) return note_status(hipErrorInvalidValue);
  return hipMemAdvise(dev_ptr, count, advice, device_at(location));
}

// Every source is read in stream order, so the attributes change nothing.
hipError_t hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count,
                               hipMemcpyAttributes* /*attrs*/, size_t* /*attrsIdxs*/,
                               size_t /*numAttrs*/, size_t* failIdx, hipStream_t stream) {
  if (dsts == nullptr || srcs == nullptr || sizes == nullptr || failIdx == nullptr) {
    return note_status(hipErrorInvalidValue);
  }
  for (*failIdx = 0; *failIdx < count; ++*failIdx) {
    const size_t i = *failIdx;
    const hipError_t error = hipMemcpyAsync(dsts[i], srcs[i], sizes[i], hipMemcpyDefault, stream);
    if (error != hipSuccess) return error;
  }
  *failIdx = SIZE_MAX;
  return note_status(hipSuccess);
}
#endif

// A hint about managed memory, as a prefetch is. A length of 0 means the whole allocation.
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length,
                                   unsigned /*flags*/) {
  return hipMemPrefetchAsync(dev_ptr, length, current_device(), stream);
}
