#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_run_length_encode.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "rocprim_backend/device_reduce_by_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Input, class Unique, class Lengths, class NumRuns>
hipError_t encode_runs(void* storage, size_t& bytes, Input input, Unique unique, Lengths lengths,
                       NumRuns num_runs, int count, hipStream_t stream) {
  if constexpr (kEqualMeansIdentical<value_t<Input>>) {
    return ::rocprim::run_length_encode(storage, bytes, input, count, unique, lengths,
                                        without_volatile(num_runs), stream);
  } else {
    return reduce_by_key<int>(storage, bytes, input, unique, ConstantInputIterator<int>(1), lengths,
                              without_volatile(num_runs), Sum{}, count, stream);
  }
}

template <class Input, class Offsets, class Lengths, class NumRuns>
hipError_t find_non_trivial_runs(void* storage, size_t& bytes, Input input, Offsets offsets,
                                 Lengths lengths, NumRuns num_runs, int count, hipStream_t stream) {
  return ::rocprim::run_length_encode_non_trivial_runs(storage, bytes, input, count, offsets,
                                                       lengths, without_volatile(num_runs), stream);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
