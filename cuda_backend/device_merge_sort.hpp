// CUB's merge sort.
#pragma once

#include <cstddef>
#include <cub/device/device_merge_sort.cuh>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// All of CUB's merge sorts are this one call, which is stable and works in place.
struct MergeSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::kSortsInOutputs;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Key = typename Problem::Key;
    return to_hip_error(vendor::DeviceMergeSort::SortPairsCopy(
        storage, bytes, detail::vendor_input(problem.keys), detail::vendor_input(problem.values),
        detail::vendor_output<Key>(problem.key_output),
        detail::vendor_output<typename Problem::Value>(problem.value_output),
        typename Problem::Offset(problem.count),
        detail::vendor_binary_operator<Key>(problem.before), problem.stream));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
