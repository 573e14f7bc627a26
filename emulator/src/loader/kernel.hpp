// What a code object says about one kernel.
#pragma once

#include <string>
#include <vector>

#include "support/bits.hpp"

namespace hipemu {

struct KernelArgument {
  /// The runtime supplies hidden arguments; the program supplies the others.
  bool is_hidden() const { return kind.rfind("hidden_", 0) == 0; }

  std::string kind;  ///< Such as "by_value" or "hidden_block_count_x".
  u32 offset = 0;
  u32 size = 0;
};

struct Kernel {
  std::string name;  ///< Mangled.
  u64 descriptor = 0;
  u64 entry = 0;
  std::vector<KernelArgument> arguments;
  u32 argument_bytes = 0;
  u32 lds_bytes = 0;
  u32 scratch_bytes = 0;  ///< For each lane.
  bool has_dynamic_stack = false;
  u32 lanes = 0;  ///< Of the waves that it was compiled for.
  u32 max_block_threads = 0;
  u32 vector_registers = 0;  ///< Accumulation registers included.
  u32 accumulation_registers = 0;
};

}  // namespace hipemu
