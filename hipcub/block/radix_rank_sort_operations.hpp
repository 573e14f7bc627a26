// RadixSortTwiddle turns a key's bits into bits that sort like the key. BFEDigitExtractor and
// ShiftDigitExtractor read a digit from those.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/radix_rank_sort_operations.hpp"
#else
#include "cuda_backend/block/radix_rank_sort_operations.hpp"
#endif
