// Finds the lanes of one wave that mean to meet, but come by different branches. In lock step each
// branch would meet alone, and the kernel would go on with wrong data.
#pragma once

#include <utility>

#include "machine/wave.hpp"
#include "support/failure.hpp"

namespace hipemu {

[[noreturn]] inline void fault_in_lock_step(const char* place) {
  fault(
      format("lock step: the lanes of a wave reach %s by different branches, and cannot meet; "
             "move the call out of the branches, or build with crosscub-nvcc",
             place));
}

inline void note_barrier(Wave& wave) {
  const LaneMask lanes = wave.exec();
  if (lanes == 0) return;
  const LaneMask before = std::exchange(wave.meetings.at_barrier, lanes);
  if (before != 0 && (before & lanes) == 0) fault_in_lock_step("a barrier");
}

/// Reading an inactive lane is common, and harmless if the value is dropped. So this looks only
/// for two shuffles in a row of which one reads nothing but the other's lanes.
template <class Partner>
void note_shuffle(Wave& wave, Partner partner) {
  const LaneMask lanes = wave.exec();
  if (lanes == 0) return;
  LaneMask read = lanes;
  if (lanes != wave.all_lanes()) {
    read = 0;
    for_lanes_in(lanes, [&](std::size_t lane) { read |= LaneMask{1} << partner(lane); });
  }
  const LaneMask before = std::exchange(wave.meetings.at_shuffle, lanes);
  const LaneMask read_before = std::exchange(wave.meetings.read_by_shuffle, read);
  const auto is_within = [](LaneMask part, LaneMask whole) { return (part & ~whole) == 0; };
  if (before == 0 || (before & lanes) != 0) return;
  if ((is_within(read, before) && is_within(read_before, before | lanes)) ||
      (is_within(read_before, lanes) && is_within(read, before | lanes))) {
    fault_in_lock_step("a shuffle");
  }
}

}  // namespace hipemu
