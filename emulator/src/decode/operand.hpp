// An operand as the assembly text spells it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/bits.hpp"

namespace hipemu {

/// The format of an inline float, where an operand that is read as bits holds 16-bit floats.
enum class InlineFloat : u8 { by_type, half, bfloat16 };

/// How an instruction interprets an operand. One bit stands for a flag: SCC, or a lane mask.
struct ValueType {
  constexpr bool is_flag() const { return bits == 1; }
  constexpr unsigned dwords() const { return bits == 64 ? 2 : 1; }

  u8 bits = 32;
  bool is_float = false;
  bool is_signed = false;
  InlineFloat inline_float = InlineFloat::by_type;
};

template <class T>
constexpr ValueType kTypeOf{std::is_same_v<T, bool> ? 1 : kBits<T>, !std::is_integral_v<T>,
                            std::is_integral_v<T> && std::is_signed_v<T>};

/// `stem` with the suffix for `type`: "v_min" and i32 give "v_min_i32".
std::string typed_name(std::string_view stem, ValueType type);

/// `stem` with the suffix for bits without a meaning: "s_and" and u64 give "s_and_b64".
std::string bits_name(std::string_view stem, ValueType type);

template <class T>
std::string typed_name(std::string_view stem) {
  return typed_name(stem, kTypeOf<T>);
}

template <class T>
std::string bits_name(std::string_view stem) {
  return bits_name(stem, kTypeOf<T>);
}

struct Operand {
  enum class Kind : u8 {
    off,      ///< An address part that is left out.
    scalar,   ///< Scalar registers.
    vector,   ///< Vector or accumulation registers.
    integer,  ///< An integer that already has its 64-bit value.
    literal,  ///< 32 bits, which each type extends in its own way.
    real,     ///< An inline float, which takes the format of its type.
    null,     ///< Reads as zero, and discards what is written.
  };

  /// The part of a vector register that `v1.l` or `v1.h` names.
  enum class Half : u8 { none, low, high };

  static Operand scalar_register(u16 index, u8 dwords) { return {Kind::scalar, 0, index, dwords}; }
  static Operand vector_register(u16 index, u8 dwords) { return {Kind::vector, 0, index, dwords}; }
  static Operand integer(u64 value) { return {Kind::integer, value}; }

  bool is_constant() const { return kind >= Kind::integer; }
  bool has_modifiers() const { return negate || absolute || sign_extend; }

  /// The bits of a constant that is read as `type`.
  u64 constant_bits(ValueType type) const;

  Kind kind = Kind::off;
  u64 value = 0;  ///< For a real, the bits of a double.
  u16 index = 0;
  u8 dwords = 0;
  Half half = Half::none;
  bool negate = false;
  bool absolute = false;
  bool sign_extend = false;
};

std::optional<Operand> parse_operand(std::string_view text);

/// Reads a decimal or hexadecimal number with an optional minus sign.
std::optional<i64> parse_integer(std::string_view text);

}  // namespace hipemu
