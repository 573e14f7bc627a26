#include "runtime/graph.hpp"

#include <algorithm>
#include <set>

namespace hipemu {
namespace {

// Never destroyed: a program's static destructors may still call HIP.
std::set<const void*>& live_nodes() {
  static auto& nodes = *new std::set<const void*>;
  return nodes;
}

}  // namespace

Node::Node(Task task, Description description, std::vector<Node*> dependencies)
    : task(std::move(task)), description(description), dependencies(std::move(dependencies)) {
  live_nodes().insert(this);
}

Node::~Node() { live_nodes().erase(this); }

Node* Node::find(hipGraphNode_t handle) {
  return live_nodes().count(handle) == 0 ? nullptr : reinterpret_cast<Node*>(handle);
}

Node* Graph::add(Task task, Description description, std::vector<Node*> dependencies) {
  nodes.push_back(std::make_unique<Node>(std::move(task), description, std::move(dependencies)));
  return nodes.back().get();
}

bool Graph::holds(const Node* node) const {
  return std::any_of(nodes.rbegin(), nodes.rend(),
                     [node](const auto& own) { return own.get() == node; });
}

// Without recursion, since a chain may be long.
std::vector<const Node*> in_running_order(const std::vector<Node*>& last) {
  std::vector<const Node*> order;
  std::set<const Node*> seen;
  std::vector<std::pair<const Node*, bool>> stack;  // With whether its dependencies are done.
  for (auto node = last.rbegin(); node != last.rend(); ++node) stack.emplace_back(*node, false);
  while (!stack.empty()) {
    const auto [node, is_ready] = stack.back();
    stack.pop_back();
    if (is_ready) {
      order.push_back(node);
    } else if (seen.insert(node).second) {
      stack.emplace_back(node, true);
      for (const Node* earlier : node->dependencies) stack.emplace_back(earlier, false);
    }
  }
  return order;
}

ExecutableGraph::ExecutableGraph(const Graph& graph) : device(graph.device) {
  std::vector<Node*> all;
  all.reserve(graph.nodes.size());
  for (const auto& node : graph.nodes) all.push_back(node.get());
  for (const Node* node : in_running_order(all)) tasks.push_back(node->task);
}

}  // namespace hipemu
