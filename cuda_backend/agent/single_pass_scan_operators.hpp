#pragma once

#include <cub/agent/single_pass_scan_operators.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockScanRunningPrefixOp;
using detail::vendor::MemoryOrder;
using detail::vendor::ReduceByKeyScanTileState;
using detail::vendor::SCAN_TILE_INCLUSIVE;
using detail::vendor::SCAN_TILE_INVALID;
using detail::vendor::SCAN_TILE_OOB;
using detail::vendor::SCAN_TILE_PARTIAL;
using detail::vendor::ScanTileState;
using detail::vendor::ScanTileStatus;
using detail::vendor::TilePrefixCallbackOp;

END_HIPCUB_NAMESPACE
