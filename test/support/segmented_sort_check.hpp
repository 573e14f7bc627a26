// Runs a segmented sort, and compares it with a stable sort on the host.
#pragma once

#include <numeric>
#include <vector>

#include "hipcub/util_type.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {

enum class Way { kUp, kDown };
enum class Moves { kKeys, kPairs };

// The index of the key that belongs at each place. Outside the segments that is the place itself.
template <class Key>
std::vector<unsigned> sorted_order(const Layout& layout, const std::vector<Key>& keys, Way way,
                                   int begin_bit, int end_bit) {
  std::vector<unsigned> order(keys.size());
  std::iota(order.begin(), order.end(), 0U);
  for (int s = 0; s < layout.segments(); ++s) {
    const auto part = layout.slice(keys, s);
    const auto bits = generate<__uint128_t>(
        part.size(), [&](size_t i) { return reference::radix_bits(part[i]); });
    int place = layout.begins[s];
    for (const unsigned index :
         reference::radix_order(bits, way == Way::kDown, begin_bit, end_bit)) {
      order[place++] = layout.begins[s] + index;
    }
  }
  return order;
}

// Runs `sort(stream, storage..., buffers..., items, segments, begins, ends)` with pointers and with
// DoubleBuffers. The values are random, which shows whether the sort is stable.
template <Moves What, class Value = unsigned, class Offset = int, class Key, class Sort>
void check_sort(const Layout& layout, const std::vector<Key>& keys, Way way, Sort sort,
                int begin_bit = 0, int end_bit = 8 * sizeof(Key)) {
  SCOPED_TRACE(testing::Message() << layout.segments() << " segments");
  const auto order = sorted_order(layout, keys, way, begin_bit, end_bit);
  const auto values = random_bits<Value>(keys.size());
  const auto begins = input(reference::converted<Offset>(layout.begins));
  const auto ends = input(reference::converted<Offset>(layout.ends));
  // The outputs start as the inputs do, so an item in no segment is right only if it is left alone.
  const auto keys_out = in_out(keys);
  const auto values_out = in_out(values);
  for (const bool overwrite : {false, true}) {
    const auto keys_in = overwrite ? in_out(keys) : input(keys);
    const auto values_in = overwrite ? in_out(values) : input(values);
    bool in_outputs = true;
    const auto on_buffers = [&](int items, int segments, auto sort_with_storage) {
      const auto with = [&](auto&&... buffers) {
        return sort_with_storage(buffers..., items, segments, begins.get(), ends.get());
      };
      hipcub::DoubleBuffer<Key> key_halves(keys_in.get(), keys_out.get());
      hipcub::DoubleBuffer<Value> value_halves(values_in.get(), values_out.get());
      hipError_t result = hipSuccess;
      if constexpr (What == Moves::kPairs) {
        result = overwrite ? with(key_halves, value_halves)
                           : with(keys_in.get(), keys_out.get(), values_in.get(), values_out.get());
        EXPECT_EQ(value_halves.selector, key_halves.selector);
      } else {
        result = overwrite ? with(key_halves) : with(keys_in.get(), keys_out.get());
      }
      in_outputs = !overwrite || key_halves.selector == 1;
      return result;
    };
    const auto verify = [&] {
      EXPECT_TRUE(
          same_bits((in_outputs ? keys_out : keys_in).read(), reference::gather(keys, order)));
      if (What == Moves::kPairs)
        EXPECT_TRUE(same_bits((in_outputs ? values_out : values_in).read(),
                              reference::gather(values, order)));
    };
    const auto sort_with = [&](void* temp, size_t& bytes, hipStream_t stream, int items,
                               int segments) {
      return on_buffers(items, segments,
                        [&](auto&&... rest) { return sort(stream, temp, bytes, rest...); });
    };
    const int items = layout.items;
    const int segments = layout.segments();
    expect_storage_never_shrinks(
        COUNTED_CALL(segments, sort_with(temp, temp_bytes, stream, items, segments)));
    run(COUNTED_CALL(items, sort_with(temp, temp_bytes, stream, items, segments)), verify);
    if (layout.items > kMostItemsForSingleCall) continue;
    run_without_storage(
        [&](hipStream_t stream) {
          return on_buffers(items, segments, [&](auto&&... all) { return sort(stream, all...); });
        },
        verify);
  }
}

// The arguments end with `stream`.
#define CALL_OF(function, ...) \
  [&](hipStream_t stream, auto&&... arguments) { return function(arguments..., __VA_ARGS__); }

}  // namespace test
