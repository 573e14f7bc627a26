// NVIDIA's file loads NVIDIA's driver. The accessors of <cuda/mdspan> need only this of it.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/__driver/driver_api.h>
#else
#include <cuda.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace cuda::__driver {

template <auto Attribute, class Value>
cudaError_t __pointerGetAttributeNoThrow(Value& value, const void* address) {
  unsigned answer = 0;
  const auto status = cuPointerGetAttribute(&answer, Attribute, CUdeviceptr(address));
  value = Value(answer);
  return cudaError_t(status);
}

}  // namespace cuda::__driver
// NOLINTEND(bugprone-reserved-identifier)
#endif
