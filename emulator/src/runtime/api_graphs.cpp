// Capturing and launching graphs.
#include "runtime/runtime.hpp"

using namespace hipemu;

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return api_call([&](Runtime& runtime) { return runtime.streams.begin_capture(stream, mode); });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  return api_call([&](Runtime& runtime) {
    if (pGraph == nullptr) return hipErrorInvalidValue;
    Graph graph;
    const hipError_t error = runtime.streams.end_capture(stream, graph);
    *pGraph = error == hipSuccess ? runtime.graphs.add(std::move(graph)) : nullptr;
    return error;
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  return api_call([&](Runtime& runtime) {
    Graph* found = runtime.graphs.find(graph);
    if (found == nullptr || numNodes == nullptr) return hipErrorInvalidValue;
    const size_t count = found->tasks.size();
    if (nodes == nullptr) return answer(numNodes, count);
    for (size_t i = 0; i < *numNodes; ++i) {
      nodes[i] = i < count ? reinterpret_cast<hipGraphNode_t>(&found->tasks[i]) : nullptr;
    }
    return answer(numNodes, std::min(*numNodes, count));
  });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph,
                                        unsigned long long /*flags*/) {
  return api_call([&](Runtime& runtime) {
    const Graph* found = runtime.graphs.find(graph);
    if (found == nullptr || pGraphExec == nullptr) return hipErrorInvalidValue;
    return answer(pGraphExec, runtime.executable_graphs.add(*found));
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph,
                               hipGraphNode_t* /*pErrorNode*/, char* /*pLogBuffer*/,
                               size_t /*bufferSize*/) {
  return hipGraphInstantiateWithFlags(pGraphExec, graph, 0);
}

hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    const Graph* found = runtime.executable_graphs.find(graphExec);
    if (found == nullptr) return hipErrorInvalidValue;
    Task whole{[graph = *found] {
      for (const Task& task : graph.tasks) task.run();
    }};
    for (const Task& task : found->tasks) {
      whole.writes |= task.writes;
      whole.calls_host |= task.calls_host;
      whole.results.insert(whole.results.end(), task.results.begin(), task.results.end());
    }
    return runtime.streams.submit(stream, std::move(whole));
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api_call([&](Runtime& runtime) {
    return runtime.graphs.remove(graph) ? hipSuccess : hipErrorInvalidValue;
  });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec) {
  return api_call([&](Runtime& runtime) {
    return runtime.executable_graphs.remove(graphExec) ? hipSuccess : hipErrorInvalidValue;
  });
}
