#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_adjacent_difference.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/platform/runtime.hpp"
#include "rocprim_backend/item_limits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct AdjacentDifference : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    const auto input = detail::without_volatile(problem.input);
    const auto output = detail::without_volatile(problem.output);
    const auto op = detail::vendor_binary_operator<value_t<decltype(Problem::input)>>(problem.op);
    const auto count = size_t(problem.count);
    if constexpr (Problem::kInPlace && Problem::kRight) {
      return ::rocprim::adjacent_difference_right_inplace(storage, bytes, input, output, count, op,
                                                          problem.stream);
    } else if constexpr (Problem::kInPlace) {
      return ::rocprim::adjacent_difference_inplace(storage, bytes, input, output, count, op,
                                                    problem.stream);
    } else if constexpr (Problem::kRight) {
      return ::rocprim::adjacent_difference_right(storage, bytes, input, output, count, op,
                                                  problem.stream);
    } else {
      return ::rocprim::adjacent_difference(storage, bytes, input, output, count, op,
                                            problem.stream);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
