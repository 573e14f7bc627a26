// The code of one code object, decoded as execution first reaches it.
#pragma once

#include <string_view>
#include <unordered_map>

#include "decode/disassembler.hpp"
#include "decode/instruction.hpp"

namespace hipemu {

class InstructionSet;

class Program {
 public:
  /// The code lies within `size` bytes from `start`, where `elf` was loaded.
  Program(const InstructionSet& instruction_set, u64 start, u64 size, std::string_view elf);

  u64 start() const { return start_; }
  std::string_view elf() const { return elf_; }

  /// What cannot be decoded becomes an instruction that faults. An address outside the program
  /// faults at once.
  Instruction* at(u64 address);

  Instruction* after(Instruction& instruction) {
    if (instruction.successor_ == nullptr) {
      instruction.successor_ = at(instruction.assembly().next_address());
    }
    return instruction.successor_;
  }

  Instruction* jump_target(Instruction& jump, u64 address) {
    if (jump.jump_target_ == nullptr || jump.jump_address_ != address) {
      jump.jump_target_ = at(address);
      jump.jump_address_ = address;
    }
    return jump.jump_target_;
  }

 private:
  struct Entry {
    Assembly assembly;
    InstructionPtr instruction;
  };

  const InstructionSet& instruction_set_;
  Disassembler disassembler_;
  u64 start_;
  u64 end_;
  std::string_view elf_;
  std::unordered_map<u64, Entry> entries_;
};

}  // namespace hipemu
