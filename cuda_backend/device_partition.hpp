#pragma once

#include <cstddef>
#include <cub/device/device_partition.cuh>
#include <type_traits>

#include "cuda_backend/device_for.hpp"
#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct Partition : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto count = signed_offset_t<typename Problem::Count>(problem.count);
    if constexpr (std::is_same_v<decltype(Problem::op), NullType>) {
      return to_hip_error(vendor::DevicePartition::Flagged(
          storage, bytes, problem.input, problem.flags, problem.output, problem.num_selected, count,
          problem.stream));
    } else {
      return to_hip_error(vendor::DevicePartition::If(storage, bytes, problem.input, problem.output,
                                                      problem.num_selected, count, problem.op,
                                                      problem.stream));
    }
  }
};

// CUB's three-way partition adds up what the operators return, so any true value must become 1.
template <class Op>
struct AsBool {
  mutable std::remove_const_t<Op> op;

  template <class Item>
  HIPCUB_DEVICE bool operator()(Item&& item) const {
    return static_cast<bool>(op(item));
  }
};

// CUB 2 writes no sizes of the three parts if there are no items.
template <class Output>
struct WriteZero {
  Output output;

  HIPCUB_DEVICE void operator()(int index) { output[index] = 0; }
};

struct ThreeWayPartition : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Item = value_t<decltype(Problem::input)>;
    if (!vendor_takes_count(problem.count)) return hipErrorInvalidValue;
#if CUB_VERSION < 300000
    if (problem.count == 0 && storage != nullptr) {
      return backend::bulk(2, WriteZero<decltype(Problem::num_selected)>{problem.num_selected},
                           problem.stream);
    }
#endif
    return to_hip_error(vendor::DevicePartition::If(
        storage, bytes, detail::vendor_input(problem.input),
        detail::vendor_output<Item>(problem.first), detail::vendor_output<Item>(problem.second),
        detail::vendor_output<Item>(problem.rest), problem.num_selected,
        signed_offset_t<typename Problem::Count>(problem.count),
        AsBool<decltype(Problem::first_op)>{problem.first_op},
        AsBool<decltype(Problem::second_op)>{problem.second_op}, problem.stream));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
