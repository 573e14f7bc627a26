// Stops a launch whose blocks all go round without changing anything. A long computation is never
// taken for that. Nor is a loop that counts its turns or reads the clock: only a limit stops those.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "execute/resident_block.hpp"

namespace hipemu {

class DeadlockSearch {
 public:
  /// Make a new one whenever a block ends, from the count of the launch's instructions.
  explicit DeadlockSearch(u64 instructions = 0) : start_(instructions) {}

  bool is_due(u64 instructions) const { return instructions - start_ >= patience_; }

  /// Runs the blocks for a while, so some may end. Says why they are stuck, if they are.
  std::optional<std::string> run(const std::vector<ResidentBlock*>& blocks);

  /// Says so if no block has ended for too long.
  std::optional<std::string> check_limit(u64 instructions) const;

 private:
  static constexpr u64 kFirstPatience = 1 << 20;

  u64 start_;
  u64 patience_ = kFirstPatience;  ///< Instructions without a block ending, until the next search.
  u64 rounds_ = 64;
  std::optional<std::chrono::steady_clock::time_point> waits_for_host_since_;
};

}  // namespace hipemu
