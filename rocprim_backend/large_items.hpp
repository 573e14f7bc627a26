// rocPRIM's default configurations assume that a wave's items fit in shared memory, and do not
// compile for larger ones. Those get a configuration that keeps them in registers and scratch.
#pragma once

#include <rocprim/device/config_types.hpp>
#include <rocprim/device/detail/device_config_helper.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr unsigned kLargeItemThreads = 64;

template <class LargeItemConfig, class... Items>
using config_for_t =
    std::conditional_t<((sizeof(Items) > 512) || ...), LargeItemConfig, ::rocprim::default_config>;

// rocPRIM 4's selections and merges find smaller tiles for themselves, and rocPRIM 3's do not.
template <class... Items>
inline constexpr bool needs_small_tile_v = ROCPRIM_VERSION_MAJOR < 4 && (sizeof(Items) + ...) > 256;

template <class... Items>
inline constexpr unsigned kSmallTileItems = (sizeof(Items) + ...) <= 2048 ? 16 : 4;

template <class... Items>
using select_config_t = std::conditional_t<needs_small_tile_v<Items...>,
                                           ::rocprim::select_config<kSmallTileItems<Items...>, 1>,
                                           ::rocprim::default_config>;

template <class... Items>
using merge_config_t = std::conditional_t<needs_small_tile_v<Items...>,
                                          ::rocprim::merge_config<kSmallTileItems<Items...>, 1>,
                                          ::rocprim::default_config>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
