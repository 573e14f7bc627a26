// Room for one block: its waves, LDS and scratch. It is kept from launch to launch.
#pragma once

#include <vector>

#include "execute/launch.hpp"
#include "isa/lds_history.hpp"
#include "machine/target.hpp"
#include "machine/wave.hpp"
#include "support/random.hpp"

namespace hipemu {

class Dispatch;
class Hostcall;
struct Fault;

/// What the blocks of a launch share.
struct LaunchContext {
  const Launch& launch;
  const Dispatch& dispatch;
  const AddressSpace& memory;
  Hostcall& hostcall;
  EarlyReads* early_reads;        ///< Null if they are of no concern.
  GlobalHistory* global_history;  ///< Null if fences are not checked.
  Work work;
};

/// Its functions stop the process if an instruction faults.
class ResidentBlock {
 public:
  /// `place` is the number of this room among those of the launch.
  void start(LaunchContext& context, u64 block_index, u32 place);

  bool has_ended() const { return ended_waves_ == wave_count_; }

  /// Gives each wave that can run a turn of random length, in random order.
  void advance(Random& random);

  /// Runs up to `rounds` turns of a fixed schedule, and tells whether the block came back to an
  /// earlier state without changing global memory. It then goes round until something else does.
  bool is_going_round(u64 rounds, Effects& effects);

  /// Stops the process, naming a wave that is going round.
  [[noreturn]] void report_deadlock(const std::string& reason) const;

 private:
  struct UnclearedWave : Wave {
    // Not defaulted, so that making a wave does not clear its large register file.
    UnclearedWave() {}
  };

  /// Runs up to `budget` instructions, and stops early at a barrier, a wait or the end.
  template <bool StopsAtLoop>
  void advance_wave(Wave& wave, u32 budget);

  void open_barrier_if_reached();
  u64 fingerprint() const;
  [[noreturn]] void report(const Fault& error, const Wave& wave) const;

  LaunchContext* context_ = nullptr;
  u64 block_index_ = 0;
  unsigned wave_count_ = 0;  ///< There may be more waves, which are not in use.
  unsigned waiting_waves_ = 0;
  unsigned ended_waves_ = 0;
  std::vector<UnclearedWave> waves_;
  unsigned order_[kMaxBlockThreads / 32] = {};
  std::vector<std::byte> lds_;
  std::vector<std::byte> scratch_;
  LdsHistory lds_history_;
};

}  // namespace hipemu
