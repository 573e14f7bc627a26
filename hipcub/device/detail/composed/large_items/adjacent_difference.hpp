#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/common.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::large_items {

template <bool Right, class Input, class Output, class Op>
struct WriteDifference {
  Input input;
  Output output;
  int64_t count;
  Op op;

  HIPCUB_DEVICE void operator()(int64_t index) {
    value_t<Input> item = input[index];
    const int64_t other = Right ? index + 1 : index - 1;
    if (other < 0 || other == count) {
      output[index] = item;
    } else {
      value_t<Input> neighbour = input[other];
      output[index] = op(item, neighbour);
    }
  }
};

template <bool Right, class Input, class Output, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference(void* storage, Input input, Output output,
                                                       Offset count, Op op, hipStream_t stream) {
  const WriteDifference<Right, Input, Output, Op> write{input, output, int64_t(count), op};
  return for_each_index(storage, count, write, stream);
}

template <bool Right, class Items, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference_in_place(void* storage, size_t& bytes,
                                                                Items items, Offset count, Op op,
                                                                hipStream_t stream) {
  auto* const saved = static_cast<value_t<Items>*>(storage);
  bytes = count * sizeof *saved;
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      for_each_index(storage, count, SaveItem<Items>{items, saved}, stream));
  return adjacent_difference<Right>(storage, saved, items, count, op, stream);
}

}  // namespace detail::large_items
END_HIPCUB_NAMESPACE
