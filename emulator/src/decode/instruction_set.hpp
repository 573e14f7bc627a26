// The mnemonics of a target, each with the function that decodes it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "decode/instruction.hpp"
#include "decode/statement.hpp"

namespace hipemu {

class InstructionSet {
 public:
  using Decoder = std::function<InstructionPtr(Statement&)>;

  explicit InstructionSet(const Target& target) : target_(target) {}

  const Target& target() const { return target_; }

  void define(std::string_view mnemonic, Decoder decoder);

  /// Faults on an unknown mnemonic, operand or modifier.
  InstructionPtr decode(const Assembly& assembly) const;

 private:
  const Target& target_;
  std::unordered_map<std::string, Decoder> decoders_;
};

}  // namespace hipemu
