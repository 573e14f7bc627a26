// Arrays of several dimensions, as in C++23: `mdspan`, its `extents` and its three layouts. Items
// are read with `view(i, j)`. `stride_array<Index, Rank>` is what `layout_stride` takes its strides
// in.
#pragma once

#include "hipcub/config.hpp"

// nvcc gives the extents of libcu++ 2 another layout in a kernel's arguments than on the host.
#if defined(HIPCUB_ROCPRIM_API) || CUB_VERSION < 300000
#include "hipcub/core/mdspan/mdspan.hpp"
#else
#include "cuda_backend/util_mdspan.hpp"
#endif
