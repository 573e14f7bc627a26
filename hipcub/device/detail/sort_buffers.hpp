// How the radix sorts and the segmented sorts take and check their arrays.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub/util_type.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "hipcub_core/types/number_like.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/radix_key.hpp"
#else
#include "cuda_backend/device_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The short names with which the many overloads of the sorts are written.
class SortFacade {
 protected:
  static constexpr auto kAscending = SortOrder::Ascending;
  static constexpr auto kDescending = SortOrder::Descending;
  static constexpr auto kPreserve = SortInput::kPreserve;
  static constexpr auto kOverwrite = SortInput::kOverwrite;
  using NoValues = DoubleBuffer<NullType>;

  // With kPreserve, the current half is only read.
  template <class T>
  HIPCUB_HOST_DEVICE static DoubleBuffer<T> in_out(const T* input, T* output) {
    return {const_cast<T*>(input), output};
  }
};

// Buffers seen as those of another type with the same bytes. It passes its selector back.
template <class Seen>
struct BuffersAs : DoubleBuffer<Seen> {
  int& given_selector;

  template <class T>
  HIPCUB_HOST_DEVICE explicit BuffersAs(DoubleBuffer<T>& given)
      : DoubleBuffer<Seen>(reinterpret_cast<Seen*>(given.Current()),
                           reinterpret_cast<Seen*>(given.Alternate())),
        given_selector(given.selector) {}
  BuffersAs(const BuffersAs&) = delete;
  HIPCUB_HOST_DEVICE ~BuffersAs() { given_selector ^= this->selector; }
};

// The buffers as the vendor can move their items: themselves, unless those need boxes.
template <class T>
HIPCUB_HOST_DEVICE decltype(auto) movable(DoubleBuffer<T>& items) {
  if constexpr (needs_box_v<T>) {
    return BuffersAs<Boxed<T>>(items);
  } else {
    return items;
  }
}

// The same for keys, which become the numbers that sort like them if only NumericTraits knows them.
template <class Decomposer, class Key>
HIPCUB_HOST_DEVICE decltype(auto) sortable(DoubleBuffer<Key>& keys) {
  if constexpr (!std::is_same_v<Decomposer, NullType>) {
    return detail::movable(keys);
  } else if constexpr (!backend::is_radix_key_v<Key> && has_key_bits_v<Traits<Key>>) {
    return BuffersAs<typename NumberLike<Key, Traits<Key>>::type>(keys);
  } else {
    return keys;
  }
}

// An output may be its input, unless it is gathered from there or is half of a DoubleBuffer.
template <class Problem>
HIPCUB_HOST_DEVICE bool is_valid_sort(const void* storage, const Problem& problem,
                                      bool gathers_keys, bool gathers_values) {
  const auto halves_suit = [&](auto& items, bool is_gathered) {
    const Overlaps overlaps(storage);
    return Problem::kPreserves && !is_gathered
               ? overlaps.are_apart_or_same(items.Current(), items.Alternate(), problem.count)
               : overlaps.are_apart(items.Current(), items.Alternate(), problem.count);
  };
  return is_valid_count(problem.count) && problem.bits.lies_within(Problem::Fields::kWidth) &&
         halves_suit(problem.keys, gathers_keys) && halves_suit(problem.values, gathers_values);
}

// For the Dispatch structs, which choose the SortInput at run time. Calls `sort(input)`, where that
// is `decltype(input)::value`, and then makes the halves with the result the current ones.
template <class Key, class Value, class Sort>
HIPCUB_RUNTIME_FUNCTION hipError_t dispatch_sort(void* storage, DoubleBuffer<Key>& keys,
                                                 DoubleBuffer<Value>& values, bool may_overwrite,
                                                 Sort sort) {
  if (may_overwrite) return sort(std::integral_constant<SortInput, SortInput::kOverwrite>{});
  HIPCUB_DETAIL_RETURN_ON_ERROR(sort(std::integral_constant<SortInput, SortInput::kPreserve>{}));
  if (storage != nullptr) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return hipSuccess;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
