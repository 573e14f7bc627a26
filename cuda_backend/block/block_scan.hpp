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
template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING,
          int DimY = 1, int DimZ = 1>
using BlockScan = vendor::BlockScan<T, DimX, Algorithm, DimY, DimZ>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
