// The one form that all four adjacent differences come down to.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

enum class Neighbour { kLeft, kRight };

// In place, `input` and `output` are the same iterator.
template <Neighbour Side, bool InPlace, class CountT, class Input, class Output, class Op>
struct AdjacentDifferenceProblem {
  static constexpr bool kRight = Side == Neighbour::kRight;
  static constexpr bool kInPlace = InPlace;
  using Count = CountT;

  Input input;
  Output output;
  Op op;
  int64_t count;
  hipStream_t stream;

  // Whether a vendor can keep the items and the results in tiles, given its limit on their size.
  template <size_t LargestItem, class Item = value_t<Input>,
            class Result = output_value_t<Output, char>>
  static constexpr bool kFitsTiles = sizeof(Item) <= LargestItem && sizeof(Result) <= LargestItem &&
                                     !needs_box_v<Item> && !needs_box_v<Result>;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
