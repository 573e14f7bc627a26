// ThreadStore<MODIFIER>(pointer, value): writes an item of any type with a CacheStoreModifier.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thread/thread_store.hpp"
#else
#include "cuda_backend/thread/thread_store.hpp"
#endif
