// CUB's merge.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_merge.cuh>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct Merge : VendorRoute {
  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts counts(const Problem& problem, Device& /*device*/) {
    return Counts{}.only_if(vendor_takes_count(problem.count));
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    return to_hip_error(vendor::DeviceMerge::MergePairs(
        storage, bytes, problem.keys1, problem.values1, problem.count1(), problem.keys2,
        problem.values2, problem.count2(), problem.key_output, problem.value_output, problem.before,
        problem.stream));
  }
};

using LongMerge = NoVendorRoute;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
