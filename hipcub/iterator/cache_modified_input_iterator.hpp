// CacheModifiedInputIterator<MODIFIER, ValueType, OffsetT>(pointer): reads by ThreadLoad<MODIFIER>,
// in device code only.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/thread/thread_load.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/iterator/cache_modified_input_iterator.hpp"
#else
#include "cuda_backend/iterator/cache_modified_input_iterator.hpp"
#endif
