// CUB has these searches from 3.4 on.
#pragma once

#include <cstddef>

#include "cuda_backend/device_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/comparison.hpp"

#if CUB_VERSION >= 300400
#include <cub/device/device_find.cuh>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

#if CUB_VERSION >= 300400
struct FindIf : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Offset = typename Problem::Offset;
    if (storage != nullptr && problem.count == 0) {
      // CUB would launch no blocks, which is an error.
      return backend::transform</*MayCopy=*/true>(tuples::tuple<>(),
                                                  detail::without_volatile(problem.output), 1,
                                                  Constant<Offset>{0}, problem.stream);
    }
    return to_hip_error(vendor::DeviceFind::FindIf(storage, bytes, problem.input, problem.output,
                                                   problem.predicate, Offset(problem.count),
                                                   problem.stream));
  }
};

struct Bounds : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    UnusedStorage unused;
    const Comparison<decltype(Problem::compare)> before{problem.compare};
    const auto count = static_cast<typename Problem::Offset>(problem.count);
    if constexpr (Problem::kUpper) {
      return to_hip_error(vendor::DeviceFind::UpperBound(
          unused.address, unused.bytes, problem.range, problem.range_count, problem.values, count,
          problem.output, before, problem.stream));
    } else {
      return to_hip_error(vendor::DeviceFind::LowerBound(
          unused.address, unused.bytes, problem.range, problem.range_count, problem.values, count,
          problem.output, before, problem.stream));
    }
  }
};
#else
using FindIf = NoVendorRoute;
using Bounds = NoVendorRoute;
#endif

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
