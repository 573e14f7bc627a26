// A request to run a kernel.
#pragma once

#include <vector>

#include "loader/kernel.hpp"

namespace hipemu {

class Program;

struct Extent {
  u64 count() const { return u64{size[0]} * size[1] * size[2]; }

  /// The coordinate along `axis` of the element `index`, with x counting fastest.
  u32 coordinate(u64 index, unsigned axis) const {
    for (unsigned lower = 0; lower < axis; ++lower) index /= size[lower];
    return index % size[axis];
  }

  u32 size[3];
};

struct Launch {
  u32 lds_bytes() const { return kernel->lds_bytes + dynamic_lds_bytes; }

  const Kernel* kernel;
  Program* program;
  Extent grid;   ///< In blocks.
  Extent block;  ///< In threads.
  u32 dynamic_lds_bytes;
  std::vector<std::byte> arguments;  ///< The argument segment, its hidden part still zero.
  int device;
  u32 stack_bytes;          ///< Added to the scratch of a kernel whose depth of calls is not known.
  u64 promised_blocks = 0;  ///< So many can run at once, as an occupancy query has said.
};

}  // namespace hipemu
