#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/config.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM gives each segment a block, all in one launch, which must have fewer than 2^32 threads.
constexpr size_t segments_per_launch(int block_threads) {
  return ROCPRIM_GRID_SIZE_LIMIT / block_threads;
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
