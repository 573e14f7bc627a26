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

/// Names the BlockLoad for a `Policy` that has `BLOCK_THREADS`, `ITEMS_PER_THREAD` and
/// `LOAD_ALGORITHM`.
template <class Policy, class Iterator, class T = detail::value_t<Iterator>>
struct BlockLoadType {
  /// That BlockLoad.
  using type =
      BlockLoad<T, Policy::BLOCK_THREADS, Policy::ITEMS_PER_THREAD, Policy::LOAD_ALGORITHM>;
};

END_HIPCUB_NAMESPACE
