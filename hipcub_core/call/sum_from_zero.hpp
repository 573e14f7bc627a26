// A sum starts from a zero, which the host makes and hands to the kernels. If the type's
// constructors exist on the device only, a marker goes in its place.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A `Total`, or the marker for a `Zero` that has yet to be made.
template <class Zero, class Total>
struct TotalOrZero {
  Boxed<Total> total;
  char is_zero = 1;

  TotalOrZero() = default;
  template <class Item, class = std::enable_if_t<std::is_convertible_v<Item, Total>>>
  HIPCUB_DEVICE TotalOrZero(const Item& item) : total(Total(item)), is_zero(0) {}

  HIPCUB_DEVICE Total get() const { return is_zero ? Total(zero<Zero>()) : total.item; }
};

template <class Marked>
struct SumOfMarked {
  HIPCUB_DEVICE Marked operator()(const Marked& a, const Marked& b) const {
    return a.get() + b.get();
  }
};

template <class Output>
struct WriteMarked {
  Output output;

  template <class Marked>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Marked& marked) {
    output[index] = marked.get();
  }
};

template <class Zero, class Input, class Output, class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t sum_from_marker(Output output, Call call) {
  using Marked = TotalOrZero<Zero, accumulator_t<Sum, Input, Zero>>;
  return call(make_indexed_output<Marked>(WriteMarked<Output>{output}), SumOfMarked<Marked>{},
              Marked());
}

#ifdef HIPCUB_DETAIL_NVCC
template <class T>
HIPCUB_HOST_DEVICE constexpr T constant_zero() {
  if constexpr (std::is_constructible_v<T, int>) {
    return T(0);
  } else {
    return T{};
  }
}

template <class T, class = void>
inline constexpr bool has_constant_zero_v = false;
template <class T>
inline constexpr bool
    has_constant_zero_v<T, std::enable_if_t<(static_cast<void>(constant_zero<T>()), true)>> = true;

// nvcc's types do not tell where a constructor exists. On the host it keeps the member initialisers
// of one that is for the device, and drops its body. So this looks for a member that stays unset.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class T>
HIPCUB_HOST_DEVICE bool host_makes_zero() {
#ifdef __CUDA_ARCH__
  return true;
#else
  alignas(T) unsigned char made[2][sizeof(T)];
  for (int fill = 0; fill < 2; ++fill) {
    memset(made[fill], fill, sizeof(T));
    asm volatile("" : : "r"(made) : "memory");  // Else the constructor makes the fill dead.
    if constexpr (std::is_constructible_v<T, int>) {
      new (made[fill]) T(0);
    } else {
      new (made[fill]) T{};
    }
    asm volatile("" : : "r"(made) : "memory");
  }
  size_t unset = 0;  // Padding is shorter than the alignment.
  for (size_t i = 0; i < sizeof(T) && unset < alignof(T); ++i) {
    unset = made[0][i] == made[1][i] ? 0 : unset + 1;
  }
  return unset < alignof(T);
#endif
}
#else
// As `host_constructs`, for `T(0)`.
template <class T>
HIPCUB_HOST auto host_constructs_from(int zero) -> decltype(T(zero), std::true_type{});
template <class T>
HIPCUB_HOST auto host_constructs_from(...) -> std::false_type;
#endif

// Returns `call(output, op, init)` for a sum of an input's items that starts from a `Zero`.
template <class Zero, class Input, class Output, class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t sum_from_zero(Output output, Call call) {
  if constexpr (!std::is_class_v<Zero> || is_number_v<Zero> ||
                !std::is_trivially_copyable_v<Zero>) {
    return call(output, Sum{}, zero<Zero>());
  } else {
#ifdef HIPCUB_DETAIL_NVCC
    // Both ways get compiled, which for large types would take too long.
    if constexpr (!has_constant_zero_v<Zero> && sizeof(Zero) <= 128) {
      if (!host_makes_zero<Zero>()) return sum_from_marker<Zero, Input>(output, call);
    }
    return call(output, Sum{}, zero<Zero>());
#else
    if constexpr (std::is_constructible_v<Zero, int>
                      ? decltype(host_constructs_from<Zero>(0))::value
                      : decltype(host_constructs<Zero>(0))::value) {
      return call(output, Sum{}, zero<Zero>());
    } else {
      return sum_from_marker<Zero, Input>(output, call);
    }
#endif
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
