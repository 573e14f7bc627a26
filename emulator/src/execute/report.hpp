// Tells the user where in a kernel something went wrong.
#pragma once

#include "execute/launch.hpp"
#include "machine/wave.hpp"
#include "support/failure.hpp"

namespace hipemu {

/// Stops the process.
[[noreturn]] void report_fault(const Fault& error, const Launch& launch, u64 block_index,
                               const Wave& wave);

}  // namespace hipemu
