// Runs a launch to its end, interleaving the waves of the resident blocks on the calling thread.
#pragma once

#include <deque>

#include "execute/hostcall.hpp"
#include "execute/resident_block.hpp"
#include "isa/global_history.hpp"
#include "machine/target.hpp"

namespace hipemu {

class Scheduler {
 public:
  Scheduler(const Target& target, AddressSpace& memory, EarlyReads& early_reads);

  /// Stops the process if an instruction faults, or if the launch can never end.
  Work run(const Launch& launch);

 private:
  const Target& target_;
  AddressSpace& memory_;
  EarlyReads& early_reads_;
  Hostcall hostcall_;
  GlobalHistory global_history_;
  Random random_;
  u64 usual_blocks_;  ///< So many run at once, unless they wait for more that were promised.
  std::deque<ResidentBlock> blocks_;
};

}  // namespace hipemu
