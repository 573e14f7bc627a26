// NVIDIA's file needs the whole of NVIDIA's driver, and <cuda/functional> includes it.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/__memory/get_device_address.h>
#else
#include <cuda/std/__exception/cuda_error.h>
#include <cuda_runtime.h>

namespace cuda {

template <class T>
_CCCL_HOST_DEVICE T* get_device_address(T& object) {
#ifdef __HIP_DEVICE_COMPILE__
  return __builtin_addressof(object);
#else
  void* address = nullptr;
  const hipError_t error = hipGetSymbolAddress(&address, object);
  if (error != hipSuccess) __throw_cuda_error(error, "found no address of the device variable");
  return static_cast<T*>(address);
#endif
}

}  // namespace cuda
#endif
