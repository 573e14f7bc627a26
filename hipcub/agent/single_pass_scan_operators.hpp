// The parts of a single-pass scan of your own, in which each block looks back at the results of the
// blocks before it: ScanTileState, ReduceByKeyScanTileState and TilePrefixCallbackOp. Also
// BlockScanRunningPrefixOp, for one block that scans tile after tile.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/agent/single_pass_scan_operators.hpp"
#else
#include "cuda_backend/agent/single_pass_scan_operators.hpp"
#endif
