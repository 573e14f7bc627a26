// The GPUs that the emulator can play, and the size of the device that it reports.
#pragma once

#include <string_view>

#include "support/bits.hpp"

namespace hipemu {

struct Target {
  /// How many scalar registers a lane mask takes.
  constexpr unsigned mask_dwords() const { return lanes / 32; }

  const char* name;
  int major;
  int minor;
  unsigned lanes;               ///< Per wave: 32 or 64.
  unsigned simds;               ///< Per compute unit.
  unsigned waves_per_simd;      ///< At most.
  unsigned registers_per_simd;  ///< Vector registers, which its waves share.
};

/// The first is the one reported to a program that has no device code.
inline constexpr Target kTargets[] = {{"gfx942", 9, 4, 64, 4, 8, 512}};

inline const Target* find_target(std::string_view name) {
  for (const Target& target : kTargets) {
    if (name == target.name) return &target;
  }
  return nullptr;
}

constexpr unsigned kComputeUnits = 8;
constexpr unsigned kMaxBlockThreads = 1024;
constexpr unsigned kMaxLdsBytes = 64 * 1024;
constexpr u64 kDeviceMemoryBytes = u64{4} << 30;
constexpr unsigned kClockKilohertz = 100'000;

/// A flat address with one of these high halves is an offset into LDS or scratch. Host addresses,
/// which serve as global addresses, are all lower.
constexpr u32 kLdsAperture = 0x0100'0000;
constexpr u32 kScratchAperture = 0x0200'0000;

}  // namespace hipemu
