// The work that a capture has recorded, and its order.
#pragma once

#include <hip/hip_runtime_api.h>

#include <memory>
#include <vector>

#include "runtime/backlog.hpp"
#include "runtime/current_device.hpp"

namespace hipemu {

/// What a program can learn about a task once that is a node.
struct Description {
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  hipMemsetParams fill = {};
};

/// A node's handle is its address.
class Node {
 public:
  Node(Task task, Description description, std::vector<Node*> dependencies);
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  /// Null for a handle that is stale or made up.
  static Node* find(hipGraphNode_t handle);
  hipGraphNode_t handle() { return reinterpret_cast<hipGraphNode_t>(this); }

  Task task;
  Description description;
  std::vector<Node*> dependencies;
};

struct Graph {
  Node* add(Task task, Description description, std::vector<Node*> dependencies);
  bool holds(const Node* node) const;

  std::vector<std::unique_ptr<Node>> nodes;
  int device = current_device();
  bool was_instantiated = false;
};

/// `last` and all that they depend on, each after its dependencies.
std::vector<const Node*> in_running_order(const std::vector<Node*>& last);

struct ExecutableGraph {
  explicit ExecutableGraph(const Graph& graph);

  std::vector<Task> tasks;  ///< In the order in which they run.
  int device;
};

}  // namespace hipemu
