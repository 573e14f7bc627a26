#include "decode/disassembler.hpp"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

#include "support/failure.hpp"

namespace hipemu {

Disassembler::Disassembler(const Target& target) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  context_ = LLVMCreateDisasmCPU("amdgcn-amd-amdhsa", target.name, nullptr, 0, nullptr, nullptr);
  if (context_ == nullptr) fatal(format("LLVM has no disassembler for %s", target.name));
}

Disassembler::~Disassembler() { LLVMDisasmDispose(context_); }

Assembly Disassembler::disassemble(u64 address, u64 available) const {
  auto* code = reinterpret_cast<u8*>(address);
  const auto first_word = load<u32>(code);
  char text[256];
  const u32 size = LLVMDisasmInstruction(context_, code, available, address, text, sizeof(text));
  if (size == 0) return {format(".long %#010x", first_word), address, sizeof(u32), first_word};
  std::string_view line = text;
  line.remove_prefix(line.find_first_not_of(" \t"));
  return {std::string(line.substr(0, line.find_last_not_of(' ') + 1)), address, size, first_word};
}

}  // namespace hipemu
