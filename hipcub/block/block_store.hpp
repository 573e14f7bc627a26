// BlockStore<T, BLOCK_DIM_X, ITEMS_PER_THREAD, ALGORITHM>: a block writes its threads' items as a
// tile of consecutive items. The StoreDirect* functions write one thread's share, with no
// cooperation.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_store.hpp"
#else
#include "cuda_backend/block/block_store.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Names the BlockStore for a `Policy` that has `BLOCK_THREADS`, `ITEMS_PER_THREAD` and
/// `STORE_ALGORITHM`.
template <class Policy, class Iterator, class T = detail::value_t<Iterator>>
struct BlockStoreType {
  /// That BlockStore.
  using type =
      BlockStore<T, Policy::BLOCK_THREADS, Policy::ITEMS_PER_THREAD, Policy::STORE_ALGORITHM>;
};

END_HIPCUB_NAMESPACE
