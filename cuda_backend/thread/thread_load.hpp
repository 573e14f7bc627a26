#pragma once

#include <cub/thread/thread_load.cuh>

#include "hipcub/core/vendor_types.hpp"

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

// hipCUB lets the modifier be left out.
template <class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto ThreadLoad(Iterator input) {
  return detail::vendor::ThreadLoad<LOAD_DEFAULT>(input);
}

END_HIPCUB_NAMESPACE
