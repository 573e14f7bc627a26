// The forms that all overloads of the scans come down to: plain, by key and segmented.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/problem/known_operator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Both vendors' scans fill their last tile up, and combine the filler too. That does no harm only
// to a known operator on numbers.
template <class Accumulator, class Input, class Op>
inline constexpr bool tolerates_filler_v =
    is_number_v<Accumulator> && is_number_v<value_t<Input>> && is_known_operator_v<Accumulator, Op>;

enum class ScanKind { kInclusive, kExclusive };

template <auto Kind, class AccumulatorT, class CountT, class Input, class Output, class Op,
          class Init>
struct ScanProblem {
  static constexpr bool kExclusive = Kind == ScanKind::kExclusive;
  using Accumulator = AccumulatorT;
  using Count = CountT;  // The type in which the count was given, which bounds the offsets.

  Input input;
  Output output;
  Op op;
  Init init;  // NullType without an initial value.
  int64_t count;
  hipStream_t stream;

  static constexpr bool kToleratesFiller = tolerates_filler_v<Accumulator, Input, Op>;
};

// The scan is exclusive if it has an initial value.
template <class AccumulatorT, class CountT, class Keys, class Input, class Output, class Op,
          class Init, class Equal>
struct ScanByKeyProblem {
  using Accumulator = AccumulatorT;
  using Count = CountT;

  Keys keys;
  Input input;
  Output output;
  Op op;
  Init init;
  Equal equal;
  int64_t count;
  hipStream_t stream;

  static constexpr bool kToleratesFiller = tolerates_filler_v<Accumulator, Input, Op>;
};

template <auto Kind, class AccumulatorT, class Count, class Input, class Output, class Segments,
          class OutBegins, class Op, class Init>
struct SegmentedScanProblem {
  static constexpr bool kExclusive = Kind == ScanKind::kExclusive;
  using Accumulator = AccumulatorT;

  Input input;
  Output output;
  Segments segments;
  OutBegins out_begins;  // NullType if each result has its item's position.
  Op op;
  Init init;
  int64_t count;  // Of segments.
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
