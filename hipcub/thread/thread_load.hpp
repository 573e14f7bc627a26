// ThreadLoad<MODIFIER>(pointer): reads an item of any type with a CacheLoadModifier.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thread/thread_load.hpp"
#else
#include "cuda_backend/thread/thread_load.hpp"
#endif
