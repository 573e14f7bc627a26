#pragma once

#include <cstddef>
#include <cuda/std/array>
#include <cuda/std/mdspan>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE

using ::cuda::std::default_accessor;
using ::cuda::std::dextents;
using ::cuda::std::dynamic_extent;
using ::cuda::std::extents;
using ::cuda::std::layout_left;
using ::cuda::std::layout_right;
using ::cuda::std::layout_stride;
using ::cuda::std::mdspan;

template <class IndexType, size_t Rank>
using stride_array = ::cuda::std::array<IndexType, Rank>;

END_HIPCUB_NAMESPACE
