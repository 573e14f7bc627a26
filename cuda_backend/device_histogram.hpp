// CUB's histogram miscounts several kinds of input and is slower than ours on the rest, so nothing
// is forwarded to it.
#pragma once

#include <cstddef>

#include "hipcub/core/histogram_problem.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Image, class Channels, class OwnKernel>
HIPCUB_RUNTIME_FUNCTION hipError_t count_histogram(void* /*storage*/, size_t& /*bytes*/,
                                                   const Image& /*image*/,
                                                   const Channels& /*channels*/,
                                                   hipStream_t /*stream*/, OwnKernel own_kernel) {
  return own_kernel();
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
