// ArgIndexInputIterator<InputIteratorT, OffsetT, OutputValueT>(input, offset = 0): the items of
// `input` as KeyValuePairs of index and value, starting at index `offset`.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/arg_index_input_iterator.hpp"
#else
#include "cuda_backend/arg_index_input_iterator.hpp"
#endif
