#include "decode/statement.hpp"

#include <algorithm>
#include <utility>

#include "decode/mnemonic.hpp"
#include "machine/wave.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

/// Splits at commas and spaces that are outside brackets.
std::vector<std::string_view> split(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t position = 0; position <= text.size(); ++position) {
    const char character = position < text.size() ? text[position] : ' ';
    if (character == '[' || character == '(') ++depth;
    if (character == ']' || character == ')') --depth;
    if (depth > 0 || (character != ' ' && character != ',')) continue;
    if (position > start) words.push_back(text.substr(start, position - start));
    start = position + 1;
  }
  return words;
}

i64 expect_integer(std::string_view text) {
  const auto number = parse_integer(text);
  if (!number) fault("unknown modifier value " + std::string(text));
  return *number;
}

}  // namespace

Statement::Statement(const Assembly& assembly, const Target& target, std::string_view text)
    : assembly_(assembly), target_(target) {
  constexpr std::string_view kSeparator = " :: ";
  const std::size_t end = text.find(kSeparator);
  if (end != std::string_view::npos) partner_ = text.substr(end + kSeparator.size());
  for (const std::string_view word : split(text.substr(0, end))) {
    if (mnemonic_.empty()) {
      mnemonic_ = canonical_mnemonic(word, target);
    } else if (const auto operand = parse_operand(word)) {
      operands_.push_back(*operand);
    } else {
      modifiers_.push_back(word);
    }
  }
}

Operand Statement::take_operand() {
  if (next_operand_ == operands_.size()) fault("unknown operand");
  return operands_[next_operand_++];
}

Operand Statement::take_registers(Operand::Kind kind, unsigned dwords) {
  const Operand operand = take_operand();
  if (operand.kind != kind || operand.dwords != dwords || operand.has_modifiers()) {
    fault("unknown operand");
  }
  return operand;
}

Operand Statement::take_vector_destination(unsigned dwords) {
  return take_registers(Operand::Kind::vector, dwords);
}

unsigned Statement::take_vector_registers(unsigned dwords) {
  const Operand operand = take_registers(Operand::Kind::vector, dwords);
  if (operand.half != Operand::Half::none) fault("unknown operand");
  return operand.index;
}

unsigned Statement::take_scalar_registers(unsigned dwords) {
  if (next_operand_ < operands_.size() && operands_[next_operand_].kind == Operand::Kind::null) {
    ++next_operand_;
    return kDiscarded;
  }
  return take_registers(Operand::Kind::scalar, dwords).index;
}

std::optional<std::string_view> Statement::take_modifier(std::string_view name) {
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
    const std::string_view word = *modifier;
    if (word.substr(0, word.find_first_of(":(")) != name) continue;
    modifiers_.erase(modifier);
    const std::string_view value = word.substr(name.size());
    return value.substr(!value.empty() && value.front() == ':' ? 1 : 0);
  }
  return std::nullopt;
}

bool Statement::has_flag(std::string_view name) const {
  return std::find(modifiers_.begin(), modifiers_.end(), name) != modifiers_.end();
}

std::optional<i64> Statement::take_number(std::string_view name) {
  const auto value = take_modifier(name);
  if (!value) return std::nullopt;
  return expect_integer(*value);
}

std::optional<u32> Statement::take_list(std::string_view name, unsigned element_bits) {
  const auto value = take_modifier(name);
  if (!value) return std::nullopt;
  u32 packed = 0;
  unsigned shift = 0;
  for (const std::string_view element : split(value->substr(1, value->size() - 2))) {
    packed |= expect_integer(element) << shift;
    shift += element_bits;
  }
  return packed;
}

Statement Statement::take_partner() { return {assembly_, target_, std::exchange(partner_, {})}; }

void Statement::ignore_rest() {
  next_operand_ = operands_.size();
  modifiers_.clear();
}

void Statement::expect_end() const {
  if (!modifiers_.empty()) fault("unknown modifier or operand " + std::string(modifiers_.front()));
  if (next_operand_ != operands_.size() || !partner_.empty()) fault("unknown operand");
}

}  // namespace hipemu
