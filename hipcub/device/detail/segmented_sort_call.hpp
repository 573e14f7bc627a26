// The one call that all overloads of both segmented sorts come down to.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/core/segments.hpp"
#include "hipcub/device/detail/radix_sort_call.hpp"
#include "hipcub/kernel/segmented_radix_sort.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_radix_sort.hpp"
#else
#include "cuda_backend/device_segmented_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <SortOrder Order, SortInput Input, class Key, class Value, class Bounds>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_each_segment(void* storage, size_t& bytes,
                                                     DoubleBuffer<Key>& keys,
                                                     DoubleBuffer<Value>& values, int64_t count,
                                                     int64_t segments, Bounds bounds, BitRange bits,
                                                     hipStream_t stream) {
  if constexpr (sizeof(Value) > backend::kLargestSortValue) {
    const auto sort_keys_with = [&](void* rest, size_t& rest_bytes,
                                    DoubleBuffer<uint64_t>& indices) {
      return sort_each_segment<Order, SortInput::kPreserve>(rest, rest_bytes, keys, indices, count,
                                                            segments, bounds, bits, stream);
    };
    return large_items::sort_large_values<Input>(storage, bytes, keys, values, uint64_t(count),
                                                 stream, sort_keys_with);
  } else {
    if constexpr (is_number_v<Key>) {
      if (count > INT32_MAX || segments > INT32_MAX) {
        return long_sort::sort<Order, Input>(storage, bytes, keys, values, count, segments, bounds,
                                             bits, stream);
      }
    }
    return backend::segmented_radix_sort<Order, Input>(storage, bytes, keys, values, int(count),
                                                       int(segments), bounds, bits, stream);
  }
}

// `given_keys` and `values` are DoubleBuffers: the caller's own, or temporaries.
template <SortOrder Order, SortInput Input, class Keys, class Values, class Begins, class Ends>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_sort(void* storage, size_t& storage_bytes,
                                                  Keys&& given_keys, Values&& values, int64_t count,
                                                  int64_t segments, Begins begins, Ends ends,
                                                  BitRange bits, hipStream_t stream) {
  auto&& keys = sortable(given_keys);
  using Key = value_t<decltype(keys.Current())>;
  static_assert(backend::is_radix_key_v<Key>, "The keys of a segmented sort must be numbers.");
  // Our kernel does not know the order of a key type that only the vendor knows.
  constexpr int64_t kLimit = is_number_v<Key> ? kMaxItems : INT32_MAX;
  const bool valid = is_valid_count(count, kLimit) && is_valid_count(segments, kLimit) &&
                     bits.lies_within(kBits<Key>);
  const Segments<Begins, Ends> bounds{begins, ends};
  return device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
    return sort_each_segment<Order, Input>(aligned, bytes, keys, values, count, segments, bounds,
                                           bits, stream);
  });
}

}  // namespace detail
END_HIPCUB_NAMESPACE
