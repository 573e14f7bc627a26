// Finds missing fences, from what the blocks of a launch have written to global memory and what
// each has heard of the others. docs/emulator.md gives the rules.
//
// Time is the number of a write: writes count up from 1, in the order in which they are executed.
#pragma once

#include <deque>
#include <vector>

#include "isa/transfer.hpp"
#include "machine/last_writes.hpp"
#include "machine/memory_model.hpp"

namespace hipemu {

class GlobalHistory {
 public:
  /// `vector_registers` is how many the kernel uses.
  void start_launch(unsigned vector_registers);

  /// The block takes over `place`, by which its waves are known.
  void start_block(u32 place, u64 block_index, unsigned waves);

  /// Call these before the access runs. They fault if it reads what may not have reached it.
  void add(Wave& wave, const Transfer& transfer, const LaneAddresses& located);
  void add_scalar_load(const Wave& wave, const Region& region, u64 address, u32 bytes);

  void control_caches(const Wave& wave, const CacheControl& control);

  /// Completes all but the last `unfinished` of the wave's instructions that `counter` counts.
  void wait(const Wave& wave, Counter counter, u32 unfinished);

  void end_wave(const Wave& wave);

 private:
  static constexpr u32 kNever = ~u32{0};

  /// A vector clock: for each block, the time of its latest write that is known to lie in the past.
  /// To keep it small, blocks share its entries. That can hide a mistake, but not invent one.
  struct Clock {
    static constexpr unsigned kEntries = 16;

    u32& of(u64 block) { return times[block % kEntries]; }
    u32 of(u64 block) const { return times[block % kEntries]; }
    void merge(const Clock& other);

    u32 times[kEntries] = {};
  };

  /// One execution of a store or an atomic, for all its lanes.
  struct Write {
    Clock clock;  ///< What a block hears by reading it.
    const Instruction* instruction = nullptr;
    u64 block = 0;
    u32 write_back_time = kNever;  ///< When a write-back of it began.
    u32 release_time = kNever;     ///< When its block knew that it had reached the whole device.
    bool has_device_scope = false;
    bool is_update = false;
  };

  /// An instruction that takes effect when its wave has waited for it.
  struct Unfinished {
    enum class Kind : u8 { read, write, write_back };

    u64 number;  ///< Among those that its counter counts.
    Kind kind;
    u32 time;
  };

  /// A wave's latest load, if it went through the caches and the wave has done nothing else to
  /// global memory since.
  struct RepeatedLoad {
    const Instruction* instruction = nullptr;
    const std::byte* address = nullptr;
    u64 repeats = 0;
    u64 registers_hash = 0;
    bool is_spinning = false;
  };

  struct WaveState {
    std::vector<Unfinished> unfinished[kCounters];
    Clock incoming;  ///< What its reads bring.
    RepeatedLoad last_load;
  };

  /// The waves of a block share their caches, so what one releases or acquires counts for all.
  struct BlockState {
    void forget();

    u64 index = 0;
    unsigned running_waves = 0;
    Clock heard;
    Clock acquired[kCacheLevels];   ///< What it had heard when it last invalidated each cache.
    std::deque<u32> cached_writes;  ///< Those that no write-back has completed, the oldest first.
    std::vector<WaveState> waves;
  };

  struct Reader {
    const BlockState& block;
    bool has_device_scope;
    bool is_spinning;
  };

  u32 now() const { return writes_.size(); }
  bool is_running(u64 block_index) const;
  void forget();

  void note_load(const Wave& wave, RepeatedLoad& last, const std::byte* address) const;

  /// These return whether they have added to `heard`.
  bool read(const Wave& wave, const Transfer& transfer, const LaneAddresses& located, Clock& heard);
  bool hear(const Reader& reader, u32 time, Clock& heard);

  void write(Wave& wave, const Transfer& transfer, const LaneAddresses& located,
             const Clock& heard);
  void mark_cells(Wave& wave, const Transfer& transfer, const LaneAddresses& located, u32 time);
  void repeat_writes(const LastWrites::Cells& cells, u32 time);

  /// Ends the sentence of the report if the reader may miss the write in `cell`. Otherwise null.
  const char* find_mistake(const Reader& reader, u32 cell) const;
  bool may_be_widened(const Reader& reader, const LastWrites::Pages& pages, u64 offset,
                      u32 bytes) const;
  [[noreturn]] void report(const Wave& wave, int lane, const char* verb, u64 address, u32 cell,
                           const char* mistake) const;

  unsigned vector_registers_ = 0;
  std::vector<Write> writes_;  ///< By time.
  LastWrites last_writes_;
  std::vector<BlockState> blocks_;  ///< By place.
};

}  // namespace hipemu
