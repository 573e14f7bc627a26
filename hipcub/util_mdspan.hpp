// extents<IndexType, Sizes...>: the shape of an array of several dimensions, as in C++23. A size
// given as dynamic_extent is set by the constructor.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_mdspan.hpp"
#else
#include "cuda_backend/util_mdspan.hpp"
#endif
