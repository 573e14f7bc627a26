// The one clock behind all the counters that a kernel can read.
#pragma once

#include <chrono>

#include "machine/target.hpp"

namespace hipemu {

inline u64 clock_ticks() {
  using Ticks = std::chrono::duration<u64, std::ratio<1, i64{1000} * kClockKilohertz>>;
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<Ticks>(now).count();
}

}  // namespace hipemu
