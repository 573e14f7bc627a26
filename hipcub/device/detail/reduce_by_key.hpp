// The reduction by key that DeviceReduce and DeviceRunLengthEncode share.
#pragma once

#include <cstddef>

#include "hipcub/device/detail/composed/large_items/by_key.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_reduce_by_key.hpp"
#else
#include "cuda_backend/device_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A key and its aggregate may share a place in the vendor's tile.
template <class Key, class Accumulator>
inline constexpr bool is_large_run_v =
    sizeof(Key) + sizeof(Accumulator) > backend::kLargestTiledItem;

template <class Accumulator, class Keys, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_runs(void* storage, size_t& bytes, Keys keys,
                                               Arguments... arguments) {
  if constexpr (is_large_run_v<value_t<Keys>, Accumulator>) {
    return large_items::reduce_by_key<Accumulator>(storage, bytes, keys, arguments...);
  } else {
    return backend::reduce_by_key<Accumulator>(storage, bytes, keys, arguments...);
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
