// Searches of a range of indices that a test divides in two: those that pass it come first.
// hipcub_core/collectives/binary_search.hpp has the search that the vendors' backends need too.
#pragma once

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The last index of [low, high] that passes, found by one thread. `low` passes without a test.
template <class Test>
HIPCUB_DEVICE HIPCUB_FORCEINLINE int last_passing(int low, int high, Test passes) {
  while (low < high) {
    const int middle = high - (high - low) / 2;
    if (passes(middle)) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

// The first index of [low, high) that fails, or else `high`. The whole wave calls, and each aligned
// group of `Lanes` lanes makes a search of its own. A group tests `Lanes` indices in each step, so
// a search in global memory waits for fewer loads in a row than one thread's would.
template <int Lanes, class Index, class Test>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Index search_together(Index low, Index high, Test passes) {
  static_assert(Lanes < 32 && 32 % Lanes == 0);
  const unsigned lane = opaque(Wave::lane());
  const unsigned member = lane % Lanes;
  while (Wave::any(low < high)) {
    const Index step = (high - low) / (Lanes + 1) + 1;
    const Index skipped = (member + 1) * step - 1;
    const auto votes = Wave::ballot(skipped < high - low && passes(low + skipped));
    low += step * __popc(unsigned(votes >> (lane - member)) & ((1U << Lanes) - 1));
    high = low + smaller_of<Index>(high - low, step - 1);
  }
  return low;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
