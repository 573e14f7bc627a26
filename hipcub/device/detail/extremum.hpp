// The operators and start values with which Min, Max, ArgMin and ArgMax become plain reductions.
#pragma once

#include <cmath>
#include <cstddef>
#include <type_traits>

#include "hipcub/core/functors.hpp"
#include "hipcub/core/indexed_iterator.hpp"
#include "hipcub/core/numbers.hpp"
#include "hipcub/core/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `Pick` is Min or Max.
template <class Pick, class T>
struct Extremum {
  static_assert(Limits<T>::kKnown,
                "Min, Max, ArgMin and ArgMax need the limits of the item type: specialise "
                "std::numeric_limits for it, or call Reduce with an initial value.");
  static constexpr bool kIsMin = std::is_same_v<Pick, Min>;

  HIPCUB_HOST_DEVICE static T of_no_items() {
    return kIsMin ? Limits<T>::max() : Limits<T>::lowest();
  }

  // A value that no item loses to. NaN is skipped, so it is one that even infinity beats.
  HIPCUB_HOST_DEVICE static T identity() {
    if constexpr (Limits<T>::kHasNan) {
      return Limits<T>::nan();
    } else {
      return of_no_items();
    }
  }

  HIPCUB_DEVICE static bool beats(const T& a, const T& b) {
    const bool only_b_is_nan = both(is_nan(b), !is_nan(a));
    if constexpr (kIsMin) {
      return either(widen(a) < widen(b), only_b_is_nan);
    } else {
      return either(widen(a) > widen(b), only_b_is_nan);
    }
  }

  struct SkipNan {
    HIPCUB_DEVICE T operator()(const T& a, const T& b) const {
      if constexpr (std::is_floating_point_v<T>) {
        return kIsMin ? ::fmin(a, b) : ::fmax(a, b);
      } else {
        return beats(b, a) ? b : a;
      }
    }
  };

  using Op = std::conditional_t<Limits<T>::kHasNan, SkipNan, Pick>;

  // Pairs of index and item. Of equal items the first wins.
  template <class Index>
  struct IndexedOp {
    using Pair = KeyValuePair<Index, T>;

    HIPCUB_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
      const bool second_wins =
          either(beats(b.value, a.value), both(b.key < a.key, !beats(a.value, b.value)));
      return Pair(second_wins ? b.key : a.key, second_wins ? b.value : a.value);
    }
  };
};

template <class Index, class Input>
struct ReadWithIndex {
  Input input;

  HIPCUB_DEVICE KeyValuePair<Index, value_t<Input>> operator()(std::ptrdiff_t index) {
    return KeyValuePair<Index, value_t<Input>>(Index(index), input[index]);
  }
};

// Converts a pair of index and item to the output's own pair type, if it has one.
template <class Output, class DefaultIndex>
struct WritePair {
  Output output;

  template <class Pair>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Pair& pair) {
    using OutputPair = output_value_t<Output, KeyValuePair<DefaultIndex, typename Pair::Value>>;
    output[index] = OutputPair(static_cast<typename OutputPair::Key>(pair.key),
                               static_cast<typename OutputPair::Value>(pair.value));
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
