#pragma once

#include <cub/block/block_scan.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_SCAN_RAKING;
using detail::vendor::BLOCK_SCAN_RAKING_MEMOIZE;
using detail::vendor::BLOCK_SCAN_WARP_SCANS;
using detail::vendor::BlockScan;
using detail::vendor::BlockScanAlgorithm;

namespace detail::dialect {
template <class Dialect, class T, int X, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING,
          int Y = 1, int Z = 1>
using BlockScan = vendor::BlockScan<T, X, Algorithm, Y, Z>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
