// NVIDIA's file needs the whole of NVIDIA's driver. <cuda/memory> does without it.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/__memory/is_pointer_accessible.h>
#else
// NOLINTBEGIN(bugprone-reserved-identifier)
namespace cuda {

// The assertions of <cuda/mdspan> ask these, and take a yes for "cannot be verified".
inline bool __is_host_accessible_nothrow(const void* /*address*/) noexcept { return true; }
inline bool __is_managed_nothrow(const void* /*address*/) noexcept { return true; }
inline bool __is_device_or_managed_memory(const void* /*address*/) noexcept { return true; }

}  // namespace cuda
// NOLINTEND(bugprone-reserved-identifier)
#endif
