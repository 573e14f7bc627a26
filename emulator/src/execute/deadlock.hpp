// Stops a launch whose blocks all go round without changing anything. A long computation is never
// taken for that. Nor is a loop that counts its turns or reads the clock: only a limit stops those.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "execute/resident_block.hpp"

namespace hipemu {

class DeadlockSearch {
 public:
  /// Make a new one whenever a block ends, from the count of the launch's instructions.
  explicit DeadlockSearch(u64 instructions = 0) : start_(instructions) {}

  bool is_due(u64 instructions) const { return instructions - start_ >= patience_; }

  /// Runs the blocks for a while, so some may end.
  void run(const std::vector<ResidentBlock*>& blocks, u64 unstarted_blocks);

  /// Stops the process, naming a wave of `block`, if no block has ended for too long.
  void check_limit(u64 instructions, const ResidentBlock& block) const;

 private:
  static constexpr u64 kFirstPatience = 1 << 20;

  u64 start_;
  u64 patience_ = kFirstPatience;  ///< Instructions without a block ending, until the next search.
  u64 rounds_ = 64;
  std::optional<std::chrono::steady_clock::time_point> waits_for_host_since_;
};

}  // namespace hipemu
