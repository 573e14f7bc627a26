#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_partition.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/captured_memsets.hpp"
#include "rocprim_backend/large_items.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items>
using partition_config_t =
    tile_config_t<::rocprim::select_config<kSmallTileItems<Items...>, 1>, Items...>;

template <class Input, class Flags, class Output, class NumSelected>
hipError_t partition_flagged(void* storage, size_t& bytes, Input input, Flags flags, Output output,
                             NumSelected num_selected, size_t count, hipStream_t stream) {
  return with_right_memsets(storage, stream, [&] {
    return ::rocprim::partition<partition_config_t<value_t<Input>>>(
        storage, bytes, input, flags, output, without_volatile(num_selected), count, stream);
  });
}

template <class Input, class Output, class NumSelected, class Op>
hipError_t partition_if(void* storage, size_t& bytes, Input input, Output output,
                        NumSelected num_selected, size_t count, Op op, hipStream_t stream) {
  return with_right_memsets(storage, stream, [&] {
    return ::rocprim::partition<partition_config_t<value_t<Input>>>(
        storage, bytes, input, output, without_volatile(num_selected), count, op, stream);
  });
}

template <class Input, class First, class Second, class Rest, class NumSelected, class FirstOp,
          class SecondOp>
hipError_t partition_three_ways(void* storage, size_t& bytes, Input input, First first,
                                Second second, Rest rest, NumSelected num_selected, size_t count,
                                FirstOp first_op, SecondOp second_op, hipStream_t stream) {
  return with_right_memsets(storage, stream, [&] {
    return ::rocprim::partition_three_way<partition_config_t<value_t<Input>>>(
        storage, bytes, input, first, second, rest, without_volatile(num_selected), count, first_op,
        second_op, stream);
  });
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
