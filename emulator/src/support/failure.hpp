// How the emulator gives up.
#pragma once

#include <optional>
#include <string>

#include "support/bits.hpp"

namespace hipemu {

/// Thrown by an instruction that cannot be decoded or executed. The scheduler adds the kernel and
/// the instruction to the reason, and stops the process.
struct Fault {
  std::string reason;
  int lane = -1;          ///< The one at fault, unless that is the whole wave.
  u64 other_address = 0;  ///< Of another instruction that has a part in it.
  std::optional<u64> other_block = std::nullopt;  ///< Which ran that one, unless this block did.
};

[[noreturn]] void fault(const std::string& reason, int lane = -1);

/// Thrown by the loader. The API call that needed the code returns an error.
struct DamagedCode {
  std::string reason;
};

[[noreturn]] void damaged(const std::string& reason);

/// Prints `message` to standard error and aborts.
[[noreturn]] void fatal(const std::string& message);

[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

}  // namespace hipemu
