// One name for an operation, whatever its encoding and however its generation spells it.
#pragma once

#include <string>
#include <string_view>

#include "machine/target.hpp"

namespace hipemu {

/// Drops the suffixes that name an encoding, and gives an ALU or LDS instruction that gfx11 only
/// renamed its name on gfx9.
std::string canonical_mnemonic(std::string_view spelling, const Target& target);

}  // namespace hipemu
