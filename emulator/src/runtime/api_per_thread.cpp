// The calls of a unit with per-thread default streams. Each is the plain call, with another meaning
// of the null stream.
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

template <class Call>
hipError_t per_thread(Call call) {
  const bool outer = std::exchange(is_null_stream_per_thread(), true);
  const hipError_t error = call();
  is_null_stream_per_thread() = outer;
  return error;
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

// HIP's header does this for its other functions.
#pragma GCC visibility push(default)

hipError_t hipMemcpy_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  return per_thread([&] { return hipMemcpy(dst, src, sizeBytes, kind); });
}

hipError_t hipMemcpyToSymbol_spt(const void* symbol, const void* src, size_t sizeBytes,
                                 size_t offset, hipMemcpyKind kind) {
  return per_thread([&] { return hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind); });
}

hipError_t hipMemcpyFromSymbol_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset,
                                   hipMemcpyKind kind) {
  return per_thread([&] { return hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind); });
}

hipError_t hipMemcpy2D_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                           size_t height, hipMemcpyKind kind) {
  return per_thread([&] { return hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind); });
}

hipError_t hipMemcpy3D_spt(const hipMemcpy3DParms* p) {
  return per_thread([&] { return hipMemcpy3D(p); });
}

hipError_t hipMemset_spt(void* dst, int value, size_t sizeBytes) {
  return per_thread([&] { return hipMemset(dst, value, sizeBytes); });
}

hipError_t hipMemsetAsync_spt(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  return per_thread([&] { return hipMemsetAsync(dst, value, sizeBytes, stream); });
}

hipError_t hipMemset2D_spt(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return per_thread([&] { return hipMemset2D(dst, pitch, value, width, height); });
}

hipError_t hipMemset2DAsync_spt(void* dst, size_t pitch, int value, size_t width, size_t height,
                                hipStream_t stream) {
  return per_thread([&] { return hipMemset2DAsync(dst, pitch, value, width, height, stream); });
}

hipError_t hipMemset3DAsync_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent,
                                hipStream_t stream) {
  return per_thread([&] { return hipMemset3DAsync(pitchedDevPtr, value, extent, stream); });
}

hipError_t hipMemset3D_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  return per_thread([&] { return hipMemset3D(pitchedDevPtr, value, extent); });
}

hipError_t hipMemcpyAsync_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind,
                              hipStream_t stream) {
  return per_thread([&] { return hipMemcpyAsync(dst, src, sizeBytes, kind, stream); });
}

hipError_t hipMemcpy3DAsync_spt(const hipMemcpy3DParms* p, hipStream_t stream) {
  return per_thread([&] { return hipMemcpy3DAsync(p, stream); });
}

hipError_t hipMemcpy2DAsync_spt(void* dst, size_t dpitch, const void* src, size_t spitch,
                                size_t width, size_t height, hipMemcpyKind kind,
                                hipStream_t stream) {
  return per_thread(
      [&] { return hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream); });
}

hipError_t hipMemcpyFromSymbolAsync_spt(void* dst, const void* symbol, size_t sizeBytes,
                                        size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  return per_thread(
      [&] { return hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream); });
}

hipError_t hipMemcpyToSymbolAsync_spt(const void* symbol, const void* src, size_t sizeBytes,
                                      size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  return per_thread(
      [&] { return hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream); });
}

hipError_t hipStreamQuery_spt(hipStream_t stream) {
  return per_thread([&] { return hipStreamQuery(stream); });
}

hipError_t hipStreamSynchronize_spt(hipStream_t stream) {
  return per_thread([&] { return hipStreamSynchronize(stream); });
}

hipError_t hipStreamGetPriority_spt(hipStream_t stream, int* priority) {
  return per_thread([&] { return hipStreamGetPriority(stream, priority); });
}

hipError_t hipStreamWaitEvent_spt(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return per_thread([&] { return hipStreamWaitEvent(stream, event, flags); });
}

hipError_t hipStreamGetFlags_spt(hipStream_t stream, unsigned* flags) {
  return per_thread([&] { return hipStreamGetFlags(stream, flags); });
}

hipError_t hipStreamAddCallback_spt(hipStream_t stream, hipStreamCallback_t callback,
                                    void* userData, unsigned flags) {
  return per_thread([&] { return hipStreamAddCallback(stream, callback, userData, flags); });
}

hipError_t hipEventRecord_spt(hipEvent_t event, hipStream_t stream) {
  return per_thread([&] { return hipEventRecord(event, stream); });
}

hipError_t hipLaunchCooperativeKernel_spt(const void* f, dim3 gridDim, dim3 blockDim,
                                          void** kernelParams, uint32_t sharedMemBytes,
                                          hipStream_t hStream) {
  return per_thread([&] {
    return hipLaunchCooperativeKernel(f, gridDim, blockDim, kernelParams, sharedMemBytes, hStream);
  });
}

hipError_t hipLaunchKernel_spt(const void* function_address, dim3 numBlocks, dim3 dimBlocks,
                               void** args, size_t sharedMemBytes, hipStream_t stream) {
  return per_thread([&] {
    return hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream);
  });
}

hipError_t hipGraphLaunch_spt(hipGraphExec_t graphExec, hipStream_t stream) {
  return per_thread([&] { return hipGraphLaunch(graphExec, stream); });
}

hipError_t hipStreamBeginCapture_spt(hipStream_t stream, hipStreamCaptureMode mode) {
  return per_thread([&] { return hipStreamBeginCapture(stream, mode); });
}

hipError_t hipStreamEndCapture_spt(hipStream_t stream, hipGraph_t* pGraph) {
  return per_thread([&] { return hipStreamEndCapture(stream, pGraph); });
}

hipError_t hipStreamIsCapturing_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  return per_thread([&] { return hipStreamIsCapturing(stream, pCaptureStatus); });
}

hipError_t hipStreamGetCaptureInfo_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus,
                                       unsigned long long* pId) {
  return per_thread([&] { return hipStreamGetCaptureInfo(stream, pCaptureStatus, pId); });
}

hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t stream,
                                          hipStreamCaptureStatus* captureStatus_out,
                                          unsigned long long* id_out, hipGraph_t* graph_out,
                                          const hipGraphNode_t** dependencies_out,
                                          size_t* numDependencies_out) {
  return per_thread([&] {
    return hipStreamGetCaptureInfo_v2(stream, captureStatus_out, id_out, graph_out,
                                      dependencies_out, numDependencies_out);
  });
}

hipError_t hipLaunchHostFunc_spt(hipStream_t stream, hipHostFn_t fn, void* userData) {
  return per_thread([&] { return hipLaunchHostFunc(stream, fn, userData); });
}

#pragma GCC visibility pop
