// The one call that all overloads of DeviceRadixSort come down to.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/sort.hpp"
#include "hipcub/util_type.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "kernel_backend/counting_sort/counting_sort.hpp"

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
template <class... Decomposer, class Key>
HIPCUB_HOST_DEVICE decltype(auto) sortable(DoubleBuffer<Key>& keys) {
  if constexpr (sizeof...(Decomposer) == 0 && !backend::is_radix_key_v<Key> &&
                has_key_bits_v<Traits<Key>>) {
    return BuffersAs<typename NumberLike<Key, Traits<Key>>::type>(keys);
  } else if constexpr (sizeof...(Decomposer) == 1) {
    return detail::movable(keys);
  } else {
    return keys;
  }
}

// An output may be its input, unless it is gathered from there or half of a DoubleBuffer.
template <bool MayBeSame, class T>
HIPCUB_HOST_DEVICE bool halves_suit(const void* storage, DoubleBuffer<T>& items, int64_t count) {
  const Overlaps overlaps(storage);
  return MayBeSame ? overlaps.are_apart_or_same(items.Current(), items.Alternate(), count)
                   : overlaps.are_apart(items.Current(), items.Alternate(), count);
}

template <class Key, class Decomposer>
HIPCUB_HOST_DEVICE auto decomposer_of(Decomposer decomposer) {
  if constexpr (needs_box_v<Key>) {
    return BoxDecomposer<Decomposer>{decomposer};
  } else {
    return decomposer;
  }
}

template <SortOrder Order, SortInput Input, class Key, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_by_counting(void* storage, size_t& bytes,
                                                    DoubleBuffer<Key>& keys, Offset count,
                                                    hipStream_t stream) {
  // It asks for the vendor's storage too, since callers use theirs again for fewer keys or bits.
  size_t vendor_bytes = 0;
  if (storage == nullptr) {
    DoubleBuffer<NullType> no_values;
    HIPCUB_DETAIL_RETURN_ON_ERROR((backend::radix_sort<Order, Input>(
        nullptr, vendor_bytes, keys, no_values, count, {0, kBits<Key>}, stream)));
  }
  Key* const output = Input == SortInput::kPreserve ? keys.Alternate() : keys.Current();
  const hipError_t error =
      counting_sort::sort<Order>(storage, bytes, keys.Current(), output, count, stream);
  bytes = larger_of(bytes, vendor_bytes);
  return error;
}

template <SortOrder Order, SortInput Input, class Key, class Value, class Count,
          class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t check_and_sort(void* storage, size_t& storage_bytes,
                                                  DoubleBuffer<Key>& keys,
                                                  DoubleBuffer<Value>& values, Count count,
                                                  BitRange bits, hipStream_t stream,
                                                  Decomposer... decomposer) {
  static_assert(sizeof...(Decomposer) == 1 || backend::is_radix_key_v<Key>,
                "A radix sort needs a decomposer for keys that are not numbers.");
  constexpr bool kHasLargeKeys =
      sizeof...(Decomposer) == 1 && sizeof(Key) > backend::kLargestSortKey;
  constexpr bool kGathersValues = kHasLargeKeys || sizeof(Value) > backend::kLargestSortValue;
  const bool valid = is_valid_count(count) &&
                     bits.lies_within(RadixKey<Key, Decomposer...>::kWidth) &&
                     halves_suit < Input == SortInput::kPreserve &&
                     !kHasLargeKeys > (storage, keys, int64_t(count)) &&
                     halves_suit < Input == SortInput::kPreserve &&
                     !kGathersValues > (storage, values, int64_t(count));
  return device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
    const auto items = offset_t<Count>(count);
    if constexpr (kHasLargeKeys) {
      return large_items::sort_large_keys<Order, Input>(aligned, bytes, keys, values, items, bits,
                                                        stream, decomposer...);
    } else if constexpr (kGathersValues) {
      const auto sort_keys_with = [&](void* rest, size_t& rest_bytes, auto& indices) {
        return backend::radix_sort<Order, SortInput::kPreserve>(rest, rest_bytes, keys, indices,
                                                                items, bits, stream, decomposer...);
      };
      return large_items::sort_large_values<Input>(aligned, bytes, keys, values, items, stream,
                                                   sort_keys_with);
    } else {
      if constexpr (kSpeedKernels && sizeof...(Decomposer) == 0 && counting_sort::kTakes<Key> &&
                    std::is_same_v<Value, NullType>) {
        // Keys that tie in some of their bits would have to keep their order.
        if (bits.covers(kBits<Key>) && items >= counting_sort::kMinKeys<Key>) {
          return sort_by_counting<Order, Input>(aligned, bytes, keys, items, stream);
        }
      }
      return backend::radix_sort<Order, Input>(aligned, bytes, keys, values, items, bits, stream,
                                               decomposer...);
    }
  });
}

// `given_keys` and `given_values` are DoubleBuffers: the caller's own, or temporaries.
template <SortOrder Order, SortInput Input, class Keys, class Values, class Count,
          class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t radix_sort(void* storage, size_t& bytes, Keys&& given_keys,
                                              Values&& given_values, Count count, BitRange bits,
                                              hipStream_t stream, Decomposer... decomposer) {
  auto&& keys = detail::sortable<Decomposer...>(given_keys);
  auto&& values = detail::movable(given_values);
  using Key = value_t<decltype(given_keys.Current())>;
  return detail::check_and_sort<Order, Input>(storage, bytes, keys, values, count, bits, stream,
                                              detail::decomposer_of<Key>(decomposer)...);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
