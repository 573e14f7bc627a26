// CUB's segmented radix sort, which unlike its segmented sort does not wait for the device.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_segmented_radix_sort.cuh>

#include "cuda_backend/device_radix_sort.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/radix_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// It cannot sort in place: the first of an odd number of passes would scatter onto what it reads.
// Keys whose order only CUB knows have no other route, so those are first copied to the storage.
struct SegmentedSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = fits_segment_tile_v<typename Problem::Value>;

  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts counts(const Problem& problem, Device& /*device*/) {
    constexpr bool kDeclinesInPlace = Problem::kPreserves && is_number_key_v<typename Problem::Key>;
    Counts counts = Counts::up_to(INT32_MAX);
    counts.depend_on_buffers = kDeclinesInPlace;
    return counts.only_if(problem.segment_count <= INT32_MAX &&
                          !(kDeclinesInPlace && problem.is_in_place()));
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Key = typename Problem::Key;
    using Value = typename Problem::Value;
    if constexpr (Problem::kPreserves && !is_number_key_v<Key>) {
      if (problem.is_in_place()) {
        StorageParts parts(storage);
        DoubleBuffer<Key> keys(parts.take<Key>(problem.count), problem.keys.Alternate());
        DoubleBuffer<Value> values(parts.take<Value>(problem.value_count()),
                                   problem.values.Alternate());
        HIPCUB_DETAIL_RETURN_ON_ERROR(
            backend::copy_current(storage, problem, keys.Current(), values.Current()));
        return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
          return sort(rest, rest_bytes, problem.template with<SortInput::kPreserve>(keys, values));
        });
      }
    }
    return sort(storage, bytes, problem);
  }

 private:
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t sort(void* storage, size_t& bytes,
                                                 const Problem& problem) {
    return backend::sort_pairs<vendor::DeviceSegmentedRadixSort>(
        storage, bytes, problem, int(problem.count), int(problem.segment_count),
        problem.segments.begins, problem.segments.ends);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
