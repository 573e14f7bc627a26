// The checks and routes of DeviceRunLengthEncode.
#pragma once

#include <cstddef>

#include "hipcub/device/detail/composed/long_runs.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/runs.hpp"
#include "kernel_backend/single_pass/encode.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_run_length_encode.hpp"
#else
#include "cuda_backend/device_run_length_encode.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Input, class Unique, class Lengths, class NumRuns, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t encode_runs(void* storage, size_t& storage_bytes, Input input,
                                               Unique unique, Lengths lengths, NumRuns num_runs,
                                               Count count, hipStream_t stream) {
  const auto problem = detail::make_problem<EncodeProblem, RunKind::kAll>(
      count, stream, detail::vendor_input(input), detail::vendor_output<value_t<Input>>(unique),
      lengths, num_runs);
  using Routes =
      RouteList<WhereFaster<kernel::Encode, tuning::SinglePass>, backend::Encode, composed::Encode>;
  return Routes::call(storage, storage_bytes, is_valid_count(count), problem);
}

template <class Input, class Offsets, class Lengths, class NumRuns, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t find_non_trivial_runs(void* storage, size_t& storage_bytes,
                                                         Input input, Offsets offsets,
                                                         Lengths lengths, NumRuns num_runs,
                                                         Count count, hipStream_t stream) {
  const auto problem = detail::make_problem<EncodeProblem, RunKind::kNonTrivial>(
      count, stream, detail::vendor_input(input), offsets, lengths, num_runs);
  using Routes = RouteList<WhereFaster<kernel::Encode, tuning::SinglePass>, backend::Encode,
                           composed::NonTrivialRuns>;
  return Routes::call(storage, storage_bytes, is_valid_count(count), problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
