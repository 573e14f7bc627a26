// In a graph, ROCm 7.0 keeps a memset's value in memory that later launches overwrite, so the
// memset writes garbage. rocPRIM's radix sort, selection and partition queue memsets. On that
// runtime a kernel goes into the graph after each of them, and writes the right value.
#pragma once

#include <cstddef>

#include "hipcub_core/platform/default_stream.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline bool captured_memsets_are_wrong() {
  static const bool is_rocm_7_0 = [] {
    int version = 0;
    return hipRuntimeGetVersion(&version) == hipSuccess && version / 100'000 == 700;
  }();
  return is_rocm_7_0;
}

// Where a stream's capture stands.
struct CaptureEnd {
  hipGraph_t graph = nullptr;     // Null if the stream is not being captured.
  hipGraphNode_t node = nullptr;  // Null unless the next node will depend on exactly one.

  hipError_t read(hipStream_t stream) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    const hipGraphNode_t* last = nullptr;
    size_t count = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        hipStreamGetCaptureInfo_v2(stream, &status, nullptr, &graph, &last, &count));
    if (status != hipStreamCaptureStatusActive) graph = nullptr;
    node = graph != nullptr && count == 1 ? *last : nullptr;
    return hipSuccess;
  }
};

// Repeats the memset by a kernel, before `next`. Without that, the memset ends the capture so far.
template <bool PerThread>
hipError_t repeat_by_kernel(hipGraph_t graph, hipGraphNode_t memset_node, hipGraphNode_t next,
                            hipStream_t stream) {
  hipMemsetParams fill{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(hipGraphMemsetNodeGetParams(memset_node, &fill));
  auto value = static_cast<unsigned char>(fill.value);
  void* arguments[] = {static_cast<void*>(&fill.dst), &value, &fill.width};
  hipKernelNodeParams kernel{};
  kernel.func = reinterpret_cast<void*>(fill_bytes<PerThread>);
  kernel.gridDim = fill_blocks(fill.width);
  kernel.blockDim = kFillThreads;
  kernel.kernelParams = arguments;
  if (next == nullptr) {
    return hipLaunchKernel(kernel.func, kernel.gridDim, kernel.blockDim, arguments, 0, stream);
  }
  hipGraphNode_t added = nullptr;
  HIPCUB_DETAIL_RETURN_ON_ERROR(hipGraphAddKernelNode(&added, graph, &memset_node, 1, &kernel));
  HIPCUB_DETAIL_RETURN_ON_ERROR(hipGraphAddDependencies(graph, &added, &next, 1));
  return hipGraphRemoveDependencies(graph, &memset_node, &next, 1);
}

// Makes `call()`, a call of rocPRIM's with that storage, whose nodes form a chain.
template <class Call, bool PerThread = kPerThreadDefaultStream>
hipError_t with_right_memsets(const void* storage, hipStream_t stream, Call call) {
  stream = unambiguous<PerThread>(stream);
  const bool is_legacy = stream == nullptr || stream == hipStreamLegacy;  // It is never captured.
  CaptureEnd before;
  if (storage != nullptr && !is_legacy && captured_memsets_are_wrong()) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(before.read(stream));
  }
  HIPCUB_DETAIL_RETURN_ON_ERROR(call());
  if (before.graph == nullptr) return hipSuccess;

  CaptureEnd after;
  HIPCUB_DETAIL_RETURN_ON_ERROR(after.read(stream));
  for (hipGraphNode_t node = after.node, next = nullptr; node != nullptr && node != before.node;) {
    hipGraphNodeType type = hipGraphNodeTypeEmpty;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGraphNodeGetType(node, &type));
    if (type == hipGraphNodeTypeMemset) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(repeat_by_kernel<PerThread>(after.graph, node, next, stream));
    }
    hipGraphNode_t earlier[2] = {};
    size_t count = 2;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGraphNodeGetDependencies(node, earlier, &count));
    next = node;
    node = count == 1 ? earlier[0] : nullptr;
  }
  return hipSuccess;
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
