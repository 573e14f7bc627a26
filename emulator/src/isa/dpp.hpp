// Data-parallel primitives: modifiers that make a lane read its first source from another lane.
#pragma once

#include <optional>

#include "decode/statement.hpp"
#include "machine/lanes.hpp"

namespace hipemu {

/// The lane that `lane` reads if each group of four is rearranged by `order`, two bits a lane.
inline int quad_source_lane(int lane, int order) {
  return (lane & ~3) | (order >> 2 * (lane & 3) & 3);
}

class Dpp {
 public:
  /// Empty if the statement has no DPP modifiers.
  static std::optional<Dpp> take_from(Statement& statement);

  /// Moves `dwords` rows between lanes, and returns the lanes that the instruction may write.
  LaneMask permute(Row* to, const Row* from, unsigned dwords, LaneMask exec) const;

 private:
  u8 source_lanes_[kMaxLanes] = {};
  LaneMask has_source_ = 0;
  LaneMask enabled_ = 0;     ///< By row_mask and bank_mask.
  bool reads_zero_ = false;  ///< A lane without an active source reads 0 instead of dropping out.
};

}  // namespace hipemu
