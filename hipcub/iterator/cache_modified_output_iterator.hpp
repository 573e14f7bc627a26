// CacheModifiedOutputIterator<MODIFIER, ValueType, OffsetT>(pointer): writes by
// ThreadStore<MODIFIER>, in device code only.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/thread/thread_store.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/iterator/cache_modified_output_iterator.hpp"
#else
#include "cuda_backend/iterator/cache_modified_output_iterator.hpp"
#endif
