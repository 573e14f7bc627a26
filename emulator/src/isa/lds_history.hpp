// Finds races between the waves of a block, from what each has done to LDS since the last barrier.
#pragma once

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
  template <class Marks>
  void add_in_words(const Wave& wave, const Transfer& transfer, const LaneAddresses& located);
  void add_by_bytes(const Wave& wave, const Transfer& transfer, std::size_t lane, u32 offset);

  std::vector<u8> marks_;     ///< For each byte: which wave has used it, and how.
  std::vector<u64> origins_;  ///< For each dword: the address and the mark of its last access.
  bool has_marks_ = false;
};

}  // namespace hipemu
