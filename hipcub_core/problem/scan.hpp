// The forms that all overloads of the scans come down to: plain, by key and segmented.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

enum class ScanKind { kInclusive, kExclusive };

template <ScanKind Kind, class AccumulatorT, class CountT, class InputT, class OutputT, class OpT,
          class InitT>
struct ScanProblem {
  static constexpr bool kExclusive = Kind == ScanKind::kExclusive;
  using Accumulator = AccumulatorT;
  using Count = CountT;  // The type in which the count was given, which bounds the offsets.
  using Input = InputT;
  using Output = OutputT;
  using Op = OpT;
  using Init = InitT;  // NullType without an initial value.

  Input input;
  Output output;
  Op op;
  Init init;
  int64_t count;
  hipStream_t stream;
};

HIPCUB_DETAIL_CALLS_USER_CODE
template <ScanKind Kind, class Accumulator, class Count, class Input, class Output, class Op,
          class Init>
HIPCUB_HOST_DEVICE ScanProblem<Kind, Accumulator, Count, Input, Output, Op, Init> scan_problem(
    Input input, Output output, Op op, Init init, Count count, hipStream_t stream) {
  return {input, output, op, init, int64_t(count), stream};
}

// The scan is exclusive if it has an initial value.
template <class AccumulatorT, class CountT, class KeysT, class Input, class Output, class Op,
          class InitT, class Equal>
struct ScanByKeyProblem {
  using Accumulator = AccumulatorT;
  using Count = CountT;
  using Keys = KeysT;
  using Init = InitT;

  Keys keys;
  Input input;
  Output output;
  Op op;
  Init init;
  Equal equal;
  int64_t count;
  hipStream_t stream;
};

template <ScanKind Kind, class AccumulatorT, class Input, class Output, class SegmentsT,
          class OutBeginsT, class Op, class InitT>
struct SegmentedScanProblem {
  static constexpr bool kExclusive = Kind == ScanKind::kExclusive;
  using Accumulator = AccumulatorT;
  using Segments = SegmentsT;
  using OutBegins = OutBeginsT;  // NullType if each result has its item's position.
  using Init = InitT;

  Input input;
  Output output;
  Segments segments;
  OutBegins out_begins;
  Op op;
  Init init;
  int64_t count;  // Of segments.
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
