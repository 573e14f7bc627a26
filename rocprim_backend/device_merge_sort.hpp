// rocPRIM's merge sort, which is stable and works in place.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_merge_sort.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/comparison.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct MergeSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::kSortsInOutputs;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Key = typename Problem::Key;
    auto before = detail::vendor_binary_operator<Key>(problem.before);
    return ::rocprim::merge_sort(
        storage, bytes, detail::vendor_input(problem.keys),
        detail::vendor_output<Key>(problem.key_output), detail::vendor_input(problem.values),
        detail::vendor_output<typename Problem::Value>(problem.value_output), size_t(problem.count),
        Comparison<decltype(before)>{before}, problem.stream);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
