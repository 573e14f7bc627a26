#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_scan_by_key.hpp>
#include <rocprim/device/device_transform.hpp>
#include <type_traits>

#include "hipcub/core/restore_macros.hpp"

#include "rocprim_backend/device_scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Exclusive if there is an initial value.
template <class Accumulator, class Keys, class Input, class Output, class Op, class Init,
          class Equal>
hipError_t vendor_scan_by_key(void* storage, size_t& bytes, Keys keys, Input input, Output output,
                              Op op, Init init, size_t count, Equal equal, hipStream_t stream) {
  if constexpr (may_be_same_v<Keys, Output> && !std::is_same_v<Keys, Output> &&
                !std::is_pointer_v<Keys>) {
    // rocPRIM notices that the output overwrites the keys only if both have one type. That case
    // also needs the most storage.
    if (storage == nullptr || keys == Keys(output)) {
      return vendor_scan_by_key<Accumulator>(storage, bytes, output, input, output, op, init, count,
                                             equal, stream);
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

template <class Accumulator, class Keys, class Input, class Output, class Op, class Init,
          class Equal>
hipError_t scan_by_key(void* storage, size_t& bytes, Keys keys, Input input, Output output, Op op,
                       Init init, size_t count, Equal equal, hipStream_t stream) {
  const auto scan = [&](void* room, size_t& room_bytes, auto given_keys) {
    return vendor_scan_by_key<Accumulator>(room, room_bytes, given_keys, input, output, op, init,
                                           count, equal, stream);
  };
  if constexpr (ROCPRIM_VERSION_MAJOR < 4 && may_be_same_v<Keys, Output>) {
    // rocPRIM 3 reads keys that the tile before has overwritten, so it gets a copy of them.
    using Key = value_t<Keys>;
    StorageParts parts(storage);
    Key* const copy = parts.take<Key>(count);
    const bool overwrites_keys = storage != nullptr && keys == Keys(output);
    if (overwrites_keys) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(
          ::rocprim::transform(keys, copy, count, ::rocprim::identity<Key>(), stream));
    }
    return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
      return overwrites_keys ? scan(rest, rest_bytes, copy) : scan(rest, rest_bytes, keys);
    });
  } else {
    return scan(storage, bytes, keys);
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
