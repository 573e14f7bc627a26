#pragma once

#include <cstddef>
#include <cub/device/device_reduce.cuh>

#include "cuda_backend/device_reduce.hpp"
#include "cuda_backend/item_limits.hpp"
#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB converts keys to the output's value type before it compares them.
template <class Key, class Output>
HIPCUB_HOST_DEVICE auto as_output_of(Output output) {
  if constexpr (is_one_of_v<value_t<Output>, Key, void>) {
    return output;
  } else {
    return make_indexed_output<Key>(WriteTo<Output>{output});
  }
}

struct ReduceByKey : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes =
      Problem::kToleratesFiller && Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    const auto count = offset_t<typename Problem::Count>(problem.count);
    if (!vendor_scans_count<Accumulator>(count)) return hipErrorInvalidValue;
    return to_hip_error(vendor::DeviceReduce::ReduceByKey(
        storage, bytes, problem.keys,
        backend::as_output_of<value_t<decltype(Problem::keys)>>(problem.unique), problem.values,
        problem.aggregates, problem.num_runs, backend::vendor_op<Accumulator>(problem.op), count,
        problem.stream));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
