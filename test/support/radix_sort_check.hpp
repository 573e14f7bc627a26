// Runs any overload of DeviceRadixSort against the host's order.
#pragma once

#include <type_traits>
#include <vector>

#include "hipcub/device/device_radix_sort.hpp"
#include "test/support/support.hpp"

namespace test {

enum class Direction { kAscending, kDescending };
enum class Buffers { kPointers, kDouble };

// As the value type: sort keys only.
struct NoValues {};

template <Direction Way, class Value, class... Arguments>
hipError_t call_radix_sort(Arguments&&... arguments) {
  using Sort = hipcub::DeviceRadixSort;
  if constexpr (std::is_same_v<Value, NoValues>) {
    if constexpr (Way == Direction::kAscending) {
      return Sort::SortKeys(arguments...);
    } else {
      return Sort::SortKeysDescending(arguments...);
    }
  } else if constexpr (Way == Direction::kAscending) {
    return Sort::SortPairs(arguments...);
  } else {
    return Sort::SortPairsDescending(arguments...);
  }
}

// `order` is the expected permutation. `options` are the arguments between count and stream. Each
// value is its key's first index, which shows whether the sort is stable.
template <Direction Way, Buffers Kind, class Value, class Key, class... Options>
void check_radix_sort(const std::vector<Key>& keys, const std::vector<unsigned>& order,
                      Options... options) {
  constexpr bool kPairs = !std::is_same_v<Value, NoValues>;
  constexpr bool kDouble = Kind == Buffers::kDouble;
  using Stored = std::conditional_t<kPairs, Value, char>;
  const int n = keys.size();
  SCOPED_TRACE(testing::Message() << n << " keys");
  const auto items = generate<Stored>(kPairs ? n : 0, [](size_t i) { return Stored(int(i)); });
  const auto keys_in = kDouble ? in_out(keys) : input(keys);
  const auto values_in = kDouble ? in_out(items) : input(items);
  const auto keys_out = output<Key>(n);
  const auto values_out = output<Stored>(items.size());
  const Buffer<Key>* sorted_keys = &keys_out;
  const Buffer<Stored>* sorted_values = &values_out;

  const auto on_buffers = [&]([[maybe_unused]] bool is_query, auto sort) {
    if constexpr (kDouble) {
      hipcub::DoubleBuffer<Key> key_halves(keys_in.get(), keys_out.get());
      // The two selectors need not agree.
      hipcub::DoubleBuffer<Stored> value_halves(values_out.get(), values_in.get());
      value_halves.selector = 1;
      hipError_t result = hipSuccess;
      if constexpr (kPairs) {
        result = sort(key_halves, value_halves);
      } else {
        result = sort(key_halves);
      }
      if (is_query || result != hipSuccess) EXPECT_EQ(key_halves.selector, 0);
      sorted_keys = key_halves.Current() == keys_in.get() ? &keys_in : &keys_out;
      sorted_values = value_halves.Current() == values_in.get() ? &values_in : &values_out;
      return result;
    } else if constexpr (kPairs) {
      return sort(keys_in.get(), keys_out.get(), values_in.get(), values_out.get());
    } else {
      return sort(keys_in.get(), keys_out.get());
    }
  };
  const auto verify = [&] {
    EXPECT_TRUE(same_bits(sorted_keys->read(), reference::gather(keys, order)));
    if (kPairs) EXPECT_TRUE(equal(sorted_values->read(), reference::gather(items, order)));
  };
  run(COUNTED_CALL(n, on_buffers(temp == nullptr,
                                 [&](auto&&... buffers) {
                                   return call_radix_sort<Way, Value>(temp, temp_bytes, buffers...,
                                                                      n, options..., stream);
                                 })),
      verify);
  if (n > kMostItemsForSingleCall) return;
  run_without_storage(
      [&](hipStream_t stream) {
        return on_buffers(false, [&](auto&&... buffers) {
          return call_radix_sort<Way, Value>(buffers..., n, options..., stream);
        });
      },
      verify);
}

}  // namespace test
