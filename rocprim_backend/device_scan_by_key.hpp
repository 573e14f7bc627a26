#pragma once

#include <cstddef>
#include <rocprim/device/device_scan_by_key.hpp>
#include <type_traits>

#include "rocprim_backend/device_scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Exclusive if there is an initial value.
template <class Accumulator, class Keys, class Input, class Output, class Op, class Init,
          class Equal>
hipError_t scan_by_key(void* storage, size_t& bytes, Keys keys, Input input, Output output, Op op,
                       Init init, size_t count, Equal equal, hipStream_t stream) {
  if constexpr (may_be_same_v<Keys, Output> && !std::is_same_v<Keys, Output> &&
                !std::is_pointer_v<Keys>) {
    // rocPRIM notices that the output overwrites the keys only if both have one type. That case
    // also needs the most storage.
    if (storage == nullptr || keys == Keys(output)) {
      return scan_by_key<Accumulator>(storage, bytes, output, input, output, op, init, count, equal,
                                      stream);
    }
  }
  // rocPRIM wants more storage when the output overlaps the keys. A size query's pointers need not
  // be the real ones, so it always asks for that case.
  if (storage == nullptr) {
    if constexpr (std::is_pointer_v<Keys> && std::is_pointer_v<Output>) {
      keys = reinterpret_cast<Keys>(output);
    } else if constexpr (std::is_same_v<Keys, Output>) {
      keys = output;
    }
  }
  using Config = ::rocprim::default_config;
  if constexpr (std::is_same_v<Init, NullType>) {
    return ::rocprim::inclusive_scan_by_key<Config, Keys, Input, Output, Op, Equal, Accumulator>(
        storage, bytes, keys, input, output, count, op, equal, stream);
  } else {
    return ::rocprim::exclusive_scan_by_key<Config, Keys, Input, Output, Init, Op, Equal,
                                            Accumulator>(storage, bytes, keys, input, output, init,
                                                         count, op, equal, stream);
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
