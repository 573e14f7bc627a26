// The one form that all overloads of the radix sorts and the segmented sorts come down to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Whether a sort may use the current halves of its double buffers as working space. If not, it
// leaves its result in the alternate halves.
enum class SortInput { kPreserve, kOverwrite };

template <SortOrder Order, SortInput Input, class KeyT, class ValueT, class OffsetT,
          class DecomposerT = NullType, class Segments = NullType>
struct RadixSortProblem {
  using Key = KeyT;
  using Value = ValueT;            // NullType without values.
  using Offset = OffsetT;          // An unsigned type that holds the count.
  using Decomposer = DecomposerT;  // NullType for keys that are numbers.

  static constexpr SortOrder kOrder = Order;
  static constexpr SortInput kInput = Input;
  static constexpr bool kPreserves = Input == SortInput::kPreserve;
  static constexpr bool kHasValues = !std::is_same_v<Value, NullType>;
  static constexpr bool kDecomposes = !std::is_same_v<Decomposer, NullType>;
  using Fields = std::conditional_t<kDecomposes, RadixKey<Key, Decomposer>, RadixKey<Key>>;

  DoubleBuffer<Key>& keys;
  DoubleBuffer<Value>& values;
  int64_t count;
  BitRange bits;
  hipStream_t stream;
  Decomposer decomposer;
  Segments segments;  // NullType for a sort of the whole array.
  int64_t segment_count;

  template <size_t LargestKey, size_t LargestValue>
  static constexpr bool kFitsTiles =
      sizeof(Value) <= LargestValue && (!kDecomposes || sizeof(Key) <= LargestKey);

  HIPCUB_HOST_DEVICE bool is_by_all_bits() const { return bits.covers(Fields::kWidth); }
  HIPCUB_HOST_DEVICE int64_t value_count() const { return kHasValues ? count : 0; }

  // Whether one array is both an input and its output. So it seems in a size query with nulls.
  HIPCUB_HOST_DEVICE bool is_in_place() const {
    return kPreserves && (keys.Current() == keys.Alternate() ||
                          (kHasValues && values.Current() == values.Alternate()));
  }

  // For a route that has put its result in the alternate halves.
  HIPCUB_HOST_DEVICE void select_alternate() const {
    if (kPreserves) return;
    keys.selector ^= 1;
    values.selector ^= 1;
  }

  // The same sort of other buffers.
  template <SortInput NewInput, class NewValue, SortOrder NewOrder = Order>
  using With = RadixSortProblem<NewOrder, NewInput, Key, NewValue, Offset, Decomposer, Segments>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  template <SortInput NewInput, SortOrder NewOrder = Order, class NewValue>
  HIPCUB_HOST_DEVICE With<NewInput, NewValue, NewOrder> with(
      DoubleBuffer<Key>& new_keys, DoubleBuffer<NewValue>& new_values) const {
    return {new_keys, new_values, count, bits, stream, decomposer, segments, segment_count};
  }
};

HIPCUB_DETAIL_CALLS_USER_CODE
template <SortOrder Order, SortInput Input, class Offset, class Key, class Value,
          class Decomposer = NullType, class Segments = NullType>
HIPCUB_HOST_DEVICE RadixSortProblem<Order, Input, Key, Value, Offset, Decomposer, Segments>
radix_sort_problem(DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values, int64_t count,
                   BitRange bits, hipStream_t stream, Decomposer decomposer = {},
                   Segments segments = {}, int64_t segment_count = 1) {
  return {keys, values, count, bits, stream, decomposer, segments, segment_count};
}

// The segmented sorts move such values through shared memory, in parts of up to 16 bytes.
template <class Value>
inline constexpr bool fits_segment_tile_v = sizeof(Value) <= 64 && alignof(Value) <= 16;

}  // namespace detail
END_HIPCUB_NAMESPACE
