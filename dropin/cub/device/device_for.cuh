#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_for.hpp"

CUB_NAMESPACE_BEGIN

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
// Adds the forms that take libhipcxx's extents.
struct DeviceFor : ::hipcub::DeviceFor {
  using ::hipcub::DeviceFor::ForEachInExtents;

  template <template <class, size_t...> class Extents, class Index, size_t... Sizes, class Op>
  static hipError_t ForEachInExtents(void* storage, size_t& bytes,
                                     const Extents<Index, Sizes...>& shape, Op op,
                                     hipStream_t stream = nullptr) {
    size_t rank = 0;
    const ::hipcub::extents<Index, Sizes...> ours{
        (static_cast<void>(Sizes), shape.extent(rank++))...};
    return ::hipcub::DeviceFor::ForEachInExtents(storage, bytes, ours, op, stream);
  }
  template <template <class, size_t...> class Extents, class Index, size_t... Sizes, class Op>
  static hipError_t ForEachInExtents(const Extents<Index, Sizes...>& shape, Op op,
                                     hipStream_t stream = nullptr) {
    ::hipcub::detail::UnusedStorage unused;
    return ForEachInExtents(unused.address, unused.bytes, shape, op, stream);
  }
};
#else
using ::hipcub::DeviceFor;
#endif

CUB_NAMESPACE_END
