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
  /// What a lane does without an active source. By default it is not written.
  struct Fallbacks {
    bool fetches_inactive = false;  ///< An inactive source serves like any other.
    bool reads_zero = false;
  };

  /// Each lane reads the lane `source_lane(lane)`, if the wave has that.
  template <class SourceLane>
  Dpp(unsigned lanes, Fallbacks fallbacks, SourceLane source_lane)
      : lanes_(lanes), fallbacks_(fallbacks) {
    for (int lane = 0; lane < lanes_; ++lane) {
      const int source = source_lane(lane);
      if (source < 0 || source >= lanes_) continue;
      has_source_ |= LaneMask{1} << lane;
      source_lanes_[lane] = source;
    }
  }

  /// Empty if the statement has no DPP modifiers.
  static std::optional<Dpp> take_from(Statement& statement);

  /// Moves `dwords` rows between lanes, and returns the lanes that the instruction may write.
  LaneMask permute(Row* to, const Row* from, unsigned dwords, LaneMask exec) const;

 private:
  u8 source_lanes_[kMaxLanes] = {};
  LaneMask has_source_ = 0;
  LaneMask enabled_ = ~LaneMask{0};  ///< By row_mask and bank_mask.
  u8 lanes_;
  Fallbacks fallbacks_;
};

}  // namespace hipemu
