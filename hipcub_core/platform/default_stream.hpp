// Each unit of a program chooses what the null stream means, but the linker keeps one copy of an
// inline function for all of them. So ours take that choice as a template argument.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Not inline: each unit has its own.
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || \
    (defined(HIPCUB_CUB_API) && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM))
constexpr bool kPerThreadDefaultStream = true;
#else
constexpr bool kPerThreadDefaultStream = false;
#endif

// The stream by a handle that means the same in every unit. HIP's allocating functions have no
// forms for per-thread streams, so for them null does.
template <bool PerThread>
hipStream_t unambiguous(hipStream_t stream) {
  if (stream != nullptr) return stream;
#ifdef HIPCUB_CUB_API
  return PerThread ? cudaStreamPerThread : cudaStreamLegacy;
#else
  return PerThread ? hipStreamPerThread : nullptr;
#endif
}

}  // namespace detail
END_HIPCUB_NAMESPACE
