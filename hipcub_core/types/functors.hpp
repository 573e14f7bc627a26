// The public operators. Users specialise their call operators, so the signatures are hipCUB's to
// the letter.
#pragma once

#include <type_traits>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The operator `==`.
struct Equality {
  /// `t == u`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr bool operator()(T&& t, U&& u) const {
    return static_cast<T&&>(t) == static_cast<U&&>(u);
  }
};

/// The operator `!=`.
struct Inequality {
  /// `t != u`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr bool operator()(T&& t, U&& u) const {
    return static_cast<T&&>(t) != static_cast<U&&>(u);
  }
};

/// The operator `+`.
struct Sum {
  /// `t + u`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr decltype(auto) operator()(T&& t, U&& u) const {
    return static_cast<T&&>(t) + static_cast<U&&>(u);
  }
};

/// The operator `-`.
struct Difference {
  /// `t - u`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr decltype(auto) operator()(T&& t, U&& u) const {
    return static_cast<T&&>(t) - static_cast<U&&>(u);
  }
};

/// The operator `/`.
struct Division {
  /// `t / u`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr decltype(auto) operator()(T&& t, U&& u) const {
    return static_cast<T&&>(t) / static_cast<U&&>(u);
  }
};

/// Picks the larger of two values.
struct Max {
  /// `u` if `u > t`, else `t`. So a NaN in `t` stays.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr typename std::common_type<T, U>::type operator()(T&& t,
                                                                                U&& u) const {
    return u > t ? u : t;
  }
};

/// Picks the smaller of two values.
struct Min {
  /// `u` if `u < t`, else `t`. So a NaN in `t` stays.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE constexpr typename std::common_type<T, U>::type operator()(T&& t,
                                                                                U&& u) const {
    return u < t ? u : t;
  }
};

/// Picks the KeyValuePair with the larger value.
struct ArgMax {
  /// The pair with the larger value; of equal values, the one with the smaller key.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Key, class Value>
  HIPCUB_HOST_DEVICE constexpr KeyValuePair<Key, Value> operator()(
      const KeyValuePair<Key, Value>& a, const KeyValuePair<Key, Value>& b) const {
    const bool second_wins = a.value == b.value ? b.key < a.key : b.value > a.value;
    return second_wins ? b : a;
  }
};

/// Picks the KeyValuePair with the smaller value.
struct ArgMin {
  /// The pair with the smaller value; of equal values, the one with the smaller key.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Key, class Value>
  HIPCUB_HOST_DEVICE constexpr KeyValuePair<Key, Value> operator()(
      const KeyValuePair<Key, Value>& a, const KeyValuePair<Key, Value>& b) const {
    const bool second_wins = a.value == b.value ? b.key < a.key : b.value < a.value;
    return second_wins ? b : a;
  }
};

namespace detail {

// The pairs that reach a client's code, and the operators that it may have specialised for them.
// The drop-in headers specialise this, since `cub` has types of its own.
template <class Value, class = void>
struct ClientsPairs {
  template <class Key>
  using Pair = KeyValuePair<Key, Value>;
  using Smaller = ArgMin;
  using Larger = ArgMax;
};

template <class Key, class Value>
using clients_pair_t = typename ClientsPairs<Value>::template Pair<Key>;

}  // namespace detail

/// Converts its argument to `T`.
template <class T>
struct CastOp {
  /// `(T)from`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class From>
  HIPCUB_HOST_DEVICE T operator()(From&& from) const {
    return (T)from;  // Also between pointers and numbers, as in CUB.
  }
};

END_HIPCUB_NAMESPACE
