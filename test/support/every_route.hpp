// Include this before the library. It compiles every route of each call, whatever the tuning and
// CROSSCUB_SPEED_KERNELS say, and the harness then runs each one that can take the call.
#pragma once

#ifdef CROSSCUB_DETAIL_ROUTER
#error "Include test/support/every_route.hpp before the library's headers."
#endif

namespace test {
template <class... Routes>
struct EveryRoute;
}
#define CROSSCUB_DETAIL_ROUTER ::test::EveryRoute

#include <cstddef>
#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "test/support/route_trial.hpp"

namespace test {

template <class Route, class = void>
struct Untuned : Route {};
template <class Route>
struct Untuned<Route, std::void_t<typename Route::Untuned>> : Route::Untuned {};

// The route, for the calls that it can take while it is the forced one.
template <class Route>
struct IfForced : Untuned<Route> {
  template <class Problem>
  static hipcub::detail::Counts counts(const Problem& problem, hipcub::detail::Device& device) {
    const bool takes = Untuned<Route>::counts(problem, device).contain(problem.count);
    return hipcub::detail::Counts{}.only_if(takes && route_trial().offer(Route::kName));
  }
};

template <class Route>
struct Noted : Route {
  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    if (storage != nullptr) route_trial().taken.insert(Route::kName);
    return Route::run(storage, bytes, problem);
  }

  template <class Problem>
  static hipError_t run(const Problem& problem) {
    route_trial().taken.insert(Route::kName);
    return Route::run(problem);
  }
};

template <class... Routes>
struct EveryRoute : hipcub::detail::Router<Noted<IfForced<Routes>>..., Noted<Routes>...> {
  // A forced route gets only the storage that it asks for itself.
  template <class Problem>
  static hipError_t query(const Problem& problem, hipcub::detail::Device& device, size_t& bytes,
                          bool is_taken) {
    using hipcub::detail::Router;
    if (Router<IfForced<Routes>...>::query(problem, device, bytes, is_taken) == hipSuccess) {
      return hipSuccess;
    }
    return Router<Routes...>::query(problem, device, bytes, is_taken);
  }
};

}  // namespace test
