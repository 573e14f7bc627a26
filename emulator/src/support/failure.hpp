// How the emulator gives up.
#pragma once

#include <string>

#include "support/bits.hpp"

namespace hipemu {

/// Thrown by an instruction that cannot be decoded or executed. The scheduler adds the kernel and
/// the instruction to the reason, and stops the process.
struct Fault {
  std::string reason;
};

[[noreturn]] void fault(const std::string& reason);

/// Prints `message` to standard error and aborts.
[[noreturn]] void fatal(const std::string& message);

[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

}  // namespace hipemu
