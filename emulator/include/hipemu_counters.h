// What the emulator offers beside HIP: counts of the work that its devices have done.
#pragma once

#include <cstddef>
#include <cstdint>

/// The work of all launches of one kernel. Copies count as "(copy)", and fills as "(fill)".
struct hipEmuCounters {
  const char* name;            ///< Demangled. Valid until the next hipEmuResetCounters.
  std::uint64_t launches;      ///< Also those from graphs.
  std::uint64_t instructions;  ///< One for each wave that executes one, whatever its active lanes.
  /// Of global memory, without the kernel's arguments. A vector access counts for each active lane,
  /// a scalar load once, and an atomic as both read and written.
  std::uint64_t bytes_read;
  std::uint64_t bytes_written;
};

#pragma GCC visibility push(default)
extern "C" {

/// Returns how many kernels have run on any device since the last reset, and stores the counters of
/// the first `capacity` of them, in the order of their first launches. Given null it stores none.
std::size_t hipEmuGetCounters(hipEmuCounters* counters, std::size_t capacity);

void hipEmuResetCounters();
}
#pragma GCC visibility pop
