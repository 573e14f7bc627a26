// Reading a graph's nodes and changing its edges. api_kernels.cpp adds nodes.
#include <algorithm>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

/// Answers with the count if `handles` is null, and else with as many as `*count` has room for.
template <class Nodes>
hipError_t list_nodes(const Nodes& nodes, hipGraphNode_t* handles, size_t* count) {
  if (handles == nullptr || count == nullptr) return answer(count, nodes.size());
  for (size_t i = 0; i < *count; ++i) handles[i] = i < nodes.size() ? nodes[i]->handle() : nullptr;
  return answer(count, std::min(*count, nodes.size()));
}

/// Runs `body(node)` as an API function.
template <class Body>
hipError_t with_node(hipGraphNode_t handle, Body body) {
  return api_call([&](Runtime&) {
    const Node* node = Node::find(handle);
    return node == nullptr ? hipErrorInvalidValue : body(*node);
  });
}

hipError_t change_edges(hipGraph_t handle, const hipGraphNode_t* from, const hipGraphNode_t* to,
                        size_t count, bool adds) {
  return api_call([&](Runtime& runtime) {
    const Graph* graph = runtime.graphs.find(handle);
    if (graph == nullptr || (count > 0 && (from == nullptr || to == nullptr))) {
      return hipErrorInvalidValue;
    }
    for (size_t i = 0; i < count; ++i) {
      Node* const earlier = Node::find(from[i]);
      Node* const later = Node::find(to[i]);
      if (earlier == later || !graph->holds(earlier) || !graph->holds(later)) {
        return hipErrorInvalidValue;
      }
      std::vector<Node*>& dependencies = later->dependencies;
      const auto edge = std::find(dependencies.begin(), dependencies.end(), earlier);
      if ((edge == dependencies.end()) != adds) return hipErrorInvalidValue;
      if (adds) {
        dependencies.push_back(earlier);
      } else {
        dependencies.erase(edge);
      }
    }
    return hipSuccess;
  });
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  return api_call([&](Runtime& runtime) {
    const Graph* found = runtime.graphs.find(graph);
    return found == nullptr ? hipErrorInvalidValue : list_nodes(found->nodes, nodes, numNodes);
  });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies,
                                       size_t* pNumDependencies) {
  return with_node(node, [&](const Node& found) {
    return list_nodes(found.dependencies, pDependencies, pNumDependencies);
  });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  return with_node(node, [&](const Node& found) { return answer(pType, found.description.type); });
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  return with_node(node, [&](const Node& found) {
    if (found.description.type != hipGraphNodeTypeMemset) return hipErrorInvalidValue;
    return answer(pNodeParams, found.description.fill);
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                   const hipGraphNode_t* to, size_t numDependencies) {
  return change_edges(graph, from, to, numDependencies, true);
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                      const hipGraphNode_t* to, size_t numDependencies) {
  return change_edges(graph, from, to, numDependencies, false);
}
