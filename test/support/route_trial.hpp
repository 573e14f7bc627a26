// How the harness and the router of every_route.hpp talk to each other.
#pragma once

#include <set>
#include <string>

namespace test {

// Routes go by their names. A call that is composed of others passes several routers.
struct RouteTrial {
  std::string forced;  // Gets every call that it can take. Empty for the library's choice.
  std::set<std::string> offered;  // Could have taken a call.
  std::set<std::string> taken;

  // Notes that a route can take a call, and returns whether it must.
  bool offer(const char* name) {
    offered.insert(name);
    return forced == name;
  }
};

inline RouteTrial& route_trial() {
  thread_local RouteTrial trial;
  return trial;
}

}  // namespace test
