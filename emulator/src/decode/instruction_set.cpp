#include "decode/instruction_set.hpp"

#include "support/failure.hpp"

namespace hipemu {

void InstructionSet::define(std::string_view mnemonic, Decoder decoder) {
  if (!decoders_.emplace(mnemonic, std::move(decoder)).second) {
    fatal(std::string(mnemonic) + " is defined twice");
  }
}

InstructionPtr InstructionSet::decode(const Assembly& assembly) const {
  Statement statement(assembly, target_);
  const auto found = decoders_.find(statement.mnemonic());
  if (found == decoders_.end()) fault("unknown instruction");
  InstructionPtr instruction = found->second(statement);
  statement.expect_end();
  return instruction;
}

}  // namespace hipemu
