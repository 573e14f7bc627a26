// A three-way partition of the indices, whose outputs fetch the items.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_partition.hpp"
#else
#include "cuda_backend/device_partition.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::large_items {

template <class Input, class Output>
struct WriteItemAt {
  Input input;
  Output output;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t place, int64_t index) {
    output[place] = value_t<Input>(input[index]);
  }
};

template <class Input, class Output>
HIPCUB_HOST_DEVICE auto fetching_output(Input input, Output output) {
  return make_indexed_output<int64_t>(WriteItemAt<Input, Output>{input, output});
}

template <class Input, class First, class Second, class Rest, class NumSelected, class Count,
          class FirstOp, class SecondOp>
HIPCUB_RUNTIME_FUNCTION hipError_t partition_three_ways(void* storage, size_t& bytes, Input input,
                                                        First first, Second second, Rest rest,
                                                        NumSelected num_selected, Count count,
                                                        FirstOp first_op, SecondOp second_op,
                                                        hipStream_t stream) {
  // Neither vendor asks about an index beyond the count.
  return backend::partition_three_ways(
      storage, bytes, CountingInputIterator<int64_t>(0), fetching_output(input, first),
      fetching_output(input, second), fetching_output(input, rest), num_selected, count,
      HoldsAt<Input, FirstOp>{input, first_op}, HoldsAt<Input, SecondOp>{input, second_op}, stream);
}

}  // namespace detail::large_items
END_HIPCUB_NAMESPACE
