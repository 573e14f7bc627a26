// The checks and routes of DeviceScan.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/by_key.hpp"
#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/scan.hpp"
#include "kernel_backend/single_pass/scan.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_scan.hpp"
#include "rocprim_backend/device_scan_by_key.hpp"
#else
#include "cuda_backend/device_scan.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <ScanKind Kind, class GivenInput, class GivenOutput, class Op, class Init, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t scan(void* storage, size_t& storage_bytes, GivenInput d_in,
                                        GivenOutput d_out, Op op, Init init, Count count,
                                        hipStream_t stream) {
  const auto input = detail::unmarked(d_in);
  const auto output = detail::unmarked(d_out);
  using Result = scan_accumulator_t<accumulator_t<Op, GivenInput, Init>>;
  const bool valid =
      is_valid_count(count) && Overlaps(storage).are_apart_or_same(input, output, int64_t(count));
  const auto problem = detail::make_problem<ScanProblem, Kind, boxed_t<Result>>(
      count, stream, detail::vendor_input<Result>(input), detail::vendor_output<Result>(output),
      detail::vendor_binary_operator<Result>(op), detail::vendor_init<Result>(init));
  using Routes = RouteList<WhereFaster<kernel::Scan, tuning::SinglePass>,
                           UnlessInFixedOrder<backend::Scan, GivenInput>, kernel::Scan>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

template <class Keys, class Input, class Output, class Op, class Init, class Count, class Equal>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_by_key(void* storage, size_t& storage_bytes, Keys d_keys,
                                               Input d_in, Output d_out, Op scan_op,
                                               Init init_value, Count count, Equal equality_op,
                                               hipStream_t stream) {
  const auto keys = detail::unmarked(d_keys);
  using Result = scan_accumulator_t<accumulator_t<Op, Input, Init>>;
  const auto problem = detail::make_problem<ScanByKeyProblem, boxed_t<Result>>(
      count, stream, detail::vendor_input(keys), detail::vendor_input<Result>(d_in),
      detail::vendor_output<Result>(d_out), detail::vendor_binary_operator<Result>(scan_op),
      detail::vendor_init<Result>(init_value),
      detail::vendor_binary_operator<value_t<Keys>>(equality_op));
  const Overlaps overlaps(storage);
  const bool valid = is_valid_count(count) &&
                     overlaps.are_apart_or_same(d_in, d_out, int64_t(count)) &&
                     overlaps.are_apart_or_same(keys, d_out, int64_t(count));
  using Routes = RouteList<WhereFaster<kernel::ScanByKey, tuning::SinglePass>,
                           UnlessInFixedOrder<backend::ScanByKey, Keys>, kernel::ScanByKey,
                           composed::ScanByKey>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

// The single-pass kernel combines in a fixed order, but that differs between the vendors.
struct ScanGuarantee : ExactForIntegers<kRunToRun>, MarksFixedOrder {};

// Keys play no part in a guarantee.
struct SumByKeyGuarantee : MarksFixedOrder {
  template <class Keys, class Input, class... Rest>
  static constexpr Requirement of() {
    return ScanGuarantee::of<Input>();
  }
};

struct InclusiveScanByKeyGuarantee : MarksFixedOrder {
  template <class Keys, class Input, class Output, class Op, class... Rest>
  static constexpr Requirement of() {
    return ScanGuarantee::of<Input, Op>();
  }
};

struct ExclusiveScanByKeyGuarantee : MarksFixedOrder {
  template <class Keys, class Input, class Output, class Op, class Init, class... Rest>
  static constexpr Requirement of() {
    return ScanGuarantee::of<Input, Op, Init>();
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
