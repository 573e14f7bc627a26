// The GPUs that the emulator can play, and the size of the device that it reports.
#pragma once

#include "machine/memory_model.hpp"
#include "support/bits.hpp"

namespace hipemu {

/// A version of the instruction set.
enum class Generation : u8 { gfx9 = 9, gfx11 = 11 };

struct Target {
  /// How many scalar registers a lane mask takes.
  constexpr unsigned mask_dwords() const { return lanes / 32; }
  constexpr int major() const { return static_cast<int>(generation); }
  constexpr bool is_gfx11() const { return generation == Generation::gfx11; }

  const char* name;
  Generation generation;
  int minor;
  unsigned lanes;               ///< Per wave: 32 or 64.
  unsigned simds;               ///< Per compute unit; on gfx11, per work-group processor.
  unsigned waves_per_simd;      ///< At most.
  unsigned registers_per_simd;  ///< Vector registers, which its waves share.
  unsigned register_granule;    ///< A wave gets a multiple of this many.
  MemoryModel memory;
};

/// In order of preference. The first is also reported to a program that has no device code.
inline constexpr Target kTargets[] = {
    {"gfx942", Generation::gfx9, 4, 64, 4, 8, 512, 8, kCdna3Memory},
    {"gfx1100", Generation::gfx11, 0, 32, 4, 16, 1536, 24, kRdna3Memory}};

constexpr unsigned kComputeUnits = 8;
constexpr unsigned kMaxBlockThreads = 1024;
constexpr unsigned kMaxLdsBytes = 64 * 1024;
constexpr unsigned kMaxScratchBytes = 256 * 1024;  ///< For a lane.
constexpr u64 kDeviceMemoryBytes = u64{4} << 30;
constexpr unsigned kClockKilohertz = 100'000;

/// A flat address with one of these high halves is an offset into LDS or scratch. Host addresses,
/// which serve as global addresses, are all lower.
constexpr u32 kLdsAperture = 0x0100'0000;
constexpr u32 kScratchAperture = 0x0200'0000;

}  // namespace hipemu
