// How each target passes data between blocks, after "Memory Model" in LLVM's AMDGPUUsage. The check
// for missing fences knows no target, only these rules.
#pragma once

#include "support/bits.hpp"

namespace hipemu {

/// The counters of a wave's unfinished vector memory instructions. Each counts down in order.
enum Counter : u8 { kVmcnt, kVscnt, kCounters };

/// How many caches may keep a stale copy of what another block has written.
constexpr unsigned kCacheLevels = 2;

/// An instruction that writes back or invalidates caches.
struct CacheControl {
  const char* mnemonic;   ///< Null in an unused row.
  const char* scope_bit;  ///< Without it the instruction does not reach other blocks. May be null.
  bool writes_back;
  u8 invalidated_levels;  ///< A bit for each, the nearest cache first.
};

struct MemoryModel {
  /// The modifier with which a load passes the caches that other blocks do not share. Atomics
  /// always pass them.
  const char* load_scope_bit;
  /// The same for a store, which otherwise needs a write-back. Null if every store passes them.
  const char* store_scope_bit;
  /// Counts the stores, and the atomics without a result.
  Counter store_counter;
  /// Whether a barrier is taken to complete a wave's stores, so that another can release them.
  bool barrier_completes_stores;
  CacheControl controls[2];
};

/// Each die has its own L2 cache, which keeps plain stores. `sc0` alone is the scope of a block.
inline constexpr MemoryModel kCdna3Memory{
    "sc1",
    "sc1",
    kVmcnt,
    false,
    {{"buffer_wbl2", "sc1", true, 0}, {"buffer_inv", "sc1", false, 0b11}}};

/// Stores go through the L0 and L1 caches to the one L2 cache. With -mcumode, where a block has one
/// L0 cache, the compiler need not wait for them at a barrier.
inline constexpr MemoryModel kRdna3Memory{
    "glc",
    nullptr,
    kVscnt,
    true,
    {{"buffer_gl0_inv", nullptr, false, 0b01}, {"buffer_gl1_inv", nullptr, false, 0b10}}};

}  // namespace hipemu
