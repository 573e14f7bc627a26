// The environment variables that steer the emulator.
#pragma once

#include <string>

#include "support/bits.hpp"

namespace hipemu {

struct Settings {
  u64 seed;             ///< HIPEMU_SEED: decides the order of waves and the garbage.
  u64 resident_blocks;  ///< HIPEMU_RESIDENT_BLOCKS: blocks that run at once; 0 for the default.
  bool trace;           ///< HIPEMU_TRACE: print a line for each launch.
  std::string arch;     ///< HIPEMU_ARCH: the target to emulate; empty to follow the program.
  int devices;          ///< HIPEMU_DEVICES: how many there are.
  bool checks_races;    ///< HIPEMU_CHECK_RACES: between waves, on LDS.
  bool checks_fences;   ///< HIPEMU_CHECK_FENCES: between blocks, on global memory.
  bool checks_waits;    ///< HIPEMU_CHECK_WAITS: for results that are read too early.
  u64 stall_limit;      ///< HIPEMU_STALL_LIMIT: millions of instructions for a block to end in.
  int runtime;          ///< HIPEMU_RUNTIME: the ROCm series to behave as, such as 604 for 6.4.
  bool approximates;    ///< HIPEMU_APPROXIMATE: give approximate instructions their full error.
};

const Settings& settings();

}  // namespace hipemu
