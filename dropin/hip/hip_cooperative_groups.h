// HIP's cooperative groups are written for whole waves, so they must not see CUDA's warp. Their
// grids get our fences.
#pragma once
#pragma clang system_header

#ifndef CROSSCUB_DETAIL_SYNC_SHUFFLES
#include_next <hip/hip_cooperative_groups.h>
#else
#include "../crosscub/runtime/fences.h"
#pragma push_macro("__ballot")
#pragma push_macro("__any")
#pragma push_macro("__all")
#undef __ballot
#undef __any
#undef __all
#define warpSize __crosscub_wave_size
#define __ockl_grid_sync crosscub::detail::sync_grid
#define __ockl_multi_grid_sync crosscub::detail::sync_grid<crosscub::detail::FenceScope::kSystem>
#include_next <hip/hip_cooperative_groups.h>
#undef __ockl_grid_sync
#undef __ockl_multi_grid_sync
#undef warpSize
#pragma pop_macro("__ballot")
#pragma pop_macro("__any")
#pragma pop_macro("__all")
#endif
