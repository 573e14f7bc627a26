// The checks and routes of DeviceRadixSort.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/sort.hpp"
#include "hipcub/device/detail/sort_buffers.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "kernel_backend/counting_sort/counting_sort.hpp"
#include "kernel_backend/tuning/counting_sort.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_radix_sort.hpp"
#else
#include "cuda_backend/device_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Keeps a `begin_bit` from being taken for a decomposer.
template <class Decomposer>
using if_decomposer_t = std::enable_if_t<!std::is_convertible_v<Decomposer, int>, hipError_t>;

template <class Key, class Decomposer>
HIPCUB_HOST_DEVICE constexpr BitRange all_bits() {
  return {0, RadixKey<Key, Decomposer>::kWidth};
}

template <class Key, class Decomposer>
HIPCUB_HOST_DEVICE auto decomposer_of(Decomposer decomposer) {
  if constexpr (needs_box_v<Key> && !std::is_same_v<Decomposer, NullType>) {
    return BoxDecomposer<Decomposer>{decomposer};
  } else {
    return decomposer;
  }
}

// `given_keys` and `given_values` are DoubleBuffers: the caller's own, or temporaries.
template <SortOrder Order, SortInput Input, class Keys, class Values, class Count,
          class Decomposer = NullType>
HIPCUB_RUNTIME_FUNCTION hipError_t radix_sort(void* storage, size_t& storage_bytes,
                                              Keys&& given_keys, Values&& given_values, Count count,
                                              BitRange bits, hipStream_t stream,
                                              Decomposer decomposer = {}) {
  auto&& keys = detail::sortable<Decomposer>(given_keys);
  auto&& values = detail::movable(given_values);
  const auto problem = detail::radix_sort_problem<Order, Input, offset_t<Count>>(
      keys, values, int64_t(count), bits, stream,
      detail::decomposer_of<value_t<decltype(given_keys.Current())>>(decomposer));
  using Problem = decltype(problem);
  static_assert(Problem::kDecomposes || backend::is_radix_key_v<typename Problem::Key>,
                "A radix sort needs a decomposer for keys that are not numbers.");

  using Vendor = backend::RadixSort;
  using ForLargeKeys = composed::SortByFields<Vendor>;
  constexpr bool kGathersKeys = ForLargeKeys::kTakes<Problem>;
  constexpr bool kGathersValues = !Vendor::kTakes<Problem>;
  const bool valid = detail::is_valid_sort(storage, problem, kGathersKeys, kGathersValues);
  using Routes = RouteList<WhereFaster<kernel::CountingSort, tuning::CountingSort>, Vendor,
                           composed::SortOfIndices<Vendor>, ForLargeKeys>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
