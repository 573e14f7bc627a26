// Finds races between the waves of a block, from what each has done to LDS since the last barrier.
#pragma once

#include <map>
#include <vector>

#include "isa/transfer.hpp"

namespace hipemu {

class LdsHistory {
 public:
  /// Starts on a block with so much LDS.
  void reset(u32 bytes);

  void pass_barrier();

  /// Call it before the transfer runs. Faults if that races with another wave's.
  void add(const Wave& wave, const Transfer& transfer, const LaneAddresses& located);

 private:
  /// Kept to tell a clash from a race, and to name the other instruction in a report.
  struct Access {
    Access() {}  // Not defaulted, which would clear it.

    const Instruction* instruction;
    LaneMask lanes;
    u8 mark;
    u8 bytes;
    u16 offsets[kMaxLanes];
  };

  /// Two waves have stored different values in a byte. That is harmless unless it is read: rocPRIM
  /// sends the items that it does not want to one spare place.
  struct Clash {
    u64 instruction;
    bool is_past_barrier;
  };

  void remember(const Wave& wave, const Transfer& transfer, const LaneAddresses& located);
  bool was_read_late(u32 offset) const { return !late_reads_.empty() && late_reads_[offset] != 0; }

  void use_clashed_byte(const Transfer& transfer, std::size_t lane, u32 offset, u8 mark);

  /// The address of another wave's access that races with `mark`, or 0.
  u64 find_rival(u8 mark, u32 offset, bool stores_count) const;

  void add_dwords(const Wave& wave, const Transfer& transfer, const LaneAddresses& located);
  template <class Marks>
  void add_in_words(const Wave& wave, const Transfer& transfer, const LaneAddresses& located);
  void add_by_bytes(const Wave& wave, const Transfer& transfer, std::size_t lane, u32 offset);

  std::vector<u8> marks_;  ///< For each byte: which wave has used it, and how.
  std::vector<Access> accesses_;
  /// For each byte: whether it has been read since `accesses_` became full. Empty until then.
  std::vector<u8> late_reads_;
  std::map<u32, Clash> clashes_;  ///< By offset.
};

}  // namespace hipemu
