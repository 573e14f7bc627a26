// CUB's compile-time arithmetic, and its views of a type as machine words.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The binary logarithm of `N`, rounded up.
template <int N>
struct Log2 {
  static_assert(N > 0, "Log2 needs a positive number.");
  static constexpr int VALUE = N <= 1 ? 0 : 32 - __builtin_clz(unsigned(N) - 1);
};

/// For each kind of access, the widest word of which `T` is a whole, aligned number.
template <class T>
struct UnitWord {
  static constexpr unsigned ALIGN_BYTES = alignof(T);

  template <class Unit>
  struct IsMultiple {
    static constexpr unsigned UNIT_ALIGN_BYTES = alignof(Unit);
    static constexpr bool IS_MULTIPLE =
        sizeof(T) % sizeof(Unit) == 0 && ALIGN_BYTES % UNIT_ALIGN_BYTES == 0;
  };

 private:
  template <class Wide, class Narrow>
  using Prefer = std::conditional_t<IsMultiple<Wide>::IS_MULTIPLE, Wide, Narrow>;

 public:
  using ShuffleWord = Prefer<unsigned, Prefer<unsigned short, unsigned char>>;
  using VolatileWord = Prefer<unsigned long long, ShuffleWord>;
  using DeviceWord = Prefer<ulonglong2, VolatileWord>;
  using TextureWord = Prefer<uint4, Prefer<uint2, ShuffleWord>>;
};

/// Room for a `T` that runs no constructor, so that it can be `__shared__` or in a union.
template <class T>
struct [[gnu::may_alias]] Uninitialized {
  using DeviceWord = typename UnitWord<T>::DeviceWord;
  static constexpr size_t DATA_SIZE = sizeof(T);
  static constexpr size_t WORD_SIZE = sizeof(DeviceWord);
  static constexpr size_t WORDS = DATA_SIZE / WORD_SIZE;

  alignas(T) DeviceWord storage[WORDS];

  HIPCUB_HOST_DEVICE T& Alias() { return reinterpret_cast<T&>(*this); }
};

inline constexpr int MAX_VEC_ELEMENTS = 4;

namespace detail::backend {

template <class T, int Size>
struct PlainVector {
  static_assert(sizeof(T) == 0, "A CubVector has 1 to 4 elements.");
};
template <class T>
struct PlainVector<T, 1> {
  T x;
};
template <class T>
struct PlainVector<T, 2> {
  T x, y;
};
template <class T>
struct PlainVector<T, 3> {
  T x, y, z;
};
template <class T>
struct PlainVector<T, 4> {
  T x, y, z, w;
};

template <class T, int Size>
inline constexpr bool has_builtin_vector_v =
    1 <= Size && Size <= MAX_VEC_ELEMENTS &&
    is_one_of_v<T, bool, char, signed char, unsigned char, short, unsigned short, int, unsigned,
                long, unsigned long, long long, unsigned long long, float, double>;

// The vectors go by name, since under the CUDA runtime layer they are not HIP's template.
template <class T>
struct BuiltinVectors;
#define HIPCUB_DETAIL_VECTORS(T, name)                                                         \
  template <>                                                                                  \
  struct BuiltinVectors<T> {                                                                   \
    template <int Size>                                                                        \
    using Of = std::conditional_t<(Size < 3), std::conditional_t<Size == 1, name##1, name##2>, \
                                  std::conditional_t<Size == 3, name##3, name##4>>;            \
  };
HIPCUB_DETAIL_VECTORS(bool, uchar)
HIPCUB_DETAIL_VECTORS(char, char)
HIPCUB_DETAIL_VECTORS(signed char, char)
HIPCUB_DETAIL_VECTORS(unsigned char, uchar)
HIPCUB_DETAIL_VECTORS(short, short)
HIPCUB_DETAIL_VECTORS(unsigned short, ushort)
HIPCUB_DETAIL_VECTORS(int, int)
HIPCUB_DETAIL_VECTORS(unsigned, uint)
HIPCUB_DETAIL_VECTORS(long, long)
HIPCUB_DETAIL_VECTORS(unsigned long, ulong)
HIPCUB_DETAIL_VECTORS(long long, longlong)
HIPCUB_DETAIL_VECTORS(unsigned long long, ulonglong)
HIPCUB_DETAIL_VECTORS(float, float)
HIPCUB_DETAIL_VECTORS(double, double)
#undef HIPCUB_DETAIL_VECTORS

template <class T, int Size>
using builtin_vector_t = typename BuiltinVectors<T>::template Of<Size>;

}  // namespace detail::backend

/// `Size` elements named `x`, `y`, `z` and `w`. `Type` is the built-in vector, where there is one.
template <class T, int Size, bool = detail::backend::has_builtin_vector_v<T, Size>>
struct CubVector : detail::backend::PlainVector<T, Size> {
  using BaseType = T;
  using Type = CubVector;
};

template <class T, int Size>
struct CubVector<T, Size, true> : detail::backend::builtin_vector_t<T, Size> {
  using BaseType = T;
  using Type = detail::backend::builtin_vector_t<T, Size>;

  using Type::Type;
  CubVector() = default;
  HIPCUB_HOST_DEVICE CubVector(const Type& vector) : Type(vector) {}
  template <class... Elements,
            std::enable_if_t<sizeof...(Elements) == Size && (std::is_arithmetic_v<Elements> && ...),
                             int> = 0>
  HIPCUB_HOST_DEVICE CubVector(Elements... elements)
      : Type{static_cast<decltype(Type::x)>(elements)...} {}

  HIPCUB_HOST_DEVICE CubVector operator+(const CubVector& other) const {
    return builtin() + other.builtin();
  }
  HIPCUB_HOST_DEVICE CubVector operator-(const CubVector& other) const {
    return builtin() - other.builtin();
  }

 private:
  HIPCUB_HOST_DEVICE const Type& builtin() const { return *this; }
};

END_HIPCUB_NAMESPACE

// CUB's operators for the types that are rocPRIM's here. As templates they yield to a client's own.
namespace rocprim {

template <class T, std::enable_if_t<std::is_same_v<T, empty_type>, int> = 0>
HIPCUB_HOST_DEVICE constexpr bool operator==(const T& /*a*/, const T& /*b*/) {
  return true;
}
template <class T, std::enable_if_t<std::is_same_v<T, empty_type>, int> = 0>
HIPCUB_HOST_DEVICE constexpr bool operator!=(const T& /*a*/, const T& /*b*/) {
  return false;
}

template <class Char, class CharTraits, class Key, class Value>
auto operator<<(std::basic_ostream<Char, CharTraits>& out, const key_value_pair<Key, Value>& pair)
    -> decltype(out << pair.key << pair.value) {
  return out << '(' << pair.key << ',' << pair.value << ')';
}

}  // namespace rocprim
