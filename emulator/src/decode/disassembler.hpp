// LLVM's disassembler, which spares the emulator any knowledge of encodings.
#pragma once

#include <string>

#include "machine/target.hpp"

namespace hipemu {

/// One machine instruction.
struct Assembly {
  u64 next_address() const { return address + size; }

  std::string text;
  u64 address = 0;
  u32 size = 0;
  u32 first_word = 0;  ///< Some immediates are easier to take from here than from the text.
};

class Disassembler {
 public:
  explicit Disassembler(const Target& target);
  Disassembler(const Disassembler&) = delete;
  Disassembler& operator=(const Disassembler&) = delete;
  ~Disassembler();

  /// Reads at most `available` bytes, and at least 4. Bytes that are no instruction come back as a
  /// `.long` directive.
  Assembly disassemble(u64 address, u64 available) const;

 private:
  void* context_;
};

}  // namespace hipemu
