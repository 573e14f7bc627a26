// The one call that all overloads of both segmented sorts come down to.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/radix_sort.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/segmented_sort/segmented_sort.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_radix_sort.hpp"
#else
#include "cuda_backend/device_segmented_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Our merges take a step for each doubling of a segment, and CUB's radix sort a pass for each 6
// bits, which costs about three steps. It gives a segment one block, so it needs many long
// ones. Keys alone, by all their bits, save us two steps.
HIPCUB_HOST_DEVICE inline bool radix_passes_are_cheaper(int64_t count, int64_t segments,
                                                        BitRange bits, bool is_plain) {
  constexpr int kEnoughSegments = 256;
  const int steps = 3 * divide_up(bits.end - bits.begin, 6) + (is_plain ? 7 : 5);
  return segments >= kEnoughSegments && steps < 32 &&
         count / segments >= larger_of<int64_t>(int64_t{1} << steps, 4096);
}

template <SortOrder Order, SortInput Input, class Key, class Value, class Bounds>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_each_segment(void* storage, size_t& bytes,
                                                     DoubleBuffer<Key>& keys,
                                                     DoubleBuffer<Value>& values, int64_t count,
                                                     int64_t segments, Bounds bounds, BitRange bits,
                                                     hipStream_t stream) {
  if constexpr (!segment_sort::carries_v<Value>) {
    const auto sort_keys_with = [&](void* rest, size_t& rest_bytes,
                                    DoubleBuffer<uint64_t>& indices) {
      return sort_each_segment<Order, SortInput::kPreserve>(rest, rest_bytes, keys, indices, count,
                                                            segments, bounds, bits, stream);
    };
    return large_items::sort_large_values<Input>(storage, bytes, keys, values, uint64_t(count),
                                                 stream, sort_keys_with);
  } else {
    constexpr bool kPrefersOwn = is_number_key_v<Key> && HIPCUB_DETAIL_OWN_SEGMENTED_SORT != 0;
    if constexpr (!kPrefersOwn || backend::kSegmentedRadixSortCanWin) {
      bool forwards = count <= INT32_MAX && segments <= INT32_MAX;
      if (kPrefersOwn && forwards) {
        const bool is_plain = std::is_same_v<Value, NullType> && bits.covers(kBits<Key>);
        // The storage is always ours, the larger, so that it also serves any smaller call.
        forwards = storage != nullptr && radix_passes_are_cheaper(count, segments, bits, is_plain);
      }
      if constexpr (Input == SortInput::kPreserve && is_number_key_v<Key> &&
                    !backend::kSegmentedRadixSortWorksInPlace) {
        // A size query need not be given the buffers, so it too is ours.
        forwards = forwards && storage != nullptr && !is_in_place(keys, values);
      }
      if (forwards) {
        return backend::segmented_radix_sort<Order, Input>(storage, bytes, keys, values, int(count),
                                                           int(segments), bounds, bits, stream);
      }
    }
    if constexpr (is_number_key_v<Key>) {
      return segment_sort::sort<Order, Input>(storage, bytes, keys, values, count, segments, bounds,
                                              bits, stream);
    } else {
      return hipErrorInvalidValue;  // Too many keys of a type whose order only the vendor knows.
    }
  }
}

// `given_keys` and `given_values` are DoubleBuffers: the caller's own, or temporaries.
template <SortOrder Order, SortInput Input, class Keys, class Values, class Begins, class Ends>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_sort(void* storage, size_t& storage_bytes,
                                                  Keys&& given_keys, Values&& given_values,
                                                  int64_t count, int64_t segments, Begins begins,
                                                  Ends ends, BitRange bits, hipStream_t stream) {
  auto&& keys = sortable(given_keys);
  auto&& values = movable(given_values);
  using Key = value_t<decltype(keys.Current())>;
  static_assert(backend::is_radix_key_v<Key>, "The keys of a segmented sort must be numbers.");
  constexpr bool kPreserves = Input == SortInput::kPreserve;
  constexpr bool kCarries = segment_sort::carries_v<value_t<decltype(values.Current())>>;
  const bool valid = is_valid_count(count) && is_valid_count(segments) &&
                     bits.lies_within(kBits<Key>) &&
                     halves_suit<kPreserves>(storage, keys, count) && halves_suit < kPreserves &&
                     kCarries > (storage, values, count);
  const Segments<Begins, Ends> bounds{begins, ends};
  return device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
    return sort_each_segment<Order, Input>(aligned, bytes, keys, values, count, segments, bounds,
                                           bits, stream);
  });
}

}  // namespace detail
END_HIPCUB_NAMESPACE
