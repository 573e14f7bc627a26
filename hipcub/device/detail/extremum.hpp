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

// False for 16-bit floats whose operators the user has switched off.
template <class T, class = void>
struct HasEquality : std::false_type {};
template <class T>
struct HasEquality<T, std::void_t<decltype(std::declval<const T&>() == std::declval<const T&>())>>
    : std::true_type {};

// `Pick` is Min or Max. NaN is skipped, unless the user has specialised the public operator so that
// it wins, as CuPy does. The compiler settles that, since the operator is tried on constants.
template <class Pick, class T>
struct Extremum {
  static_assert(Limits<T>::kKnown,
                "Min, Max, ArgMin and ArgMax need the limits of the item type: specialise "
                "std::numeric_limits for it, or call Reduce with an initial value.");
  static constexpr bool kIsMin = std::is_same_v<Pick, Min>;

  HIPCUB_HOST_DEVICE static T of_no_items() {
    return kIsMin ? Limits<T>::max() : Limits<T>::lowest();
  }

  // A value that no item loses to, for `Op` and for `IndexedOp`.
  HIPCUB_HOST_DEVICE static T identity() { return weakest(nan_wins()); }
  HIPCUB_HOST_DEVICE static T indexed_identity() { return weakest(indexed_nan_wins()); }

  struct PickOfFloats {
    HIPCUB_DEVICE T operator()(const T& a, const T& b) const {
      if constexpr (std::is_floating_point_v<T>) {
        if (!nan_wins()) return kIsMin ? ::fmin(a, b) : ::fmax(a, b);
      }
      return beats(b, a, nan_wins()) ? b : a;
    }
  };

  using Op = std::conditional_t<Limits<T>::kHasNan, PickOfFloats, Pick>;

  // Pairs of index and item. Of equal items the first wins.
  template <class Index>
  struct IndexedOp {
    using Pair = KeyValuePair<Index, T>;

    HIPCUB_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
      const bool second_wins = wins(b, a);
      return Pair(second_wins ? b.key : a.key, second_wins ? b.value : a.value);
    }

    HIPCUB_DEVICE static bool wins(const Pair& b, const Pair& a) {
      if constexpr (!is_number_v<T> && !Limits<T>::kHasNan && HasEquality<T>::value) {
        return b.key < a.key ? !later_wins(b.value, a.value) : later_wins(a.value, b.value);
      } else {
        const bool nan_wins = indexed_nan_wins();
        return either(beats(b.value, a.value, nan_wins),
                      both(b.key < a.key, !beats(a.value, b.value, nan_wins)));
      }
    }
  };

 private:
  static constexpr bool kTriesOperator = is_floating_v<T> && HasEquality<T>::value;

  // Asks the public operator. Users specialise it for the key `int`.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static bool later_wins(const T& earlier, const T& later) {
    using Pair = KeyValuePair<int, T>;
    return std::conditional_t<kIsMin, ArgMin, ArgMax>{}(Pair(0, earlier), Pair(1, later)).key == 1;
  }

  HIPCUB_HOST_DEVICE static bool nan_wins() {
    if constexpr (kTriesOperator) {
      const T number = of_no_items();
      const T nan = Limits<T>::nan();
      return is_nan<T>(Pick{}(number, nan));
    } else {
      return false;
    }
  }

  HIPCUB_HOST_DEVICE static bool indexed_nan_wins() {
    if constexpr (kTriesOperator) {
      return later_wins(of_no_items(), Limits<T>::nan());
    } else {
      return false;
    }
  }

  HIPCUB_HOST_DEVICE static T weakest([[maybe_unused]] bool nan_wins) {
    if constexpr (is_floating_v<T>) {
      if (nan_wins)
        return bit_cast<T>(bits_t<T>(Limits<T>::kInfinity | (kIsMin ? 0 : kSignBit<T>)));
    }
    if constexpr (Limits<T>::kHasNan) {
      return Limits<T>::nan();
    } else {
      return of_no_items();
    }
  }

  HIPCUB_DEVICE static bool beats(const T& a, const T& b, bool nan_wins) {
    const bool by_nan = both(is_nan(a) == nan_wins, is_nan(b) != nan_wins);
    if constexpr (kIsMin) {
      return either(widen(a) < widen(b), by_nan);
    } else {
      return either(widen(a) > widen(b), by_nan);
    }
  }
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
