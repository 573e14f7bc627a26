#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_copy.cuh>
#include <cub/device/device_memcpy.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

#if defined(HIPCUB_DETAIL_NVCC) && __CUDACC_VER_MAJOR__ >= 13 && CUB_VERSION < 300000
#define HIPCUB_DETAIL_VENDOR_EXTENTS_ARE_WRONG
#include <cuda/std/mdspan>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// nvcc 13 gives the extents of libcu++ 2 another layout in a kernel's arguments than on the host.
template <class Extents>
inline constexpr bool survives_launch_v = true;
#ifdef HIPCUB_DETAIL_VENDOR_EXTENTS_ARE_WRONG
template <class Index, size_t... Sizes>
inline constexpr bool survives_launch_v<::cuda::std::extents<Index, Sizes...>> = false;
#endif

struct BatchedCopy : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    if (!vendor_takes_count(problem.count)) return hipErrorInvalidValue;
    using Vendor = std::conditional_t<Problem::kBytes, vendor::DeviceMemcpy, vendor::DeviceCopy>;
    return to_hip_error(Vendor::Batched(storage, bytes, problem.sources, problem.destinations,
                                        detail::without_volatile(problem.sizes), problem.count,
                                        problem.stream));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
