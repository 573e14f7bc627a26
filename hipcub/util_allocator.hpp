// CachingDeviceAllocator: keeps freed device memory for later requests, with regard to streams.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_allocator.hpp"
#else
#include "cuda_backend/util_allocator.hpp"
#endif
