#pragma once

#include <cub/thread/thread_load.cuh>
#include <type_traits>

#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CacheLoadModifier;
using detail::vendor::LOAD_CA;
using detail::vendor::LOAD_CG;
using detail::vendor::LOAD_CS;
using detail::vendor::LOAD_CV;
using detail::vendor::LOAD_DEFAULT;
using detail::vendor::LOAD_LDG;
using detail::vendor::LOAD_VOLATILE;
using detail::vendor::ThreadLoad;
using detail::vendor::UnrolledCopy;
using detail::vendor::UnrolledThreadLoad;

// CUB's takes no volatile pointer, and declares an item before it reads one.
template <
    CacheLoadModifier Modifier, class T, class Item = std::remove_cv_t<T>,
    std::enable_if_t<
        Modifier != LOAD_DEFAULT && (std::is_volatile_v<T> || detail::needs_box_v<Item>), int> = 0>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Item ThreadLoad(T* input) {
  using Box = detail::boxed_t<Item>;
  return detail::vendor::ThreadLoad<Modifier>(
      reinterpret_cast<const Box*>(const_cast<const Item*>(input)));
}

// hipCUB lets the modifier be left out.
template <class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto ThreadLoad(Iterator input) {
  return detail::vendor::ThreadLoad<LOAD_DEFAULT>(input);
}

END_HIPCUB_NAMESPACE
