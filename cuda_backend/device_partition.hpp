#pragma once

#include <cstddef>
#include <cub/device/device_partition.cuh>
#include <type_traits>

#include "cuda_backend/device_for.hpp"
#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Input, class Flags, class Output, class NumSelected, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t partition_flagged(void* storage, size_t& bytes, Input input,
                                                     Flags flags, Output output,
                                                     NumSelected num_selected, Count count,
                                                     hipStream_t stream) {
  return to_hip_error(vendor::DevicePartition::Flagged(
      storage, bytes, input, flags, output, num_selected, signed_offset_t<Count>(count), stream));
}

template <class Input, class Output, class NumSelected, class Count, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t partition_if(void* storage, size_t& bytes, Input input,
                                                Output output, NumSelected num_selected,
                                                Count count, Op op, hipStream_t stream) {
  return to_hip_error(vendor::DevicePartition::If(storage, bytes, input, output, num_selected,
                                                  signed_offset_t<Count>(count), op, stream));
}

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

template <class Input, class First, class Second, class Rest, class NumSelected, class Count,
          class FirstOp, class SecondOp>
HIPCUB_RUNTIME_FUNCTION hipError_t partition_three_ways(void* storage, size_t& bytes, Input input,
                                                        First first, Second second, Rest rest,
                                                        NumSelected num_selected, Count count,
                                                        FirstOp first_op, SecondOp second_op,
                                                        hipStream_t stream) {
  if (!vendor_takes_count(int64_t(count))) return hipErrorInvalidValue;
#if CUB_VERSION < 300000
  if (count == 0 && storage != nullptr)
    return bulk(2, WriteZero<NumSelected>{num_selected}, stream);
#endif
  return to_hip_error(vendor::DevicePartition::If(
      storage, bytes, input, first, second, rest, num_selected, signed_offset_t<Count>(count),
      AsBool<FirstOp>{first_op}, AsBool<SecondOp>{second_op}, stream));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
