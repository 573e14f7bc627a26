// Runs a launch to its end, interleaving the waves of the resident blocks on the calling thread.
#pragma once

#include <vector>

#include "execute/hostcall.hpp"
#include "execute/launch.hpp"
#include "machine/target.hpp"
#include "machine/wave.hpp"
#include "support/random.hpp"

namespace hipemu {

class Dispatch;
class Instruction;

class Scheduler {
 public:
  Scheduler(const Target& target, AddressSpace& memory);

  /// Stops the process if an instruction faults.
  Work run(const Launch& launch);

 private:
  struct ResidentWave {
    // Not defaulted, so that making a wave does not clear its large register file.
    ResidentWave() {}

    Instruction* next = nullptr;
    Wave state;
  };

  /// Room for one block. It is kept from launch to launch, and may have more waves than are used.
  struct Slot {
    u64 block_index = 0;
    unsigned wave_count = 0;
    std::vector<ResidentWave> waves;
    std::vector<std::byte> lds;
    std::vector<std::byte> scratch;
  };

  void start_block(const Launch& launch, const Dispatch& dispatch, Slot& slot, u64 block_index);

  /// Gives each wave that can run a turn. Returns whether the block has more to do.
  bool advance_block(const Launch& launch, Slot& slot);

  /// Runs up to `budget` instructions, and stops early at a barrier, a sleep or the end.
  void advance_wave(Program& program, ResidentWave& wave, u32 budget);

  const Target& target_;
  AddressSpace& memory_;
  Hostcall hostcall_;
  Random random_;
  std::vector<Slot> slots_;
  Work work_;  ///< That of the running launch.
};

}  // namespace hipemu
