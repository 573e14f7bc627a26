#include "decode/program.hpp"

#include "decode/instruction_set.hpp"
#include "support/failure.hpp"

namespace hipemu {

Program::Program(const InstructionSet& instruction_set, u64 start, u64 size, std::string_view elf)
    : instruction_set_(instruction_set),
      disassembler_(instruction_set.target()),
      start_(start),
      end_(start + size),
      elf_(elf) {}

Instruction* Program::at(u64 address) {
  if (address < start_ || address > end_ - sizeof(u32) || address % sizeof(u32) != 0) {
    fault(format("bad address: jump to %#lx, which is not in the code object", address));
  }
  Entry& entry = entries_[address];
  if (entry.instruction == nullptr) {
    entry.assembly = disassembler_.disassemble(address, end_ - address);
    try {
      entry.instruction = instruction_set_.decode(entry.assembly);
    } catch (const Fault& error) {
      entry.instruction = make_instruction([reason = error.reason](Wave&) { fault(reason); });
    }
    entry.instruction->assembly_ = &entry.assembly;
  }
  return entry.instruction.get();
}

}  // namespace hipemu
