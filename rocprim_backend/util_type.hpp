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
  /// The logarithm.
  static constexpr int VALUE = N <= 1 ? 0 : 32 - __builtin_clz(unsigned(N) - 1);
};

/// For each kind of access, the widest word of which `T` is a whole, aligned number.
template <class T>
struct UnitWord {
  static constexpr unsigned ALIGN_BYTES = alignof(T);  ///< The alignment of `T`.

  /// Whether `T` is a whole, aligned number of `Unit`.
  template <class Unit>
  struct IsMultiple {
    /// The alignment of `Unit`.
    static constexpr unsigned UNIT_ALIGN_BYTES = alignof(Unit);
    /// The answer.
    static constexpr bool IS_MULTIPLE =
        sizeof(T) % sizeof(Unit) == 0 && ALIGN_BYTES % UNIT_ALIGN_BYTES == 0;
  };

 private:
  template <class Wide, class Narrow>
  using Prefer = std::conditional_t<IsMultiple<Wide>::IS_MULTIPLE, Wide, Narrow>;

 public:
  /// The word for shuffles, of up to 4 bytes.
  using ShuffleWord = Prefer<unsigned, Prefer<unsigned short, unsigned char>>;
  /// The word for volatile accesses, of up to 8 bytes.
  using VolatileWord = Prefer<unsigned long long, ShuffleWord>;
  /// The word for accesses to device memory, of up to 16 bytes.
  using DeviceWord = Prefer<ulonglong2, VolatileWord>;
  /// The word for reads of textures, of up to 16 bytes.
  using TextureWord = Prefer<uint4, Prefer<uint2, ShuffleWord>>;
};

/// Room for a `T` that runs no constructor, so that it can be `__shared__` or in a union.
template <class T>
struct [[gnu::may_alias]] Uninitialized {
  using DeviceWord = typename UnitWord<T>::DeviceWord;     ///< The word that the room is made of.
  static constexpr size_t DATA_SIZE = sizeof(T);           ///< The size of `T`.
  static constexpr size_t WORD_SIZE = sizeof(DeviceWord);  ///< The size of a word.
  static constexpr size_t WORDS = DATA_SIZE / WORD_SIZE;   ///< The number of words.

  alignas(T) DeviceWord storage[WORDS];  ///< The room.

  /// The room as a `T`.
  HIPCUB_HOST_DEVICE T& Alias() { return reinterpret_cast<T&>(*this); }
};

/// The most elements that a CubVector has.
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

/// A vector of `Size` elements named `x`, `y`, `z` and `w`. Where there is a built-in vector, such
/// as `int4`, it derives from that. Only then does it have the constructors, `+` and `-`.
template <class T, int Size, bool = detail::backend::has_builtin_vector_v<T, Size>>
struct CubVector : detail::backend::PlainVector<T, Size> {
  using BaseType = T;      ///< The type of an element.
  using Type = CubVector;  ///< The built-in vector if there is one, and else this class.
};

template <class T, int Size>
struct CubVector<T, Size, true> : detail::backend::builtin_vector_t<T, Size> {
  using BaseType = T;
  using Type = detail::backend::builtin_vector_t<T, Size>;

  using Type::Type;
  /// The default constructor.
  CubVector() = default;
  /// Copies the built-in vector.
  HIPCUB_HOST_DEVICE CubVector(const Type& vector) : Type(vector) {}
  /// Takes a number for each element.
  template <class... Elements,
            std::enable_if_t<sizeof...(Elements) == Size && (std::is_arithmetic_v<Elements> && ...),
                             int> = 0>
  HIPCUB_HOST_DEVICE CubVector(Elements... elements)
      : Type{static_cast<decltype(Type::x)>(elements)...} {}

  /// Adds element by element.
  HIPCUB_HOST_DEVICE CubVector operator+(const CubVector& other) const {
    return builtin() + other.builtin();
  }
  /// Subtracts element by element.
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
