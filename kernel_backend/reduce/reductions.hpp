// The reductions as the kernels see them. Each has an `input`, an `Accumulator` type and
//   fold(items, index)       the accumulator of a few neighbouring items, the first at `index`
//   combine(a, b)            the accumulator of two accumulators
//   write(segment, a, span)  writes a segment's result; `a` means nothing if the span is empty
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/extremum.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// A thread keeps several items and accumulators in its registers.
template <class T>
inline constexpr bool fits_registers_v = sizeof(T) <= 16 && std::is_default_constructible_v<T>;

// Whether the kernels can do a problem's reduction. The only transform that they apply is that of
// 16-bit floats to float.
template <class Given, class Item = value_t<typename Given::Input>,
          class Accumulator = typename Given::Accumulator>
inline constexpr bool can_reduce_v =
    is_one_of_v<typename Given::Transform, NullType, Widen> && fits_registers_v<Item> &&
    fits_registers_v<Accumulator> &&
    ((is_float16_v<Item> && std::is_floating_point_v<Accumulator>) ||
     std::is_convertible_v<Item, Accumulator>);

// Neighbouring items of the input.
template <class Offset, class LengthT = std::make_unsigned_t<Offset>>
struct Span {
  using Length = LengthT;

  Offset begin;
  Length length;

  HIPCUB_DEVICE Span part(Length skip, Length items) const { return {Offset(begin + skip), items}; }
};

// A span for one wave. Its length fits 32 bits, which saves registers and instructions.
template <class Offset>
using ShortSpan = Span<Offset, unsigned>;

// Any commutative operator. It need have no identity, since it only gets items, their combinations
// and, once, `init`.
template <class AccumulatorT, class Input, class Output, class Op>
struct WithOperator {
  using Accumulator = AccumulatorT;
  using Item = value_t<Input>;

  Input input;
  Output output;
  Op op;
  Accumulator init;

  template <int N, class Offset>
  HIPCUB_DEVICE Accumulator fold(const Item (&items)[N], Offset /*index*/) {
    if constexpr (kAddsBytes && N == kVectorBytes) {
      return Accumulator(sum_of_bytes(items));
    } else {
      Accumulator result = convert(items[0]);
#pragma unroll
      for (int i = 1; i < N; ++i) result = combine(result, convert(items[i]));
      return result;
    }
  }

  HIPCUB_DEVICE Accumulator combine(Accumulator a, Accumulator b) { return op(a, b); }

  template <class Span>
  HIPCUB_DEVICE void write(int64_t segment, const Accumulator& all, Span span) {
    output[segment] = span.length == 0 ? init : combine(init, all);
  }

 private:
  static constexpr bool kAddsBytes = std::is_same_v<Op, Sum> &&
                                     is_one_of_v<Item, int8_t, uint8_t> &&
                                     is_one_of_v<Accumulator, int32_t, uint32_t, int64_t, uint64_t>;

  HIPCUB_DEVICE static Accumulator convert(Item item) {
    if constexpr (is_float16_v<Item> && std::is_floating_point_v<Accumulator>) {
      return widen(item);
    } else {
      return item;
    }
  }
};

template <class Item>
inline constexpr bool is_narrow_integer_v = is_integer_v<Item> && sizeof(Item) < 4;

// Items of less than four bytes are compared in a whole register, and narrowed once at the end.
template <class Item>
using compared_t = std::conditional_t<is_narrow_integer_v<Item>, int, widened_t<Item>>;

template <class Item>
HIPCUB_DEVICE Item narrow(const compared_t<Item>& value) {
  if constexpr (is_bfloat16_v<Item>) {
    return bit_cast<Item>(uint16_t(bit_cast<uint32_t>(value) >> 16));
  } else if constexpr (is_float16_v<Item>) {
    return __float2half(value);
  } else {
    return Item(value);
  }
}

// Min or Max.
template <class Pick, class Input, class Output>
struct Extreme {
  using Item = value_t<Input>;
  using Accumulator = compared_t<Item>;

  Input input;
  Output output;
  Item of_no_items;

  template <int N, class Offset>
  HIPCUB_DEVICE Accumulator fold(const Item (&items)[N], Offset /*index*/) {
    Accumulator result = widen(items[0]);
#pragma unroll
    for (int i = 1; i < N; ++i) result = combine(result, widen(items[i]));
    return result;
  }

  HIPCUB_DEVICE Accumulator combine(const Accumulator& a, const Accumulator& b) {
    return typename Extremum<Pick, Item>::Op{}(a, b);
  }

  template <class Span>
  HIPCUB_DEVICE void write(int64_t segment, const Accumulator& all, Span span) {
    output[segment] = span.length == 0 ? of_no_items : narrow<Item>(all);
  }
};

// ArgMin or ArgMax. `write_pair(segment, pair)` takes the result.
template <class Pick, class Index, class Input, class WritePair>
struct IndexedExtreme {
  using Item = value_t<Input>;
  using Accumulator = KeyValuePair<Index, compared_t<Item>>;
  using Op = typename Extremum<Pick, Item>::template IndexedOp<Index, compared_t<Item>>;

  Input input;
  WritePair write_pair;
  Item of_no_items;

  template <int N>
  HIPCUB_DEVICE static compared_t<Item> winning_value(const Item (&items)[N]) {
    compared_t<Item> best = widen(items[0]);
#pragma unroll
    for (int i = 1; i < N; ++i) best = Op::winning_value(best, widen(items[i]));
    return best;
  }

  template <int N>
  HIPCUB_DEVICE Accumulator fold(const Item (&items)[N], Index index) {
    if constexpr (is_narrow_integer_v<Item> && N > 1) {
      // The item's position goes into an extra low byte, so one comparison also settles ties.
      constexpr int kFlip = std::is_same_v<Pick, Min> ? 0 : 255;
      int best = items[0] * 256 + kFlip;
#pragma unroll
      for (int i = 1; i < N; ++i) best = Pick{}(best, items[i] * 256 + (i ^ kFlip));
      return Accumulator(index + ((best & 255) ^ kFlip), best >> 8);
    } else {
      compared_t<Item> best = widen(items[0]);
      int place = 0;
#pragma unroll
      for (int i = 1; i < N; ++i) {
        const bool wins = Op::displaces(widen(items[i]), best);
        best = wins ? widen(items[i]) : best;
        place = wins ? i : place;
      }
      return Accumulator(index + place, best);
    }
  }

  HIPCUB_DEVICE Accumulator combine(const Accumulator& a, const Accumulator& b) {
    return Op{}(a, b);
  }

  template <class Span>
  HIPCUB_DEVICE void write(int64_t segment, const Accumulator& all, Span span) {
    const bool empty = span.length == 0;
    write_pair(segment, KeyValuePair<Index, Item>(empty ? 1 : all.key - span.begin,
                                                  empty ? of_no_items : narrow<Item>(all.value)));
  }
};

// The form above of a problem's reduction.
template <class Problem>
HIPCUB_RUNTIME_FUNCTION auto reduction_of(const Problem& problem) {
  using Given = typename Problem::Reduction;
  using Input = unwrapped_t<typename Given::Input>;
  using Output = typename Given::Output;
  using Accumulator = typename Given::Accumulator;
  const Given& given = problem.reduction;
  const Input input = detail::pointer_if_contiguous(given.input);
  if constexpr (Given::kIsExtremum) {
    using Pick = typename Given::Pick;
    using Reduction =
        std::conditional_t<Given::kIndexed,
                           IndexedExtreme<Pick, typename Problem::Offset, Input, Output>,
                           Extreme<Pick, Input, Output>>;
    return Reduction{input, given.output, Extremum<Pick, Accumulator>::of_no_items()};
  } else {
    return WithOperator<Accumulator, Input, Output, typename Given::Op>{
        input, given.output, given.op, Accumulator(given.init)};
  }
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
