// The CUDA runtime and CUDA's device intrinsics, over HIP. nvcc includes this before the first line
// of a source, and so must the build: `-include cuda_runtime.h`.
#pragma once

#include "cuda_runtime_api.h"

HIPCUB_DETAIL_BEGIN_QUIET

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
#include "crosscub/runtime/address_spaces.h"
#include "crosscub/runtime/atomics.h"
#include "crosscub/runtime/block_votes.h"
#include "crosscub/runtime/cache_hints.h"
#include "crosscub/runtime/conversions.h"
#include "crosscub/runtime/dynamic_programming.h"
#include "crosscub/runtime/fences.h"
#include "crosscub/runtime/intrinsics.h"
#include "crosscub/runtime/math_overloads.h"
#include "crosscub/runtime/min_max.h"
#include "crosscub/runtime/ordered_atomics.h"
#include "crosscub/runtime/packed_integers.h"
#include "crosscub/runtime/rounded_arithmetic.h"
#include "crosscub/runtime/rounding_modes.h"
#include "crosscub/runtime/warp.h"
#endif

HIPCUB_DETAIL_END_QUIET

// rocPRIM includes HIP's 16-bit types, which the headers in hip/ replace with the layer's. Where
// ROCm's folder is searched before this one, the layer's must be there already.
#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Winclude-next-absolute-path"
#pragma clang diagnostic ignored "-Winclude-next-outside-header"
#if !__has_include_next(<hip/hip_fp16.h>)
#include "cuda_bf16.h"
#endif
#pragma clang diagnostic pop

#include "crosscub/runtime/nvcc.h"
#endif
