// Include this before the library. Its calls then launch nothing, and only note the name of their
// route, as they would choose it on a GPU with `kProcessors`. No kernel is compiled.
#pragma once

namespace test {
template <class... Routes>
struct NamingRouter;
}
#define CROSSCUB_DETAIL_ROUTER ::test::NamingRouter

#include <cstddef>
#include <set>
#include <string>

#include "hipcub_core/call/route.hpp"

namespace test {

inline constexpr int kProcessors = 100;

inline hipcub::detail::Arch pretended_arch = hipcub::detail::kFirstArch;
inline std::string named_route;
inline std::set<std::string> all_named_routes;

template <class Route>
struct OnlyNamed : Route {
  template <class... Arguments>
  static hipError_t run(const Arguments&... /*arguments*/) {
    named_route = Route::kName;
    all_named_routes.insert(named_route);
    return hipSuccess;
  }
};

template <class... Routes>
struct NamingRouter : hipcub::detail::Router<OnlyNamed<Routes>...> {
  template <class Problem, class... Storage>
  static hipError_t run(const Problem& problem, hipcub::detail::Device& /*real*/,
                        Storage&... storage) {
    hipcub::detail::Device device(pretended_arch, kProcessors);
    return hipcub::detail::Router<OnlyNamed<Routes>...>::run(problem, device, storage...);
  }

  template <class Problem>
  static hipError_t query(const Problem& problem, hipcub::detail::Device& /*real*/, size_t& bytes,
                          bool is_taken) {
    hipcub::detail::Device device(pretended_arch, kProcessors);
    return hipcub::detail::Router<OnlyNamed<Routes>...>::query(problem, device, bytes, is_taken);
  }
};

}  // namespace test
