// What one launch, copy or fill has done.
#pragma once

#include "support/bits.hpp"

namespace hipemu {

struct Work {
  u64 instructions = 0;
  u64 bytes_read = 0;
  u64 bytes_written = 0;
};

}  // namespace hipemu
