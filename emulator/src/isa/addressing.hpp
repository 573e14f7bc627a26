// Checks the addresses of a vector memory access, and translates them to host addresses.
#pragma once

#include "isa/transfer.hpp"

namespace hipemu {

/// A row of zeros, for the part of an address that an instruction leaves out.
inline constexpr Row kZeroRow{};

/// Each lane's address is the 32-bit sum of its part of `offsets` and of `shift`.
LaneAddresses locate_in_lds(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                            const Row& offsets, u32 shift);
LaneAddresses locate_in_scratch(const Wave& wave, const Transfer& transfer, LaneMask lanes,
                                const Row& offsets, u32 shift);

/// Each lane's address is the 64-bit sum of its two halves and of `shift`.
struct WideAddresses {
  u64 at(std::size_t lane) const { return join(low[lane], high[lane]) + shift; }

  const Row& low;
  const Row& high;
  u64 shift;
};

/// Runs `transfer` for the active lanes. Flat addresses may also lie in LDS or scratch.
void transfer_wide(Wave& wave, const Transfer& transfer, const WideAddresses& addresses,
                   bool is_flat);

}  // namespace hipemu
