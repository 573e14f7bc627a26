// Chooses who runs a device call: the vendor, a kernel of ours, or other calls put together.
//
// A problem is a plain struct of a call's arguments, with an `int64_t count`. A route is a struct
// with these static members, and knows no other route:
//   kName                         what tests and the manual call it
//   kTakes<Problem>               whether it compiles for these types
//   counts(problem, device)       the counts that it takes, given the other arguments
//   run(storage, bytes, problem)  makes the call, or with null storage sets `bytes`;
//                                 run(problem) if the call has no storage
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The counts from `first` to `last`, both included.
struct Counts {
  int64_t first = 0;
  int64_t last = INT64_MAX;
  // Whether other buffers could get other counts. A size query need not be given the real ones.
  bool depend_on_buffers = false;

  HIPCUB_HOST_DEVICE static constexpr Counts from(int64_t count) { return {count, INT64_MAX}; }
  HIPCUB_HOST_DEVICE static constexpr Counts up_to(int64_t count) { return {0, count}; }
  HIPCUB_HOST_DEVICE static constexpr Counts none() { return up_to(-1); }

  HIPCUB_HOST_DEVICE constexpr Counts only_if(bool condition) const {
    return condition ? *this : none();
  }
  HIPCUB_HOST_DEVICE constexpr bool contain(int64_t count) const {
    return first <= count && count <= last;
  }
};

// As the type of a route's counts, it tells the compiler that the routes after it are never needed.
struct AllCounts : Counts {};

HIPCUB_HOST_DEVICE constexpr Counts operator&(Counts a, Counts b) {
  return {larger_of(a.first, b.first), smaller_of(a.last, b.last),
          a.depend_on_buffers || b.depend_on_buffers};
}
HIPCUB_HOST_DEVICE constexpr AllCounts operator&(AllCounts all, AllCounts /*too*/) { return all; }

// The base of a route, which hides what it needs to narrow.
struct TakesEveryCall {
  template <class Problem>
  static constexpr bool kTakes = true;

  template <class Problem>
  HIPCUB_HOST_DEVICE static AllCounts counts(const Problem& /*problem*/, Device& /*device*/) {
    return {};
  }
};

struct VendorRoute : TakesEveryCall {
  static constexpr const char* kName = kIsAmd ? "rocPRIM" : "CUB";
};

// The route of a vendor that lacks the call.
struct NoVendorRoute : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = false;
};

template <class... Routes>
struct Router {
  template <class Problem, class... Storage>
  HIPCUB_HOST_DEVICE static hipError_t run(const Problem&, Device&, Storage&...) {
    return hipErrorInvalidValue;
  }

  template <class Problem>
  HIPCUB_HOST_DEVICE static hipError_t query(const Problem&, Device&, size_t&, bool is_taken) {
    return is_taken ? hipSuccess : hipErrorInvalidValue;
  }
};

template <class Route, class... Later>
struct Router<Route, Later...> {
  template <class RouteCounts>
  using Rest = std::conditional_t<std::is_same_v<std::decay_t<RouteCounts>, AllCounts>, Router<>,
                                  Router<Later...>>;

  // Runs the first route that takes the count.
  template <class Problem, class... Storage>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem, Device& device,
                                                Storage&... storage) {
    if constexpr (Route::template kTakes<Problem>) {
      const auto counts = Route::counts(problem, device);
      HIPCUB_DETAIL_RETURN_ON_ERROR(device.error());
      if (counts.contain(problem.count)) return Route::run(storage..., problem);
      return Rest<decltype(counts)>::run(problem, device, storage...);
    } else {
      return Router<Later...>::run(problem, device, storage...);
    }
  }

  // Users query once for their largest count, so storage must never shrink as the count grows. This
  // asks each route that takes this count or a smaller one, at the largest such, and keeps the
  // most.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t query(const Problem& problem, Device& device,
                                                  size_t& most_bytes, bool is_taken) {
    if constexpr (Route::template kTakes<Problem>) {
      const auto counts = Route::counts(problem, device);
      HIPCUB_DETAIL_RETURN_ON_ERROR(device.error());
      if (const int64_t largest = smaller_of(counts.last, problem.count); counts.contain(largest)) {
        Problem smaller = problem;
        smaller.count = largest;
        size_t bytes = 0;
        HIPCUB_DETAIL_RETURN_ON_ERROR(Route::run(nullptr, bytes, smaller));
        most_bytes = larger_of(most_bytes, bytes);
      }
      // The later routes get none of the counts up to this one.
      if (counts.contain(0) && counts.contain(problem.count) && !counts.depend_on_buffers) {
        return hipSuccess;
      }
      return Rest<decltype(counts)>::query(problem, device, most_bytes,
                                           is_taken || counts.contain(problem.count));
    } else {
      return Router<Later...>::query(problem, device, most_bytes, is_taken);
    }
  }
};

// The tests put a router of their own here, to force a route or to see which one is taken.
#ifndef CROSSCUB_DETAIL_ROUTER
#define CROSSCUB_DETAIL_ROUTER Router
#endif

// The routes of a call, in the order in which they are tried. A call that none takes is refused.
template <class... Routes>
struct RouteList {
  // A public call, with the user's storage.
  template <SizeCheck Check = SizeCheck::kRepeatQuery, class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t call(void* storage, size_t& storage_bytes,
                                                 bool arguments_are_valid, const Problem& problem) {
    return detail::device_call<Check>(
        storage, storage_bytes, arguments_are_valid,
        [&](void* aligned, size_t& bytes) { return run(aligned, bytes, problem); });
  }

  // The same for routes that need no storage.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t call_storageless(void* storage, size_t& storage_bytes,
                                                             bool arguments_are_valid,
                                                             const Problem& problem) {
    return detail::storageless_call(storage, storage_bytes, arguments_are_valid,
                                    [&] { return run(problem); });
  }

  // A step of another call, which has checked the arguments and the storage.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    Device device;
    if (storage != nullptr) {
      return CROSSCUB_DETAIL_ROUTER<Routes...>::run(problem, device, storage, bytes);
    }
    bytes = 0;
    return CROSSCUB_DETAIL_ROUTER<Routes...>::query(problem, device, bytes, false);
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    Device device;
    return CROSSCUB_DETAIL_ROUTER<Routes...>::run(problem, device);
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
