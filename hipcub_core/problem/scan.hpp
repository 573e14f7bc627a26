// The forms that all overloads of the scans come down to: plain, by key and segmented.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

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

  template <size_t LargestItem>
  static constexpr bool kFitsTiles =
      sizeof(value_t<Keys>) <= LargestItem && sizeof(Accumulator) <= LargestItem;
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
