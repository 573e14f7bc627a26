// Capturing and launching graphs.
#include <algorithm>
#include <utility>

#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return api_call([&](Runtime& runtime) { return runtime.streams.begin_capture(stream, mode); });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  return api_call([&](Runtime& runtime) {
    if (pGraph == nullptr) return hipErrorInvalidValue;
    *pGraph = nullptr;
    return runtime.streams.end_capture(stream, *pGraph);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  if (mode == nullptr || !is_capture_mode(*mode)) return note_status(hipErrorInvalidValue);
  std::swap(*mode, thread_capture_mode());
  return note_status(hipSuccess);
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out,
                                      unsigned long long* id_out, hipGraph_t* graph_out,
                                      const hipGraphNode_t** dependencies_out,
                                      size_t* numDependencies_out) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = hipStreamIsCapturing(stream, captureStatus_out)) return error;
    if (*captureStatus_out != hipStreamCaptureStatusActive) return hipSuccess;
    const CapturePoint& point = runtime.streams.find(stream)->point;
    if (id_out != nullptr) *id_out = address_of(point.capture->graph);
    if (graph_out != nullptr) *graph_out = point.capture->graph;
    if (dependencies_out != nullptr) {
      *dependencies_out = reinterpret_cast<const hipGraphNode_t*>(point.last_nodes.data());
    }
    if (numDependencies_out != nullptr) *numDependencies_out = point.last_nodes.size();
    return hipSuccess;
  });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph,
                                        unsigned long long /*flags*/) {
  return api_call([&](Runtime& runtime) {
    Graph* found = runtime.graphs.find(graph);
    if (found == nullptr || pGraphExec == nullptr) return hipErrorInvalidValue;
    const auto allocates = [](const auto& node) {
      const hipGraphNodeType type = node->description.type;
      return type == hipGraphNodeTypeMemAlloc || type == hipGraphNodeTypeMemFree;
    };
    if (std::exchange(found->was_instantiated, true) &&
        std::any_of(found->nodes.begin(), found->nodes.end(), allocates)) {
      return hipErrorNotSupported;
    }
    return answer(pGraphExec, runtime.executable_graphs.add(ExecutableGraph(*found)));
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph,
                               hipGraphNode_t* /*pErrorNode*/, char* /*pLogBuffer*/,
                               size_t /*bufferSize*/) {
  return hipGraphInstantiateWithFlags(pGraphExec, graph, 0);
}

hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    const ExecutableGraph* found = runtime.executable_graphs.find(graphExec);
    if (found == nullptr) return hipErrorInvalidValue;
    Task whole{[graph = *found] {
      for (const Task& task : graph.tasks) task.run();
    }};
    for (const Task& task : found->tasks) {
      whole.writes |= task.writes;
      whole.calls_host |= task.calls_host;
      whole.results.insert(whole.results.end(), task.results.begin(), task.results.end());
    }
    return runtime.streams.submit(stream, std::move(whole), {hipGraphNodeTypeGraph});
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api_call([&](Runtime& runtime) {
    if (runtime.streams.is_being_captured(graph)) return hipErrorIllegalState;
    return runtime.graphs.remove(graph) ? hipSuccess : hipErrorInvalidValue;
  });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec) {
  return api_call([&](Runtime& runtime) {
    return runtime.executable_graphs.remove(graphExec) ? hipSuccess : hipErrorInvalidValue;
  });
}
