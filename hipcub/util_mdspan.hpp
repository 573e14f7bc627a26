// Arrays of several dimensions, as in C++23: `mdspan`, its `extents` and its three layouts. Items
// are read with `view(i, j)`. `stride_array<Index, Rank>` is what `layout_stride` takes its strides
// in.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/mdspan/mdspan.hpp"
#else
#include "cuda_backend/util_mdspan.hpp"
#endif
