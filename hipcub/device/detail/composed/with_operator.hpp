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
template <class Extremum, class Index>
HIPCUB_RUNTIME_FUNCTION auto losing_pair() {
  using Item = decltype(Extremum::indexed_identity());
  return KeyValuePair<Index, Item>(Limits<Index>::max(), Extremum::indexed_identity());
}

template <class Reduction, class Index>
HIPCUB_RUNTIME_FUNCTION auto as_operator(const ReduceProblem<Reduction, Index>& problem) {
  const Reduction& given = problem.reduction;
  if constexpr (!Reduction::kIsExtremum) {
    return given;
  } else {
    using Item = value_t<typename Reduction::Input>;
    using Extremum = detail::Extremum<typename Reduction::Pick, Item>;
    if constexpr (Reduction::kIndexed) {
      return composed::pair_reduction(
          given.input, given.output, typename Extremum::template IndexedOp<Index>{},
          problem.count == 0 ? KeyValuePair<Index, Item>(1, Extremum::of_no_items())
                             : losing_pair<Extremum, Index>());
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
    using Extremum = detail::Extremum<typename Reduction::Pick, Item>;
    if constexpr (Reduction::kIndexed) {
      using Index = typename Segments::Offset;
      const WriteIndexedExtremum<KeyValuePair<Index, Item>, Segments, Output> write{
          problem.segments, given.output, Extremum::of_no_items()};
      return composed::pair_reduction(given.input, write,
                                      typename Extremum::template IndexedOp<Index>{},
                                      losing_pair<Extremum, Index>());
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
