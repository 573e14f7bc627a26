// Makes HIP's vector types (float3 and the like) behave as CUDA's plain structs do, in the same
// layout. CUDA source defines its own operators on them, which would be ambiguous with HIP's member
// operators. Here all operators are free templates, so the client's are preferred.
#pragma once

#include <type_traits>

template <class T, unsigned N>
struct HIP_vector_base;
template <class T, unsigned N>
struct HIP_vector_type;

namespace crosscub::detail {

// The extra step lets `float4 v = {0}` compile, and not `float4 v = 0`.
template <class T>
struct FirstElement {
  template <class U, class = std::enable_if_t<std::is_convertible_v<U, T>>>
  constexpr FirstElement(U given) : value(static_cast<T>(given)) {}

  T value;
};

template <class T, unsigned N, class Op>
constexpr HIP_vector_type<T, N>& update_elements(HIP_vector_type<T, N>& a,
                                                 const HIP_vector_type<T, N>& b, Op op) {
  op(a.x, b.x);
  if constexpr (N > 1) op(a.y, b.y);
  if constexpr (N > 2) op(a.z, b.z);
  if constexpr (N > 3) op(a.w, b.w);
  return a;
}

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_VECTOR(N)                                                              \
  template <class T>                                                                           \
  struct HIP_vector_type<T, N> : HIP_vector_base<T, N> {                                       \
    HIP_vector_type() = default;                                                               \
    constexpr HIP_vector_type(crosscub::detail::FirstElement<T> first)                         \
        : HIP_vector_base<T, N>(first.value) {}                                                \
    template <class... Elements,                                                               \
              class = std::enable_if_t<(sizeof...(Elements) > 1 && sizeof...(Elements) <= N)>> \
    constexpr HIP_vector_type(Elements... elements)                                            \
        : HIP_vector_base<T, N>(static_cast<T>(elements)...) {}                                \
  };
CROSSCUB_DETAIL_VECTOR(1)
CROSSCUB_DETAIL_VECTOR(2)
CROSSCUB_DETAIL_VECTOR(3)
CROSSCUB_DETAIL_VECTOR(4)
#undef CROSSCUB_DETAIL_VECTOR

// HIP builds its free operators, such as `vector * 2`, from these, on a temporary.
#define CROSSCUB_DETAIL_UPDATE(op)                                              \
  template <class T, unsigned N>                                                \
  constexpr HIP_vector_type<T, N> operator op(HIP_vector_type<T, N>&& a,        \
                                              const HIP_vector_type<T, N>& b) { \
    return crosscub::detail::update_elements(a, b, [](T& x, T y) { x op y; });  \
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
// NOLINTEND(bugprone-macro-parentheses)
