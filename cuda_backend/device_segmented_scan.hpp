#pragma once

#include <cstddef>
#include <type_traits>

#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/known_operator.hpp"
#include "hipcub_core/problem/segments.hpp"

#if CUB_VERSION >= 300400
#include <cub/device/device_segmented_scan.cuh>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

#if CUB_VERSION >= 300400
struct SegmentedScan : VendorRoute {
  // CUB takes no FutureValue here, and pads a tile with default-constructed items.
  template <class Problem, class Init = decltype(Problem::init)>
  static constexpr bool kTakes =
      std::is_same_v<Init, init_value_t<Init>> &&
      is_known_operator_v<typename Problem::Accumulator, decltype(Problem::op)>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Vendor = vendor::DeviceSegmentedScan;
    using Accumulator = typename Problem::Accumulator;
    using Offset = typename decltype(Problem::segments)::Offset;
    const auto begins = detail::begins_as<Offset>(problem.segments);
    const auto ends = detail::ends_as<Offset>(problem.segments);
    const auto out_begins = given_or(problem.out_begins, begins);
    const auto op = backend::vendor_op<Accumulator>(problem.op);
    if constexpr (std::is_same_v<decltype(Problem::init), NullType>) {
      return to_hip_error(Vendor::InclusiveSegmentedScan(storage, bytes, problem.input,
                                                         problem.output, begins, ends, out_begins,
                                                         problem.count, op, problem.stream));
    } else if constexpr (Problem::kExclusive) {
      return to_hip_error(Vendor::ExclusiveSegmentedScan(
          storage, bytes, problem.input, problem.output, begins, ends, out_begins, problem.count,
          op, Accumulator(problem.init), problem.stream));
    } else {
      return to_hip_error(Vendor::InclusiveSegmentedScanInit(
          storage, bytes, problem.input, problem.output, begins, ends, out_begins, problem.count,
          op, Accumulator(problem.init), problem.stream));
    }
  }

 private:
  template <class Given, class Fallback>
  HIPCUB_HOST_DEVICE static auto given_or([[maybe_unused]] Given given,
                                          [[maybe_unused]] Fallback fallback) {
    if constexpr (std::is_same_v<Given, NullType>) {
      return fallback;
    } else {
      return given;
    }
  }
};
#else
using SegmentedScan = NoVendorRoute;
#endif

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
