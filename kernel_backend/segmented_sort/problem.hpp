// What the kernels of the segmented sort know of their keys and arrays.
#pragma once

#include <cstdint>
#include <type_traits>

#include "kernel_backend/parts/key_order.hpp"
#include "kernel_backend/tuning/segmented_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

using Tuning = tuning::SegmentedSort;

// A value's bytes, copied part by part. If a struct is only ever copied whole, clang keeps it in
// memory and not in registers.
template <class Part, int Count>
struct ValueParts {
  Part parts[Count];

  ValueParts() = default;
  HIPCUB_DEVICE ValueParts(const ValueParts& other) { *this = other; }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): each part is assigned to itself.
  HIPCUB_DEVICE ValueParts& operator=(const ValueParts& other) {
#pragma unroll
    for (int i = 0; i < Count; ++i) parts[i] = other.parts[i];
    return *this;
  }
};

// How the kernels see a value. Plain values of one size and alignment share their kernels.
template <class Value, class Part = bits_t<char[alignof(Value)]>,
          int Count = sizeof(Value) / sizeof(Part)>
using carried_t =
    std::conditional_t<std::is_same_v<Value, NullType> || !std::is_trivially_copyable_v<Value>,
                       Value, std::conditional_t<Count == 1, Part, ValueParts<Part, Count>>>;

template <class Encoding, class ValueType, class PositionType>
struct Problem {
  using Order = Encoding;
  using Word = typename Order::Word;
  using Value = ValueType;
  using Position = PositionType;  // An unsigned index into the arrays.
  static constexpr bool kHasValues = !std::is_same_v<Value, NullType>;
  static constexpr int kValueBytes = kHasValues ? sizeof(Value) : 0;

  struct Arrays {
    typename Order::Bits* keys;
    Value* values;
  };

  Order order;
  Arrays input;
  Arrays output;  // Its keys may be the input's.
  Arrays spare;   // Merge passes alternate between this and the output. It may be the input.

  HIPCUB_DEVICE Arrays output_or_spare(bool is_output) const {
    return {is_output ? +output.keys : +spare.keys, is_output ? +output.values : +spare.values};
  }
};

// Consecutive items of the arrays: a segment, or one tile of a long segment.
template <class Position>
struct Span {
  Position begin;
  Position length;
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
