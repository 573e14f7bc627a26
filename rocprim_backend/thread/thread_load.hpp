// Not rocPRIM's thread_load, which heeds load_cg for eight types only.
#pragma once

#include <type_traits>

#include "hipcub_core/types/print_enum.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/thread/word_access.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a load uses the caches. On shared memory, use only the default and the volatile one.
enum CacheLoadModifier {
  LOAD_DEFAULT,   ///< An ordinary read.
  LOAD_CA,        ///< Cached at all levels.
  LOAD_CG,        ///< Cached only at the level that the whole device shares.
  LOAD_CS,        ///< For data that is read once.
  LOAD_CV,        ///< Fetched anew each time.
  LOAD_LDG,       ///< For data that does not change during the kernel.
  LOAD_VOLATILE,  ///< As through a volatile pointer, also to shared memory.
};
HIPCUB_DETAIL_PRINTS_BY_NAME(CacheLoadModifier, LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV,
                             LOAD_LDG, LOAD_VOLATILE)

/// Reads an item of any type with a cache modifier. That applies to pointers; any other iterator is
/// simply read. The item may move as several words, so the access is not atomic as a whole.
template <CacheLoadModifier Modifier = LOAD_DEFAULT, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE detail::value_t<Iterator> ThreadLoad(Iterator input) {
  using detail::backend::CachePolicy;
  constexpr CachePolicy kPolicy = Modifier == LOAD_CG   ? CachePolicy::kDevice
                                  : Modifier == LOAD_CS ? CachePolicy::kStreaming
                                  : Modifier == LOAD_CV || Modifier == LOAD_VOLATILE
                                      ? CachePolicy::kVolatile
                                      : CachePolicy::kPlain;
  if constexpr (std::is_pointer_v<Iterator> && kPolicy != CachePolicy::kPlain) {
    return detail::backend::load_words<kPolicy>(
        const_cast<const detail::value_t<Iterator>*>(input));
  } else {
    return *input;
  }
}

/// Loads `Count` consecutive items with the modifier.
template <int Count, CacheLoadModifier Modifier, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void UnrolledThreadLoad(const T* source, T* target) {
#pragma unroll
  for (int i = 0; i < Count; ++i) target[i] = ThreadLoad<Modifier>(source + i);
}

/// Copies `Count` consecutive items of an iterator.
template <int Count, class Iterator, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void UnrolledCopy(Iterator source, T* target) {
#pragma unroll
  for (int i = 0; i < Count; ++i) target[i] = source[i];
}

END_HIPCUB_NAMESPACE
