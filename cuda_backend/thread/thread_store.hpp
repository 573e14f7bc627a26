#pragma once

#include <cub/thread/thread_store.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CacheStoreModifier;
using detail::vendor::STORE_CG;
using detail::vendor::STORE_CS;
using detail::vendor::STORE_DEFAULT;
using detail::vendor::STORE_VOLATILE;
using detail::vendor::STORE_WB;
using detail::vendor::STORE_WT;
using detail::vendor::ThreadStore;

// hipCUB lets the modifier be left out.
template <class Iterator, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void ThreadStore(Iterator output, T value) {
  detail::vendor::ThreadStore<STORE_DEFAULT>(output, value);
}

END_HIPCUB_NAMESPACE
