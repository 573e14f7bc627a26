// One line of assembly, split into mnemonic, operands and modifiers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decode/disassembler.hpp"
#include "decode/operand.hpp"

namespace hipemu {

/// A decoder takes the parts that it understands. Whatever is left over is an error, so no operand
/// or modifier can be overlooked.
class Statement {
 public:
  Statement(const Assembly& assembly, const Target& target)
      : Statement(assembly, target, assembly.text) {}

  const Assembly& assembly() const { return assembly_; }
  const Target& target() const { return target_; }

  /// As canonical_mnemonic() gives it.
  const std::string& mnemonic() const { return mnemonic_; }

  Operand take_operand();

  /// Adds a last operand that the text leaves out.
  void imply_operand(const Operand& operand) { operands_.push_back(operand); }

  /// These take an operand that must be unmodified registers, and return the first one's index.
  unsigned take_vector_registers(unsigned dwords);
  unsigned take_scalar_registers(unsigned dwords);

  /// Takes a vector destination, which may be half of a register.
  Operand take_vector_destination(unsigned dwords);

  /// Takes a modifier `name:value` or `name(value)`; a bare `name` has an empty value.
  std::optional<std::string_view> take_modifier(std::string_view name);
  bool take_flag(std::string_view name) { return take_modifier(name).has_value(); }
  std::optional<i64> take_number(std::string_view name);

  /// Whether a bare `name` is among the modifiers that have not been taken.
  bool has_flag(std::string_view name) const;

  /// Takes `name:[a,b,...]`, and packs the elements into `element_bits` each, the first lowest.
  std::optional<u32> take_list(std::string_view name, unsigned element_bits = 1);

  /// Takes what follows the `::` of a dual-issue instruction.
  Statement take_partner();

  /// For an instruction on whose effect the remaining parts have no bearing.
  void ignore_rest();

  /// Faults if any part has not been taken.
  void expect_end() const;

 private:
  Statement(const Assembly& assembly, const Target& target, std::string_view text);

  Operand take_registers(Operand::Kind kind, unsigned dwords);

  const Assembly& assembly_;
  const Target& target_;
  std::string mnemonic_;
  std::vector<Operand> operands_;
  std::size_t next_operand_ = 0;
  std::vector<std::string_view> modifiers_;
  std::string_view partner_;
};

}  // namespace hipemu
