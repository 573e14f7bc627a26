// A replace into a copy, as a transform of the input and the stencil.
#pragma once

#include <type_traits>

#include "hipcub/device/detail/transform.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/replace.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

struct ReplaceByTransform : TakesEveryCall {
  static constexpr const char* kName = "transform";

  // The operator returns the output's value type, so the output must have one.
  template <class Problem>
  static constexpr bool kTakes = !std::is_void_v<typename decltype(Problem::op)::Result>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using At = decltype(Problem::op);
    const At& at = problem.op;
    const auto transform = [&](auto... inputs) {
      return detail::run_transform<typename Problem::Count>(
          tuples::make_tuple(detail::without_volatile(inputs)...),
          detail::without_volatile(at.output), problem.count,
          typename At::Choose{at.predicate, at.new_value}, problem.stream);
    };
    if constexpr (At::kHasStencil) {
      return transform(at.input, at.stencil);
    } else {
      return transform(at.input);
    }
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
