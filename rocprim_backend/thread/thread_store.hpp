#pragma once

#include <type_traits>

#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/thread/word_access.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a store uses the caches. On shared memory, use only the default and the volatile one.
enum CacheStoreModifier {
  STORE_DEFAULT,   ///< An ordinary write.
  STORE_WB,        ///< Written back from the caches later.
  STORE_CG,        ///< Cached only at the level that the whole device shares.
  STORE_CS,        ///< For data that is not read again soon.
  STORE_WT,        ///< Written through to memory.
  STORE_VOLATILE,  ///< As through a volatile pointer, also to shared memory.
};

/// Writes an item of any type with a cache modifier. That applies to pointers; any other iterator
/// is simply assigned to. The item may move as several words, so the access is not atomic as a
/// whole.
template <CacheStoreModifier Modifier = STORE_DEFAULT, class Iterator, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void ThreadStore(Iterator output, T value) {
  using detail::backend::CachePolicy;
  constexpr CachePolicy kPolicy = Modifier == STORE_CG   ? CachePolicy::kDevice
                                  : Modifier == STORE_CS ? CachePolicy::kStreaming
                                  : Modifier == STORE_WT || Modifier == STORE_VOLATILE
                                      ? CachePolicy::kVolatile
                                      : CachePolicy::kPlain;
  if constexpr (std::is_pointer_v<Iterator> && kPolicy != CachePolicy::kPlain) {
    using Item = detail::value_t<Iterator>;
    detail::backend::store_words<kPolicy, Item>(const_cast<Item*>(output), value);
  } else {
    *output = value;
  }
}

END_HIPCUB_NAMESPACE
