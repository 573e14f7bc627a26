// Turns every reduction into one with an operator and an initial value, which is all that the
// vendors are asked for. Their own Min, Max, ArgMin and ArgMax treat NaN differently from ours.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub_core/problem/extremum.hpp"
#include "hipcub_core/problem/reduce.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

// A reduction of pairs of index and item.
template <class Input, class Write, class Op, class Pair>
HIPCUB_RUNTIME_FUNCTION auto pair_reduction(Input input, Write write, Op op, Pair init) {
  using Read = ReadWithIndex<typename Pair::Key, Input>;
  return detail::operator_reduction(IndexedIterator<Pair, Read>(Read{input}),
                                    detail::make_indexed_output<Pair>(write), op, init);
}

// A pair that loses to every item: its index is above all others, and so loses every tie.
template <class Pick, class Index, class Item>
HIPCUB_RUNTIME_FUNCTION KeyValuePair<Index, Item> losing_pair() {
  if constexpr (is_number_v<Item>) {
    return KeyValuePair<Index, Item>(Limits<Index>::max(),
                                     Extremum<Pick, Item>::indexed_identity());
  } else {
    return KeyValuePair<Index, Item>(Limits<Index>::max(), Extremum<Pick, Item>::of_no_items());
  }
}

// Picks the extreme of a user's type. The losing pair's value is no item, so the type's operators
// must not get it. Unless `Indexed`, the indices only tell that pair from the items.
template <class Pick, bool Indexed, class Index, class Item>
struct PickOfItems {
  using Pair = KeyValuePair<Index, Item>;

  HIPCUB_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
    if (a.key == Limits<Index>::max()) return b;
    if (b.key == Limits<Index>::max()) return a;
    if constexpr (Indexed) {
      return typename Extremum<Pick, Item>::template IndexedOp<Index>{}(a, b);
    } else {
      return Pair(a.key, typename Extremum<Pick, Item>::Op{}(a.value, b.value));
    }
  }
};

template <class Pick, class Index, class Item>
using indexed_op_t =
    std::conditional_t<is_number_v<Item>, typename Extremum<Pick, Item>::template IndexedOp<Index>,
                       PickOfItems<Pick, true, Index, Item>>;

template <class Output>
struct WriteValueOfPair {
  Output output;

  template <class Pair>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Pair& pair) {
    output[index] = pair.value;
  }
};

// Min or Max of a user's type. With no items, the losing pair has the result.
template <class Index, class Pick, class Input, class Output>
HIPCUB_RUNTIME_FUNCTION auto extreme_of_items(
    const ExtremumReduction<Pick, false, Input, Output>& given) {
  using Item = value_t<Input>;
  auto output = detail::without_volatile(given.output);
  return composed::pair_reduction(
      detail::without_volatile(given.input), WriteValueOfPair<decltype(output)>{output},
      PickOfItems<Pick, false, Index, Item>{}, losing_pair<Pick, Index, Item>());
}

template <class Reduction, class Index>
HIPCUB_RUNTIME_FUNCTION auto as_operator(const ReduceProblem<Reduction, Index>& problem) {
  const Reduction& given = problem.reduction;
  if constexpr (!Reduction::kIsExtremum) {
    return given;
  } else {
    using Item = value_t<typename Reduction::Input>;
    using Pick = typename Reduction::Pick;
    using Extremum = detail::Extremum<Pick, Item>;
    if constexpr (Reduction::kIndexed) {
      return composed::pair_reduction(given.input, given.output, indexed_op_t<Pick, Index, Item>{},
                                      problem.count == 0
                                          ? KeyValuePair<Index, Item>(1, Extremum::of_no_items())
                                          : losing_pair<Pick, Index, Item>());
    } else if constexpr (!is_number_v<Item>) {
      return composed::extreme_of_items<Index>(given);
    } else {
      return detail::operator_reduction(
          given.input, given.output, typename Extremum::Op{},
          problem.count == 0 ? Extremum::of_no_items() : Extremum::identity());
    }
  }
}

// An empty segment reduces to the initial value, which for floats is NaN. This writes the type's
// limit in its place.
template <class Item, class Segments, class Output>
struct WriteExtremum {
  Segments segments;
  Output output;
  Item of_no_items;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t segment, const Item& item) {
    output[segment] = segments.is_empty(segment) ? of_no_items : item;
  }
};

// The same for a pair, whose index also becomes one within the segment.
template <class Pair, class Segments, class Write>
struct WriteIndexedExtremum {
  Segments segments;
  Write write;
  typename Pair::Value of_no_items;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t segment, const Pair& pair) {
    write(segment, segments.is_empty(segment)
                       ? Pair(1, of_no_items)
                       : Pair(pair.key - segments.begin(segment), pair.value));
  }
};

template <class Reduction, class Segments>
HIPCUB_RUNTIME_FUNCTION auto as_operator(
    const SegmentedReduceProblem<Reduction, Segments>& problem) {
  using Input = typename Reduction::Input;
  using Output = typename Reduction::Output;
  using Transform = typename Reduction::Transform;
  using Item = value_t<Input>;
  const Reduction& given = problem.reduction;
  if constexpr (Reduction::kIsExtremum) {
    using Pick = typename Reduction::Pick;
    using Extremum = detail::Extremum<Pick, Item>;
    if constexpr (Reduction::kIndexed) {
      using Index = typename Segments::Offset;
      const WriteIndexedExtremum<KeyValuePair<Index, Item>, Segments, Output> write{
          problem.segments, given.output, Extremum::of_no_items()};
      return composed::pair_reduction(given.input, write, indexed_op_t<Pick, Index, Item>{},
                                      losing_pair<Pick, Index, Item>());
    } else if constexpr (!is_number_v<Item>) {
      return composed::extreme_of_items<typename Segments::Offset>(given);
    } else if constexpr (Limits<Item>::kHasNan) {
      const WriteExtremum<Item, Segments, Output> write{problem.segments, given.output,
                                                        Extremum::of_no_items()};
      return detail::operator_reduction(given.input, detail::make_indexed_output<Item>(write),
                                        typename Extremum::Op{}, Extremum::identity());
    } else {
      return detail::operator_reduction(given.input, given.output, typename Extremum::Op{},
                                        Extremum::of_no_items());
    }
  } else if constexpr (std::is_same_v<Transform, NullType>) {
    return given;
  } else {
    // The vendors' segmented reductions take no transform.
    using Items = TransformInputIterator<result_t<Transform, Item>, Transform, Input>;
    return detail::reduction_in<typename Reduction::Accumulator>(
        Items(given.input, given.transform), given.output, given.op, given.init, NullType{});
  }
}

// The route `Route`, which knows only reductions with an operator, for all reductions.
template <class Route>
struct WithOperator : Route {
  template <class Reduction, class Offset>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const ReduceProblem<Reduction, Offset>& problem) {
    using Plain = ReduceProblem<decltype(composed::as_operator(problem)), Offset>;
    return Route::run(storage, bytes,
                      Plain{composed::as_operator(problem), problem.count, problem.stream});
  }

  template <class Reduction, class Segments>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(
      void* storage, size_t& bytes, const SegmentedReduceProblem<Reduction, Segments>& problem) {
    using Plain = SegmentedReduceProblem<decltype(composed::as_operator(problem)), Segments>;
    return Route::run(
        storage, bytes,
        Plain{composed::as_operator(problem), problem.segments, problem.count, problem.stream});
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
