// The numbers of our scan of narrow items.
#pragma once

#include <cstdint>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct Scan : SpeedKernel {
  // A large tile takes long to get through, so the vendor's small ones win until each processor has
  // this many items. Wider results leave less to gain on each. Measured on an H100.
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts wins(const Problem& problem, Device& device) {
    constexpr int64_t kItems =
        sizeof(value_t<typename Problem::Output>) > 2 ? 96 * 1024 : 24 * 1024;
    return from_items_per_processor(kItems, problem.count, device);
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
