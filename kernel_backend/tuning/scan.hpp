// Where our scan of narrow items beats the vendor's. single_pass.hpp has its other numbers.
#pragma once

#include <cstdint>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/single_pass.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct Scan : SpeedKernel {
  // Wider results leave less to gain on each. Measured on an H100.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts wins(const Problem& problem, Device& device) {
    constexpr int64_t kItems = sizeof(value_t<decltype(Problem::output)>) > 2
                                   ? single_pass::kMinItemsAtMediumGain
                                   : single_pass::kMinItemsAtLargeGain;
    return from_items_per_processor(kItems, problem.count, device);
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
