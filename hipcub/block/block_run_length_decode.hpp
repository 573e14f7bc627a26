// BlockRunLengthDecode<T, BLOCK_DIM_X, RUNS_PER_THREAD, DECODED_ITEMS_PER_THREAD>: expands runs,
// given as values with lengths or offsets, one window of the output at a time.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_run_length_decode.hpp"
#else
#include "cuda_backend/block/block_run_length_decode.hpp"
#endif
