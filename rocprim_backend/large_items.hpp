// rocPRIM's default configurations assume that a wave's items fit in shared memory, and do not
// compile for larger ones. Those get a configuration that keeps them in registers and scratch.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/device/config_types.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr unsigned kLargeItemThreads = 64;

template <class LargeItemConfig, class... Items>
using config_for_t =
    std::conditional_t<((sizeof(Items) > 512) || ...), LargeItemConfig, ::rocprim::default_config>;

// rocPRIM 4's selections and merges find smaller tiles for themselves, and rocPRIM 3's do not.
template <class SmallTileConfig, class... Items>
using tile_config_t =
    std::conditional_t < ROCPRIM_VERSION_MAJOR<4 && ((sizeof(Items) + ...) > 256), SmallTileConfig,
                                               ::rocprim::default_config>;

template <class... Items>
inline constexpr unsigned kSmallTileItems = (sizeof(Items) + ...) <= 2048 ? 16 : 4;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
