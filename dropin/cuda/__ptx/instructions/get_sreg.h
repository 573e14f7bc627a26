#pragma once

#include "crosscub/libcudacxx/begin_sm_70.hpp"

#include_next <cuda/__ptx/instructions/get_sreg.h>

#include "crosscub/libcudacxx/end_sm_70.hpp"

// The rest of libcu++ reads these registers, and must work without the translation of PTX.
// Overload resolution prefers these functions to libcu++'s templates.
#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include "crosscub/libcudacxx/clock.hpp"

namespace cuda::ptx {

__device__ inline uint64_t get_sreg_globaltimer() { return ::crosscub::detail::nanoseconds_now(); }
__device__ inline uint64_t get_sreg_clock64() { return clock64(); }
__device__ inline uint32_t get_sreg_laneid() { return ::crosscub::detail::warp_lane(); }

}  // namespace cuda::ptx
#endif
