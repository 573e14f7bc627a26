#pragma once

#include <cub/block/block_raking_layout.cuh>

#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockRakingLayout;

namespace detail::dialect {

template <class Dialect, class T, int BlockThreads>
using BlockRakingLayout = vendor::BlockRakingLayout<T, BlockThreads>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
