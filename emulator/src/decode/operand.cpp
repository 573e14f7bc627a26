#include "decode/operand.hpp"

#include <charconv>

#include "machine/target.hpp"
#include "machine/wave.hpp"

namespace hipemu {
namespace {

using Kind = Operand::Kind;

/// Removes `prefix` and `suffix` if `text` has both.
bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix = "") {
  if (text.size() < prefix.size() + suffix.size() || text.substr(0, prefix.size()) != prefix ||
      text.substr(text.size() - suffix.size()) != suffix) {
    return false;
  }
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

std::optional<Operand> parse_name(std::string_view text) {
  if (text == "off") return Operand{};
  if (text == "null") return Operand{Kind::null};
  if (text == "vcc") return Operand::scalar_register(kVcc, 2);
  if (text == "vcc_lo") return Operand::scalar_register(kVcc, 1);
  if (text == "vcc_hi") return Operand::scalar_register(kVcc + 1, 1);
  if (text == "exec") return Operand::scalar_register(kExec, 2);
  if (text == "exec_lo") return Operand::scalar_register(kExec, 1);
  if (text == "exec_hi") return Operand::scalar_register(kExec + 1, 1);
  if (text == "m0") return Operand::scalar_register(kM0, 1);
  if (text == "src_scc") return Operand::scalar_register(kScc, 1);
  if (text == "src_shared_base") return Operand::integer(join(0, kLdsAperture));
  if (text == "src_private_base") return Operand::integer(join(0, kScratchAperture));
  return std::nullopt;
}

/// Reads the likes of `s4`, `v[2:3]`, `v5.h` and `a7`.
std::optional<Operand> parse_registers(std::string_view text) {
  const bool is_scalar = strip(text, "s");
  const bool is_accumulation = !is_scalar && strip(text, "a");
  if (!is_scalar && !is_accumulation && !strip(text, "v")) return std::nullopt;

  Operand::Half half = Operand::Half::none;
  if (strip(text, "", ".l")) half = Operand::Half::low;
  if (strip(text, "", ".h")) half = Operand::Half::high;
  const std::size_t colon = strip(text, "[", "]") ? text.find(':') : std::string_view::npos;
  const auto first = parse_integer(text.substr(0, colon));
  const auto last = colon == std::string_view::npos ? first : parse_integer(text.substr(colon + 1));
  if (!first || !last) return std::nullopt;

  const unsigned dwords = *last - *first + 1;
  if (is_scalar) return Operand::scalar_register(*first, dwords);
  Operand operand = Operand::vector_register(*first + (is_accumulation ? kFirstAgpr : 0), dwords);
  operand.half = half;
  return operand;
}

std::optional<Operand> parse_constant(std::string_view text) {
  strip(text, "lit(", ")");
  if (const auto number = parse_integer(text)) {
    // The disassembler prints inline integers in decimal and literals in hexadecimal.
    return Operand{strip(text, "0x") ? Kind::literal : Kind::integer, to_bits(*number)};
  }
  double real = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), real);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return Operand{Kind::real, to_bits(real)};
}

std::optional<Operand> parse_unmodified(std::string_view text) {
  if (auto operand = parse_name(text)) return operand;
  if (auto operand = parse_registers(text)) return operand;
  return parse_constant(text);
}

}  // namespace

std::string typed_name(std::string_view stem, ValueType type) {
  const char* integer = type.is_signed ? "_i" : "_u";
  return std::string(stem) + (type.is_float ? "_f" : integer) + std::to_string(type.bits);
}

std::string bits_name(std::string_view stem, ValueType type) {
  return std::string(stem) + "_b" + std::to_string(type.bits);
}

u64 Operand::constant_bits(ValueType type) const {
  if (kind == Kind::real) {
    const auto real = from_bits<double>(value);
    if (type.bits == 64) return value;
    if ((type.bits == 16 && type.is_float) || type.inline_float == InlineFloat::half)
      return to_bits(static_cast<f16>(real));
    return to_bits(static_cast<float>(real)) >>
           (type.inline_float == InlineFloat::bfloat16 ? 16 : 0);
  }
  if (kind == Kind::literal && type.bits == 64) {
    if (type.is_float) return value << 32;
    if (type.is_signed) return static_cast<i64>(static_cast<i32>(value));
  }
  return value;
}

std::optional<Operand> parse_operand(std::string_view text) {
  if (auto operand = parse_unmodified(text)) return operand;
  const bool sign_extend = strip(text, "sext(", ")");
  const bool negate = strip(text, "-") || strip(text, "neg(", ")");
  const bool absolute = strip(text, "|", "|");
  auto operand = parse_unmodified(text);
  if (operand) {
    operand->sign_extend = sign_extend;
    operand->negate = negate;
    operand->absolute = absolute;
  }
  return operand;
}

std::optional<i64> parse_integer(std::string_view text) {
  const bool negative = strip(text, "-");
  const int base = strip(text, "0x") ? 16 : 10;
  u64 magnitude = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), magnitude, base);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return static_cast<i64>(negative ? -magnitude : magnitude);
}

}  // namespace hipemu
