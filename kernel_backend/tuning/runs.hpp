// The numbers of our run-length encoding and reduction by key, beside those in single_pass.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/single_pass.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

// The runs that a lane writes in one round of its loop, so that their reads of shared memory
// overlap. Not measured on its own.
inline constexpr int kRunsPerRound = 4;

struct Encode : SpeedKernel {
  // There is less to gain on non-trivial runs. Measured on an H100.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts wins(const Problem& problem, Device& device) {
    constexpr int64_t kItems = Problem::kNonTrivial ? single_pass::kMinItemsAtMediumGain
                                                    : single_pass::kMinItemsAtLargeGain;
    return from_items_per_processor(kItems, problem.count, device);
  }
};

struct ReduceByKey : SpeedKernel {
  // Wider keys and values leave less to gain on each. Measured on an H100.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts wins(const Problem& problem, Device& device) {
    constexpr size_t kBytes =
        sizeof(value_t<decltype(Problem::keys)>) + sizeof(value_t<decltype(Problem::values)>);
    constexpr int64_t kItems = kBytes > 5   ? single_pass::kMinItemsAtSmallGain
                               : kBytes > 2 ? single_pass::kMinItemsAtMediumGain
                                            : single_pass::kMinItemsAtLargeGain;
    return from_items_per_processor(kItems, problem.count, device);
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
