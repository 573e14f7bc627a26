// What a vector memory instruction does with the bytes that it addresses, in whichever space.
#pragma once

#include <string>
#include <vector>

#include "machine/wave.hpp"

namespace hipemu {

struct Region;

/// Addresses that have been checked: each of `lanes` accesses the host bytes at base + its offset.
struct LaneAddresses {
  std::byte* at(std::size_t lane) const { return base + offsets[lane]; }

  /// Whether all lanes address dwords that lie side by side, like a register in memory.
  bool is_row(const Wave& wave) const {
    const u32 first = offsets[0];
    if (lanes != wave.all_lanes() || offsets[31] != first + 4 * 31) return false;
    u32 differences = 0;
    for_all_lanes(wave.lanes, [&](u32 lane) { differences |= offsets[lane] - first - 4 * lane; });
    return differences == 0;
  }

  Row offsets;
  std::byte* base;
  LaneMask lanes;
  const Region* region = nullptr;  ///< Null for LDS and scratch.
};

/// Gives the new value of a memory word. Only compare-and-swap, mask-or and wrap use `second`.
using AtomicUpdate = u64 (*)(u64 old, u64 data, u64 second);

struct Transfer {
  enum class Kind : u8 { load, store, atomic };

  unsigned dwords() const { return (bytes + 3) / 4; }
  const char* verb() const {
    return kind == Kind::atomic ? "updates" : (kind == Kind::load ? "reads" : "writes");
  }
  void run(Wave& wave, const LaneAddresses& addresses) const { move(*this, wave, addresses); }

  void (*move)(const Transfer&, Wave&, const LaneAddresses&) = nullptr;
  Kind kind = Kind::load;
  u8 bytes = 0;  ///< For each lane.
  bool has_result = false;
  bool has_second = false;
  bool is_coherent = false;  ///< It goes past the caches, as volatile and atomic accesses do.
  u8 data_shift = 0;         ///< The lowest bit of a register that a store takes.
  AtomicUpdate update = nullptr;

  // Vector registers, which the decoder fills in.
  u16 result = 0;
  u16 data = 0;
  u16 second = 0;

  // For the check of fences, in global memory. The decoder fills these in too.
  bool has_device_scope = false;  ///< It passes every cache that other blocks do not share.
  bool is_update = false;         ///< An atomic that does more than a store.
  Counter counter = kVmcnt;
};

/// A transfer with the ends of its mnemonics: after `global_` and its kin in each generation, and
/// after `ds_`. A name is empty if that family lacks the transfer.
struct NamedTransfer {
  std::string gfx9_flat_name;
  std::string gfx11_flat_name;
  std::string lds_name;
  Transfer transfer;
};

std::vector<NamedTransfer> loads_and_stores();
std::vector<NamedTransfer> atomics();

}  // namespace hipemu
