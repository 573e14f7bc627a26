// rocPRIM's segmented radix sort, in a form that does not wait for the device.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_segmented_radix_sort.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "rocprim_backend/radix_key.hpp"
#include "rocprim_backend/segment_launches.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr int kSegmentThreads = 256;
inline constexpr int kSegmentDigitBits = 8;
inline constexpr size_t kSegmentsPerLaunch = segments_per_launch(kSegmentThreads);

// With its warp sorts on, as they are by default, rocPRIM waits on the host for the segments'
// sizes.
template <class Key, class Value>
using segmented_sort_config_t = ::rocprim::segmented_radix_sort_config<
    kSegmentDigitBits,
#if ROCPRIM_VERSION_MAJOR < 4
    kSegmentDigitBits,  // For its short passes.
#endif
    ::rocprim::kernel_config<
        kSegmentThreads, std::clamp<unsigned>(64 / std::max(sizeof(Key), sizeof(Value)), 1, 16)>,
    ::rocprim::DisabledWarpSortConfig, false>;

template <class T, class Bounds>
__global__ void copy_segments(const T* from, T* to, Bounds begins, Bounds ends) {
  const unsigned end = ends[blockIdx.x];
  for (size_t i = size_t{begins[blockIdx.x]} + threadIdx.x; i < end; i += kSegmentThreads) {
    to[i] = from[i];
  }
}

// Sorts as many segments as one launch takes.
template <SortOrder Order, SortInput Input, class Key, class Value, class Bounds>
hipError_t sort_some_segments(void* storage, size_t& bytes, ::rocprim::double_buffer<Key>& keys,
                              ::rocprim::double_buffer<Value>& values, int count, int segments,
                              Bounds begins, Bounds ends, BitRange bits, hipStream_t stream) {
  const auto copy = [&](const auto* from, auto* to) {
    using T = value_t<decltype(to)>;
    if (std::is_same_v<T, NullType>) return hipSuccess;
    return launch(copy_segments<T, Bounds>, {segments, kSegmentThreads}, stream, from, to, begins,
                  ends);
  };
  // With no bits to sort by, rocPRIM would not copy a long segment.
  if (bits.is_empty()) {
    if (storage == nullptr || Input == SortInput::kOverwrite) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(copy(keys.current(), keys.alternate()));
    return copy(values.current(), values.alternate());
  }

  using Config = segmented_sort_config_t<Key, Value>;
  const auto sort = [&](void* room, size_t& room_bytes, auto&&... buffers) {
    if constexpr (Order == SortOrder::Descending) {
      return ::rocprim::segmented_radix_sort_pairs_desc<Config>(room, room_bytes, buffers..., count,
                                                                segments, begins, ends, bits.begin,
                                                                bits.end, stream);
    } else {
      return ::rocprim::segmented_radix_sort_pairs<Config>(room, room_bytes, buffers..., count,
                                                           segments, begins, ends, bits.begin,
                                                           bits.end, stream);
    }
  };
  if (Input == SortInput::kOverwrite) return sort(storage, bytes, keys, values);

  // CUDA clients give one buffer as both input and output. The first of an odd number
  // of passes would scatter onto what it reads, so such a sort starts from a copy. A size query
  // covers both ways, since the storage may be used again with fewer bits.
  const bool odd_passes = divide_up(bits.end - bits.begin, kSegmentDigitBits) % 2 == 1;
  const bool is_query = storage == nullptr;
  const bool in_place =
      keys.current() == keys.alternate() ||
      (!std::is_same_v<Value, NullType> && values.current() == values.alternate());
  if (is_query || !odd_passes || !in_place) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(sort(storage, bytes, keys.current(), keys.alternate(),
                                       values.current(), values.alternate()));
    if (!is_query) return hipSuccess;
  }
  StorageParts parts(storage);
  Key* const copied_keys = parts.take<Key>(count);
  // Given a null half, rocPRIM's size query would count a second copy.
  alignas(Key) char placeholder[sizeof(Key)];
  ::rocprim::double_buffer<Key> key_copy(
      is_query ? reinterpret_cast<Key*>(placeholder) : copied_keys, keys.alternate());
  ::rocprim::double_buffer<Value> value_copy(
      parts.take<Value>(std::is_same_v<Value, NullType> ? 0 : count), values.alternate());
  if (!is_query) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(copy(keys.current(), key_copy.current()));
    HIPCUB_DETAIL_RETURN_ON_ERROR(copy(values.current(), value_copy.current()));
  }
  return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return sort(rest, rest_bytes, key_copy, value_copy);
  });
}

struct SegmentedSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = fits_segment_tile_v<typename Problem::Value>;

  template <class Problem>
  static Counts counts(const Problem& /*problem*/, Device& /*device*/) {
    return Counts::up_to(INT32_MAX);
  }

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Key = vendor_key_t<typename Problem::Key>;
    const auto begins = detail::begins_as<unsigned>(problem.segments);
    const auto ends = detail::ends_as<unsigned>(problem.segments);
    auto* const current = reinterpret_cast<Key*>(problem.keys.Current());

    bool is_in_alternate = false;
    const auto sort_part = [&](int64_t first, int64_t segments) {
      ::rocprim::double_buffer<Key> keys(current, reinterpret_cast<Key*>(problem.keys.Alternate()));
      ::rocprim::double_buffer<typename Problem::Value> values(problem.values.Current(),
                                                               problem.values.Alternate());
      const hipError_t error = backend::sort_some_segments<Problem::kOrder, Problem::kInput>(
          storage, bytes, keys, values, int(problem.count), int(segments), begins + first,
          ends + first, problem.bits, problem.stream);
      is_in_alternate = keys.current() != current;
      return error;
    };
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        detail::launch_in_parts(storage, problem.segment_count, kSegmentsPerLaunch, sort_part));
    if (storage != nullptr && is_in_alternate) problem.select_alternate();
    return hipSuccess;
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
