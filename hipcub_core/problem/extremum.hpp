// The operators and start values with which Min, Max, ArgMin and ArgMax become plain reductions.
#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <type_traits>

#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/types/fast_math.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_CUB_API
#include <cuda/std/functional>
#endif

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
    if constexpr (kIsMin) {
      return Limits<T>::max();
    } else {
      return Limits<T>::lowest();
    }
  }

  // For numbers: a value that no item loses to, for `Op` and for `IndexedOp`.
  HIPCUB_HOST_DEVICE static T identity() { return weakest(nan_wins()); }
  HIPCUB_HOST_DEVICE static T indexed_identity() { return weakest(indexed_nan_wins()); }

  // `Value`, here and below, is T or a wider number that T's items were converted to.
  struct PickOfFloats {
    static constexpr bool kIsKnown = is_number_v<T>;

    template <class Value>
    HIPCUB_DEVICE Value operator()(const Value& a, const Value& b) const {
      // NVIDIA has no instruction for the fmin of doubles, and takes twice as many as `beats`.
      if constexpr (kIsAmd ? std::is_floating_point_v<Value> : std::is_same_v<Value, float>) {
        if (keeps_nan() && !nan_wins()) return kIsMin ? ::fmin(a, b) : ::fmax(a, b);
      }
      return beats(b, a, nan_wins()) ? b : a;
    }
  };

  using Op = std::conditional_t<Limits<T>::kHasNan, PickOfFloats, Pick>;

  // Pairs of index and item. Of equal items the first wins.
  template <class Index, class Value = T>
  struct IndexedOp {
    using Pair = KeyValuePair<Index, Value>;
    static constexpr bool kOnlySelects = is_number_v<T>;
    static constexpr bool kIsKnown = is_number_v<T>;

    HIPCUB_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
      if constexpr (is_number_v<T>) {
        // The same as `wins`, since two numbers never displace each other, in fewer instructions.
        const bool wins_tie = both(b.key < a.key, !displaces(a.value, b.value));
        return choose(either(displaces(b.value, a.value), wins_tie), a, b);
      } else {
        return choose(wins(b, a), a, b);
      }
    }

    // Reads both first: a choice between references would put the pairs in memory.
    HIPCUB_DEVICE static Pair choose(bool second, const Pair& a, const Pair& b) {
      const Index keys[] = {a.key, b.key};
      const Value values[] = {a.value, b.value};
      return Pair(second ? keys[1] : keys[0], second ? values[1] : values[0]);
    }

    HIPCUB_DEVICE static bool wins(const Pair& b, const Pair& a) {
      return either(both(a.key <= b.key, displaces(b.value, a.value)),
                    both(b.key < a.key, !displaces(a.value, b.value)));
    }

    HIPCUB_DEVICE static Value winning_value(const Value& earlier, const Value& later) {
      if constexpr (std::is_same_v<Value, float>) {
        if (keeps_nan() && !indexed_nan_wins())
          return kIsMin ? ::fmin(earlier, later) : ::fmax(earlier, later);
      }
      return displaces(later, earlier) ? later : earlier;
    }

    HIPCUB_DEVICE static bool displaces(const Value& later, const Value& earlier) {
      if constexpr (!is_number_v<T> && !Limits<T>::kHasNan && HasEquality<T>::value) {
        return later_wins(earlier, later);
      } else {
        return beats(later, earlier, indexed_nan_wins());
      }
    }
  };

 private:
  static constexpr bool kTriesOperator = is_floating_v<T> && HasEquality<T>::value;

  // Asks the public operator. Users specialise it for the key `int`.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static bool later_wins(const T& earlier, const T& later) {
    using Pair = clients_pair_t<int, T>;
    using Public = std::conditional_t<kIsMin, typename ClientsPairs<T>::Smaller,
                                      typename ClientsPairs<T>::Larger>;
    return Public{}(Pair(0, earlier), Pair(1, later)).key == 1;
  }

  HIPCUB_HOST_DEVICE static bool nan_wins() {
    if constexpr (kTriesOperator) {
      if (!keeps_nan()) return false;
      const T number = of_no_items();
      const T nan = Limits<T>::nan();
      return is_nan<T>(Pick{}(number, nan));
    } else {
      return false;
    }
  }

  HIPCUB_HOST_DEVICE static bool indexed_nan_wins() {
    if constexpr (kTriesOperator) {
      return keeps_nan() && later_wins(of_no_items(), Limits<T>::nan());
    } else {
      return false;
    }
  }

  HIPCUB_HOST_DEVICE static T weakest([[maybe_unused]] bool nan_wins) {
    if (!keeps_nan()) return of_no_items();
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

  template <class Value>
  HIPCUB_DEVICE static bool beats(const Value& a, const Value& b, bool nan_wins) {
    if constexpr (is_floating_v<Value>) {
      if (!keeps_nan()) {
        // The start value is still NaN if only the device's code has fast math.
        const bool is_before = kIsMin ? widen(a) < widen(b) : widen(a) > widen(b);
        return both(!has_nan_bits(widen(a)), either(has_nan_bits(widen(b)), is_before));
      }
      // Two comparisons are enough, since the first fails if either is NaN.
      const bool holds = kIsMin ? widen(b) <= widen(a) : widen(b) >= widen(a);
      return both(!holds, nan_wins ? !is_nan(b) : !is_nan(a));
    } else {
      const bool by_nan = both(is_nan(a) == nan_wins, is_nan(b) != nan_wins);
      if constexpr (kIsMin) {
        return either(a < b, by_nan);
      } else {
        return either(a > b, by_nan);
      }
    }
  }
};

// `T{}` where the host can make one, and else zero bytes.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class T>
HIPCUB_HOST_DEVICE T blank() {
  if constexpr (!needs_box_v<T>) {
    return T{};
  } else {
    const unsigned char bytes[sizeof(T)] = {};
    return bit_cast<T>(bytes);
  }
}

template <class Op>
struct IsLess : std::false_type {};
template <class T>
struct IsLess<std::less<T>> : std::true_type {};
#ifdef HIPCUB_CUB_API
template <class T>
struct IsLess<::cuda::std::less<T>> : std::true_type {};
#endif

// ArgMin or ArgMax by a user's order. No value need lose to all others there, so an index that no
// item has marks the identity, whose value is never compared.
template <class Pick, class Index, class T, class Before>
struct ComparedExtremum {
  using Pair = KeyValuePair<Index, T>;
  static constexpr Index kNoItem = ~Index{0};

  mutable std::remove_const_t<Before> before;

  HIPCUB_HOST_DEVICE static Pair identity() { return Pair(Index{kNoItem}, blank<T>()); }

  HIPCUB_HOST_DEVICE static Pair of_no_items() {
    if constexpr (IsLess<Before>::value && Limits<T>::kKnown) {
      return Pair(1, Extremum<Pick, T>::of_no_items());
    } else {
      return Pair(1, blank<T>());
    }
  }

  HIPCUB_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
    Pair first = b.key < a.key ? b : a;
    Pair second = b.key < a.key ? a : b;
    if (second.key == kNoItem) return first;
    const bool displaces = std::is_same_v<Pick, Min> ? before(second.value, first.value)
                                                     : before(first.value, second.value);
    return displaces ? second : first;
  }
};

template <class Index, class Input>
struct ReadWithIndex {
  Input input;

  HIPCUB_DEVICE KeyValuePair<Index, value_t<Input>> operator()(std::ptrdiff_t index) {
    // Indices that cannot wrap rise within a thread, so the compiler drops their tests for a tie.
    if constexpr (std::is_unsigned_v<Index>) {
      __builtin_assume(std::ptrdiff_t(Index(index)) == index);
    }
    const value_t<Input> item = input[index];
    return KeyValuePair<Index, value_t<Input>>(Index(index), item);
  }
};

// Converts a pair of index and item to the output's own pair type, if it has one.
template <class Output, class DefaultIndex>
struct WritePair {
  Output output;

  template <class Pair>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Pair& pair) {
    using OutputPair = output_value_t<Output, clients_pair_t<DefaultIndex, typename Pair::Value>>;
    output[index] = OutputPair(static_cast<typename OutputPair::Key>(pair.key),
                               static_cast<typename OutputPair::Value>(pair.value));
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
