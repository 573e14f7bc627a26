// A binner maps a sample to its bin, with operator(). A sample that is in no bin gets kNoBin, or
// the number of bins. The host builds a binner for each channel, and passes it to the kernels.
#pragma once

#include "hipcub_core/platform/config.hpp"
#include "kernel_backend/tuning/histogram.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

inline constexpr int kNoBin = -1;

// The rest of a binner's interface, with the defaults of one that is fast and needs no table.
struct BasicBinner {
  // Whether the binner is small and common enough to be worth kernels of its own for speed.
  static constexpr bool kFast = true;
  // With more passes in shared memory than this, the buckets are faster.
  static constexpr int kCheapPasses = tuning::HistogramBuckets::kCheapEvenPasses;

  // Whether a negative result of operator() is only a guess, which settle() turns into the bin.
  static constexpr bool kGuesses = false;

  // How many entries of a table must be built, each by build_entry(), before any counting starts.
  HIPCUB_HOST_DEVICE int table_entries() const { return 0; }
  HIPCUB_DEVICE void build_entry(int /*index*/) {}

  // Every thread calls this before it bins a sample.
  HIPCUB_DEVICE void prepare() {}

  // After prepare(), a block may call stage() to copy the table into this much shared memory. A
  // barrier must follow.
  HIPCUB_HOST_DEVICE int shared_bytes() const { return 0; }
  HIPCUB_DEVICE void stage(void* /*shared*/) {}
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
