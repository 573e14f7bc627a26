// A binner maps a sample to its bin. A sample in none gets kNoBin, or the number of bins. A binner
// is built by the caller of the kernels.
#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

inline constexpr int kNoBin = -1;

// The rest of a binner's interface, for those that are fast and need no table.
struct BasicBinner {
  // Whether the binner is small and common enough to be worth kernels of its own for speed.
  static constexpr bool kFast = true;
  // Up to this many passes over the samples cost less than binning them once, into buckets.
  static constexpr int kCheapPasses = 2;

  // Whether operator() gives negative numbers only as guesses, which settle() turns into bins.
  static constexpr bool kGuesses = false;

  // How many entries of a table must be built, each by build_entry(), before any counting starts.
  HIPCUB_HOST_DEVICE int table_entries() const { return 0; }
  HIPCUB_DEVICE void build_entry(int /*index*/) {}

  // Every thread calls this before it bins a sample.
  HIPCUB_DEVICE void prepare() {}

  // After it, they may call stage() with this much shared memory, and wait for their block.
  HIPCUB_HOST_DEVICE int shared_bytes() const { return 0; }
  HIPCUB_DEVICE void stage(void* /*shared*/) {}
};

// The last of [low, high] that passes `test`, or `low`. Those that pass come first.
template <class Test>
HIPCUB_DEVICE HIPCUB_FORCEINLINE int last_passing(int low, int high, Test test) {
  while (low < high) {
    const int middle = high - (high - low) / 2;
    if (test(middle)) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
