#pragma once

#include <cub/thread/thread_store.cuh>
#include <type_traits>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CacheStoreModifier;
using detail::vendor::STORE_CG;
using detail::vendor::STORE_CS;
using detail::vendor::STORE_DEFAULT;
using detail::vendor::STORE_VOLATILE;
using detail::vendor::STORE_WB;
using detail::vendor::STORE_WT;
using detail::vendor::ThreadStore;

// CUB's takes no volatile pointer, nor a value of another type.
template <CacheStoreModifier Modifier, class T, class Value,
          std::enable_if_t<!std::is_same_v<T, Value>, int> = 0>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void ThreadStore(T* output, Value value) {
  if constexpr (Modifier == STORE_DEFAULT) {
    *output = value;
  } else {
    using Item = std::remove_volatile_t<T>;
    const Item item = value;
    detail::vendor::ThreadStore<Modifier>(const_cast<Item*>(output), item);
  }
}

// hipCUB lets the modifier be left out.
template <class Iterator, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void ThreadStore(Iterator output, T value) {
  *output = value;
}

END_HIPCUB_NAMESPACE
