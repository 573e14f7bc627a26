// What HIP's vectors can do and CUDA's cannot, for rocPRIM and for a client's HIP branch: operators
// for each element, and conversions to the types that HIP's functions take.
#pragma once

#include <hip/amd_detail/host_defines.h>

#include <type_traits>

template <class T, unsigned Rank>
struct HIP_vector_type;
struct dim3;
struct uint3;

namespace crosscub {
namespace detail {

// For use while a macro has the name.
using Uint3 = ::uint3;

template <class Vector>
using rank_of = std::integral_constant<unsigned, sizeof(Vector) / sizeof(Vector::x)>;

template <class Vector, class Element = decltype(Vector::x)>
using HipVector = HIP_vector_type<
    typename std::conditional<std::is_same<Element, signed char>::value, char, Element>::type,
    rank_of<Vector>::value>;

template <class Vector, class Target>
struct ConvertsTo : std::is_same<Target, HipVector<Vector>> {};
template <>
struct ConvertsTo<uint3, dim3> : std::true_type {};

// A vector, or a number for each of its elements. CUDA source brings its own operators, and these
// always win: ours are templates, and reach each operand through this conversion.
template <class Vector, class Deferred>
struct VectorOperand {
  using Itself = VectorOperand;
  using Element = decltype(Vector::x);

  __host__ __device__ VectorOperand(const Vector& vector) {
    __builtin_memcpy(elements, &vector, sizeof(elements));
  }
  template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type>
  __host__ __device__ VectorOperand(T number) {
    for (Element& element : elements) element = static_cast<Element>(number);
  }

  template <class Update>
  __host__ __device__ Vector updated(const VectorOperand& other, Update update) {
    for (unsigned i = 0; i < rank_of<Vector>::value; ++i) update(elements[i], other.elements[i]);
    Vector vector;
    __builtin_memcpy(&vector, elements, sizeof(elements));
    return vector;
  }

  __host__ __device__ bool equals(const VectorOperand& other) const {
    bool all = true;
    for (unsigned i = 0; i < rank_of<Vector>::value; ++i) all &= elements[i] == other.elements[i];
    return all;
  }

  Element elements[rank_of<Vector>::value];
};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_UPDATE(Name, op)                   \
  struct Name {                                            \
    template <class T>                                     \
    __host__ __device__ void operator()(T& a, T b) const { \
      a op b;                                              \
    }                                                      \
  };
CROSSCUB_DETAIL_UPDATE(AddTo, +=)
CROSSCUB_DETAIL_UPDATE(SubtractFrom, -=)
CROSSCUB_DETAIL_UPDATE(MultiplyBy, *=)
CROSSCUB_DETAIL_UPDATE(DivideBy, /=)
CROSSCUB_DETAIL_UPDATE(KeepRemainder, %=)
CROSSCUB_DETAIL_UPDATE(AndWith, &=)
CROSSCUB_DETAIL_UPDATE(OrWith, |=)
CROSSCUB_DETAIL_UPDATE(XorWith, ^=)
CROSSCUB_DETAIL_UPDATE(ShiftLeft, <<=)
CROSSCUB_DETAIL_UPDATE(ShiftRight, >>=)
#undef CROSSCUB_DETAIL_UPDATE

}  // namespace detail
}  // namespace crosscub

#define CROSSCUB_DETAIL_OPERAND(Vector) \
  typename crosscub::detail::VectorOperand<Vector, Deferred>::Itself

#define CROSSCUB_DETAIL_VECTOR_OPERATOR(Vector, Result, op, ...)                     \
  template <class Deferred = void>                                                   \
  friend __host__ __device__ Result operator op(CROSSCUB_DETAIL_OPERAND(Vector) a,   \
                                                CROSSCUB_DETAIL_OPERAND(Vector) b) { \
    return __VA_ARGS__;                                                              \
  }

#define CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, op, Update) \
  CROSSCUB_DETAIL_VECTOR_OPERATOR(Vector, Vector, op, a.updated(b, crosscub::detail::Update()))

#define CROSSCUB_DETAIL_VECTOR_ARITHMETIC(Vector, op, Update)         \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, op, Update)                \
  template <class Deferred = void>                                    \
  friend __host__ __device__ Vector& operator op## =                  \
      (Vector & a, CROSSCUB_DETAIL_OPERAND(Vector) b) {               \
    return a = decltype(b)(a).updated(b, crosscub::detail::Update()); \
  }

// The last arguments are the elements' names.
#define CROSSCUB_DETAIL_VECTOR_MEMBERS(Vector, ...)                                       \
  template <class Target, class = typename std::enable_if<                                \
                              crosscub::detail::ConvertsTo<Vector, Target>::value>::type> \
  __host__ __device__ constexpr operator Target() const {                                 \
    return Target{__VA_ARGS__};                                                           \
  }                                                                                       \
  CROSSCUB_DETAIL_VECTOR_ARITHMETIC(Vector, +, AddTo)                                     \
  CROSSCUB_DETAIL_VECTOR_ARITHMETIC(Vector, -, SubtractFrom)                              \
  CROSSCUB_DETAIL_VECTOR_ARITHMETIC(Vector, *, MultiplyBy)                                \
  CROSSCUB_DETAIL_VECTOR_ARITHMETIC(Vector, /, DivideBy)                                  \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, %, KeepRemainder)                              \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, &, AndWith)                                    \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, |, OrWith)                                     \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, ^, XorWith)                                    \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, <<, ShiftLeft)                                 \
  CROSSCUB_DETAIL_FOR_EACH_ELEMENT(Vector, >>, ShiftRight)                                \
  CROSSCUB_DETAIL_VECTOR_OPERATOR(Vector, bool, ==, a.equals(b))                          \
  CROSSCUB_DETAIL_VECTOR_OPERATOR(Vector, bool, !=, !a.equals(b))
// NOLINTEND(bugprone-macro-parentheses)
