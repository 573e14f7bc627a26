// The checks and routes of DeviceFind.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/bounds.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/find.hpp"
#include "kernel_backend/find/find_if.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_find.hpp"
#else
#include "cuda_backend/device_find.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Input, class Output, class Predicate, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t find_if(void* storage, size_t& storage_bytes, Input input,
                                           Output output, Predicate predicate, Count count,
                                           hipStream_t stream) {
  auto items = detail::vendor_input(input);
  auto matches = detail::vendor_operator<value_t<Input>>(predicate);
  // An unsigned count of 32 bits gets 64, or CUB's offset of the next tile could wrap.
  const FindIfProblem<signed_offset_t<Count>, decltype(items), Output, decltype(matches)> problem{
      items, output, matches, int64_t(count), stream};
  return device_call(storage, storage_bytes, is_valid_count(count),
                     [&](void* aligned, size_t& bytes) {
                       return route<backend::FindIf, kernel::FindIf>(aligned, bytes, problem);
                     });
}

template <Bound Which, class Range, class RangeCount, class Values, class ValueCount, class Output,
          class Compare>
HIPCUB_RUNTIME_FUNCTION hipError_t find_bounds(void* storage, size_t& bytes, Range range,
                                               RangeCount range_count, Values values,
                                               ValueCount value_count, Output output,
                                               Compare compare, hipStream_t stream) {
  const Overlaps overlaps(storage);
  const bool valid = is_valid_count(range_count) && is_valid_count(value_count) &&
                     overlaps.are_apart(detail::bytes_of(range, int64_t(range_count)),
                                        detail::bytes_of(output, int64_t(value_count))) &&
                     overlaps.are_apart_or_same(values, output, int64_t(value_count));
  auto sorted = detail::without_volatile(range);
  auto sought = detail::without_volatile(values);
  auto indices = detail::without_volatile(output);
  using Problem = BoundsProblem<Which, signed_offset_t<ValueCount>, decltype(sorted),
                                offset_t<RangeCount>, decltype(sought), decltype(indices), Compare>;
  const Problem problem{
      sorted, offset_t<RangeCount>(range_count), sought, indices, compare, int64_t(value_count),
      stream};
  return storageless_call(storage, bytes, valid,
                          [&] { return route<backend::Bounds, composed::Bounds>(problem); });
}

// The form without storage.
template <Bound Which, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t find_bounds_at_once(Arguments... arguments) {
  UnusedStorage unused;
  return detail::find_bounds<Which>(unused.address, unused.bytes, arguments...);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
