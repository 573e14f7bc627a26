// The state of one wave: all that an instruction can read or change.
#pragma once

#include "machine/lanes.hpp"
#include "machine/memory_model.hpp"
#include "machine/work.hpp"

namespace hipemu {

class AddressSpace;
class EarlyReads;
class GlobalHistory;
class Instruction;
class LdsHistory;

// Special scalar registers share the numbering of the hardware's operand field.
constexpr unsigned kGeneralScalarRegisters = 106;
constexpr unsigned kVcc = 106;
constexpr unsigned kM0 = 124;
constexpr unsigned kExec = 126;
constexpr unsigned kDiscarded = 128;  ///< Takes what is written to `null`.
constexpr unsigned kScc = 253;
constexpr unsigned kScalarRegisters = 256;

// Accumulation registers follow the ordinary vector registers.
constexpr unsigned kFirstAgpr = 256;
constexpr unsigned kVectorRegisters = 512;

/// What the scheduler has to do after an instruction.
enum class Flow : u8 { proceed, jump, yield, sleep, barrier, end };

/// Memory addressed from zero: a block's LDS, or one lane's scratch.
struct Segment {
  std::byte* data = nullptr;
  u32 size = 0;
};

/// What waves have done outside their block, while the scheduler looks for a deadlock.
struct Effects {
  bool changed_memory = false;
  bool used_host_memory = false;
};

/// The lanes of a wave's last barrier and shuffle, to find those that meet from different branches.
struct LastMeetings {
  LaneMask at_barrier = 0;
  LaneMask at_shuffle = 0;
  LaneMask read_by_shuffle = 0;
};

struct Wave {
  /// Reads one scalar register, or a pair.
  u64 scalar(unsigned index, unsigned dwords) const {
    return dwords == 1 ? sgpr[index] : load<u64>(&sgpr[index]);
  }

  void set_scalar(unsigned index, unsigned dwords, u64 value) {
    if (dwords == 1) {
      sgpr[index] = static_cast<u32>(value);
    } else {
      store(&sgpr[index], value);
    }
  }

  /// How many scalar registers a lane mask takes.
  unsigned mask_dwords() const { return lanes / 32; }
  LaneMask all_lanes() const { return low_bits(lanes); }
  LaneMask exec() const { return scalar(kExec, mask_dwords()); }
  void set_exec(LaneMask mask) { set_scalar(kExec, mask_dwords(), mask); }

  void jump(u64 address) {
    flow = Flow::jump;
    jump_address = address;
  }

  unsigned lanes = kMaxLanes;
  Flow flow = Flow::proceed;
  bool indexes_registers = false;  ///< Between s_set_gpr_idx_on and s_set_gpr_idx_off.
  u32 mode = 0;                    ///< The MODE hardware register.
  u32 compute_unit = 0;
  u32 place = 0;  ///< That of its block, among those that run at once.
  u32 index = 0;  ///< In its block.
  u64 jump_address = 0;
  Instruction* next = nullptr;             ///< While an instruction executes, that one.
  const Instruction* last_poll = nullptr;  ///< The last load past the caches in this turn.

  LastMeetings meetings;
  u64 issued[kCounters] = {};  ///< How many instructions each counter has counted.

  const AddressSpace* memory = nullptr;
  Work* work = nullptr;  ///< That of the whole launch.
  Segment lds;
  Segment scratch;  ///< That of lane 0; the other lanes' follow it.

  // Each is null unless its check is on.
  LdsHistory* lds_history = nullptr;
  GlobalHistory* global_history = nullptr;
  EarlyReads* early_reads = nullptr;
  Effects* effects = nullptr;

  u32 sgpr[kScalarRegisters];
  Row vgpr[kVectorRegisters];
};

}  // namespace hipemu
