// CUB's own top-k, which came with CUB 3.2.
#pragma once

#include <cstddef>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/top_k.hpp"

#if CUB_VERSION >= 300200
#include <cub/device/device_topk.cuh>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

#if CUB_VERSION >= 300200
struct TopK : VendorRoute {
  // CUB does not see the key traits that are given to hipcub. It calls a decomposer on keys whose
  // bits it has changed.
  template <class Problem, class Key = typename Problem::Key>
  static constexpr bool kTakes = !Problem::kDecomposes && is_number_v<Key> && sizeof(Key) <= 8;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    // CUB takes a `k` of 0 only in a size query.
    if (storage != nullptr && problem.output_count() == 0) return hipSuccess;
    return to_hip_error(call(storage, bytes, problem));
  }

 private:
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static cudaError_t call(void* storage, size_t& bytes,
                                                  const Problem& problem) {
    namespace execution = ::cuda::execution;
    using Vendor = vendor::DeviceTopK;
    const auto count = typename Problem::Offset(problem.count);
    const auto k = typename Problem::Offset(problem.output_count());
    const auto environment =
        ::cuda::std::execution::env{::cuda::stream_ref{problem.stream},
                                    execution::require(execution::determinism::not_guaranteed_t{},
                                                       execution::output_ordering::unsorted_t{})};
    if constexpr (!Problem::kHasValues && Problem::kLargest) {
      return Vendor::MaxKeys(storage, bytes, problem.keys, problem.key_output, count, k,
                             environment);
    } else if constexpr (!Problem::kHasValues) {
      return Vendor::MinKeys(storage, bytes, problem.keys, problem.key_output, count, k,
                             environment);
    } else if constexpr (Problem::kLargest) {
      return Vendor::MaxPairs(storage, bytes, problem.keys, problem.key_output, problem.values,
                              problem.value_output, count, k, environment);
    } else {
      return Vendor::MinPairs(storage, bytes, problem.keys, problem.key_output, problem.values,
                              problem.value_output, count, k, environment);
    }
  }
};
#else
using TopK = NoVendorRoute;
#endif

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
