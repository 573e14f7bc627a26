// What the calls on runs of equal neighbouring items share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/scan.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Items, class Equal>
struct StartsRun {
  Items items;
  Equal equal;

  HIPCUB_DEVICE bool operator()(int64_t index) {
    if (index == 0) return true;
    value_t<Items> before = items[index - 1];
    value_t<Items> item = items[index];
    return !equal(before, item);
  }
};

template <class AccumulatorT, class CountT, class Keys, class Unique, class Values,
          class Aggregates, class NumRuns, class Op>
struct ReduceByKeyProblem {
  using Accumulator = AccumulatorT;
  using Count = CountT;

  Keys keys;
  Unique unique;
  Values values;
  Aggregates aggregates;
  NumRuns num_runs;
  Op op;
  int64_t count;
  hipStream_t stream;

  static constexpr bool kToleratesFiller = tolerates_filler_v<Accumulator, Values, Op>;

  // A key and its aggregate may share a place in a vendor's tile.
  template <size_t LargestItem>
  static constexpr bool kFitsTiles = sizeof(value_t<Keys>) + sizeof(Accumulator) <= LargestItem;
};

enum class RunKind {
  kAll,         // The label of a run is its last item.
  kNonTrivial,  // Only runs of two or more items. The label of a run is its offset.
};

template <auto Kind, class CountT, class Input, class Labels, class Lengths, class NumRuns>
struct EncodeProblem {
  static constexpr bool kNonTrivial = Kind == RunKind::kNonTrivial;
  using Count = CountT;

  Input input;
  Labels labels;
  Lengths lengths;
  NumRuns num_runs;
  int64_t count;
  hipStream_t stream;
};

// The base of both vendors' run-length encodings, which take their count as an `int`.
struct VendorEncode : VendorRoute {
  template <class Problem>
  HIPCUB_HOST_DEVICE static auto counts(const Problem& /*problem*/, Device& /*device*/) {
    if constexpr (std::is_same_v<signed_offset_t<typename Problem::Count>, int32_t>) {
      return AllCounts{};
    } else {
      return Counts::up_to(INT32_MAX);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
