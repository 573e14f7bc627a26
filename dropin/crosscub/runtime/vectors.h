// Makes HIP's vector types (float3 and the like) behave as CUDA's plain structs do, in the same
// layout. CUDA source defines its own operators on them, which would be ambiguous with HIP's member
// operators. Here all operators are free templates, so the client's are preferred.
#pragma once

#include <hip/hip_version.h>

#include <type_traits>

template <class T, unsigned Rank>
struct HIP_vector_base;
template <class T, unsigned Rank>
struct HIP_vector_type;

namespace crosscub::detail {

// The extra step lets `float4 v = {0}` compile, and not `float4 v = 0`.
template <class T>
struct FirstElement {
  template <class U, class = std::enable_if_t<std::is_convertible_v<U, T>>>
  constexpr FirstElement(U given) : value(static_cast<T>(given)) {}

  T value;
};

template <class T, unsigned Rank, class Op>
constexpr HIP_vector_type<T, Rank>& update_elements(HIP_vector_type<T, Rank>& a,
                                                    const HIP_vector_type<T, Rank>& b, Op op) {
  op(a.x, b.x);
  if constexpr (Rank > 1) op(a.y, b.y);
  if constexpr (Rank > 2) op(a.z, b.z);
  if constexpr (Rank > 3) op(a.w, b.w);
  return a;
}

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_VECTOR(Rank, ...)                                                         \
  template <class T>                                                                              \
  struct HIP_vector_type<T, Rank> : HIP_vector_base<T, Rank> {                                    \
    HIP_vector_type() = default;                                                                  \
    constexpr HIP_vector_type(crosscub::detail::FirstElement<T> first)                            \
        : HIP_vector_base<T, Rank>(__VA_ARGS__) {}                                                \
    template <class... Elements,                                                                  \
              class = std::enable_if_t<(sizeof...(Elements) > 1 && sizeof...(Elements) <= Rank)>> \
    constexpr HIP_vector_type(Elements... elements)                                               \
        : HIP_vector_base<T, Rank>(static_cast<T>(elements)...) {}                                \
  };
// The zeros are spelt out, since ROCm 6 would repeat a single element.
CROSSCUB_DETAIL_VECTOR(1, first.value)
CROSSCUB_DETAIL_VECTOR(2, first.value, T{})
CROSSCUB_DETAIL_VECTOR(3, first.value, T{}, T{})
CROSSCUB_DETAIL_VECTOR(4, first.value, T{}, T{}, T{})
#undef CROSSCUB_DETAIL_VECTOR

// HIP builds its free operators, such as `vector * 2`, from these, on a temporary.
#define CROSSCUB_DETAIL_UPDATE(op)                                                    \
  template <class T, unsigned Rank>                                                   \
  constexpr HIP_vector_type<T, Rank> operator op(HIP_vector_type<T, Rank>&& a,        \
                                                 const HIP_vector_type<T, Rank>& b) { \
    return crosscub::detail::update_elements(a, b, [](T& x, T y) { x op y; });        \
  }
CROSSCUB_DETAIL_UPDATE(+=)
CROSSCUB_DETAIL_UPDATE(-=)
CROSSCUB_DETAIL_UPDATE(*=)
CROSSCUB_DETAIL_UPDATE(/=)
CROSSCUB_DETAIL_UPDATE(%=)
CROSSCUB_DETAIL_UPDATE(&=)
CROSSCUB_DETAIL_UPDATE(|=)
CROSSCUB_DETAIL_UPDATE(^=)
CROSSCUB_DETAIL_UPDATE(<<=)
CROSSCUB_DETAIL_UPDATE(>>=)
#undef CROSSCUB_DETAIL_UPDATE

// ROCm 6 makes a scalar operand into a vector by the constructor of one element, which here fills
// up with zeros. These take the place of its operators, and like them yield to the client's.
#if HIP_VERSION_MAJOR < 7
#define CROSSCUB_DETAIL_WITH_SCALAR(op)                                                         \
  template <class T, unsigned Rank, class U, class = std::enable_if_t<std::is_arithmetic_v<U>>> \
  constexpr HIP_vector_type<T, Rank> operator op(const HIP_vector_type<T, Rank>& a, U b)        \
      CROSSCUB_DETAIL_OVERRIDES_HIP {                                                           \
    HIP_vector_type<T, Rank> result = a;                                                        \
    return crosscub::detail::update_elements(result, a, [b](T& x, T) { x = x op T(b); });       \
  }                                                                                             \
  template <class T, unsigned Rank, class U, class = std::enable_if_t<std::is_arithmetic_v<U>>> \
  constexpr HIP_vector_type<T, Rank> operator op(U a, const HIP_vector_type<T, Rank>& b)        \
      CROSSCUB_DETAIL_OVERRIDES_HIP {                                                           \
    HIP_vector_type<T, Rank> result = b;                                                        \
    return crosscub::detail::update_elements(result, b, [a](T& x, T) { x = T(a) op x; });       \
  }
CROSSCUB_DETAIL_WITH_SCALAR(+)
CROSSCUB_DETAIL_WITH_SCALAR(-)
CROSSCUB_DETAIL_WITH_SCALAR(*)
CROSSCUB_DETAIL_WITH_SCALAR(/)
CROSSCUB_DETAIL_WITH_SCALAR(%)
CROSSCUB_DETAIL_WITH_SCALAR(&)
CROSSCUB_DETAIL_WITH_SCALAR(|)
CROSSCUB_DETAIL_WITH_SCALAR(^)
CROSSCUB_DETAIL_WITH_SCALAR(<<)
CROSSCUB_DETAIL_WITH_SCALAR(>>)
#undef CROSSCUB_DETAIL_WITH_SCALAR
#endif
// NOLINTEND(bugprone-macro-parentheses)
