#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/bits.hpp"

namespace hipemu {

/// The "FILE:LINE" of the code at `offset` in a loaded ELF file, and then those of the calls that
/// were inlined there. Empty if it was compiled without -g.
std::vector<std::string> source_lines(std::string_view elf, u64 offset);

}  // namespace hipemu
