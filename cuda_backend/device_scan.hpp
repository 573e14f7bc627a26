#pragma once

#include <cstddef>
#include <cub/device/device_scan.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct Scan : VendorRoute {
  // cub::DeviceScan reads a FutureValue only through a pointer, and only for an exclusive scan.
  template <class Problem, class Init = decltype(Problem::init), class Value = init_value_t<Init>>
  static constexpr bool kTakes =
      Problem::kToleratesFiller && std::is_trivially_destructible_v<Value> &&
      (std::is_same_v<Init, Value> ||
       (Problem::kExclusive && std::is_same_v<Init, FutureValue<Value>>));

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Vendor = vendor::DeviceScan;
    const auto count = offset_t<typename Problem::Count>(problem.count);
    if (!vendor_scans_count<typename Problem::Accumulator>(count)) return hipErrorInvalidValue;
    const auto op = backend::vendor_op<typename Problem::Accumulator>(problem.op);
    if constexpr (std::is_same_v<decltype(Problem::init), NullType>) {
      return to_hip_error(Vendor::InclusiveScan(storage, bytes, problem.input, problem.output, op,
                                                count, problem.stream));
    } else if constexpr (Problem::kExclusive) {
      return to_hip_error(Vendor::ExclusiveScan(storage, bytes, problem.input, problem.output, op,
                                                problem.init, count, problem.stream));
    } else {
      return to_hip_error(Vendor::InclusiveScanInit(storage, bytes, problem.input, problem.output,
                                                    op, problem.init, count, problem.stream));
    }
  }
};

struct ScanByKey : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes =
      Problem::kToleratesFiller && sizeof(value_t<decltype(Problem::keys)>) <= kLargestScanByKeyKey;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    const auto count = offset_t<typename Problem::Count>(problem.count);
    if (!vendor_scans_count<Accumulator>(count)) return hipErrorInvalidValue;
    const auto op = backend::vendor_op<Accumulator>(problem.op);
    if constexpr (std::is_same_v<decltype(Problem::init), NullType>) {
      return to_hip_error(vendor::DeviceScan::InclusiveScanByKey(
          storage, bytes, problem.keys, problem.input, problem.output, op, count, problem.equal,
          problem.stream));
    } else {
      return to_hip_error(vendor::DeviceScan::ExclusiveScanByKey(
          storage, bytes, problem.keys, problem.input, problem.output, op, problem.init, count,
          problem.equal, problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
