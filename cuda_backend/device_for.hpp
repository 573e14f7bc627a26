#pragma once

#include <cub/device/device_for.cuh>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Calls `op(Offset index)` for each index below `count`.
template <class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t bulk(Offset count, Op op, hipStream_t stream) {
  return to_hip_error(vendor::DeviceFor::Bulk(count, op, stream));
}

struct Bulk : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    return backend::bulk(loop_index_t<typename Problem::Count>(problem.count), problem.op,
                         problem.stream);
  }
};

struct ForEach : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    const auto count = loop_index_t<typename Problem::Count>(problem.count);
    if constexpr (Problem::kMayCopy) {
      return to_hip_error(
          vendor::DeviceFor::ForEachCopyN(problem.items, count, problem.op, problem.stream));
    } else {
      return to_hip_error(
          vendor::DeviceFor::ForEachN(problem.items, count, problem.op, problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
