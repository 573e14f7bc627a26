// BlockLoad<T, BLOCK_DIM_X, ITEMS_PER_THREAD, ALGORITHM>: a block reads a tile of consecutive items
// into its threads. The LoadDirect* functions read one thread's share, with no cooperation.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_load.hpp"
#else
#include "cuda_backend/block/block_load.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// The BlockLoad that a tuning policy describes.
template <class Policy, class Iterator, class T = detail::value_t<Iterator>>
struct BlockLoadType {
  using type =
      BlockLoad<T, Policy::BLOCK_THREADS, Policy::ITEMS_PER_THREAD, Policy::LOAD_ALGORITHM>;
};

END_HIPCUB_NAMESPACE
