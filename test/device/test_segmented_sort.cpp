#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "hipcub/device/device_segmented_radix_sort.hpp"
#include "hipcub/device/device_segmented_sort.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Radix = hipcub::DeviceSegmentedRadixSort;
using Plain = hipcub::DeviceSegmentedSort;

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

// Runs `sort(storage..., stream, buffers..., items, segments, begins, ends)` with pointers and with
// DoubleBuffers. Each value is its key's first index, which shows whether the sort is stable.
template <Moves What, class Key, class Sort>
void check_sort(const Layout& layout, const std::vector<Key>& keys, Way way, Sort sort,
                int begin_bit = 0, int end_bit = 8 * sizeof(Key)) {
  SCOPED_TRACE(testing::Message() << layout.segments() << " segments");
  const auto order = sorted_order(layout, keys, way, begin_bit, end_bit);
  const auto indices = generate<unsigned>(keys.size(), [](size_t i) { return unsigned(i); });
  const auto begins = input(layout.begins);
  const auto ends = input(layout.ends);
  // The outputs start as the inputs do, so an item in no segment is right only if it is left alone.
  const auto keys_out = in_out(keys);
  const auto values_out = in_out(indices);
  for (const bool overwrite : {false, true}) {
    const auto keys_in = overwrite ? in_out(keys) : input(keys);
    const auto values_in = overwrite ? in_out(indices) : input(indices);
    bool in_outputs = true;
    const auto call = [&](void* temp, size_t& bytes, hipStream_t stream) {
      const auto with = [&](auto&&... buffers) {
        return sort(temp, bytes, stream, buffers..., layout.items, layout.segments(), begins.get(),
                    ends.get());
      };
      hipcub::DoubleBuffer<Key> key_halves(keys_in.get(), keys_out.get());
      hipcub::DoubleBuffer<unsigned> value_halves(values_in.get(), values_out.get());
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
    run(call, [&] {
      EXPECT_TRUE(
          same_bits((in_outputs ? keys_out : keys_in).read(), reference::gather(keys, order)));
      if (What == Moves::kPairs)
        EXPECT_TRUE(equal((in_outputs ? values_out : values_in).read(), order));
    });
  }
}

// The arguments end with `stream`.
#define CALL_OF(function, ...)                                              \
  [&](void* temp, size_t& bytes, hipStream_t stream, auto&&... arguments) { \
    return function(temp, bytes, arguments..., __VA_ARGS__);                \
  }

std::vector<float> float_keys(const Layout& layout) {
  auto keys = random_integers<float>(layout.items, -300, 300);
  sprinkle(keys, {0.0F, -0.0F, NAN, -NAN, INFINITY}, 4);
  return keys;
}

// Distinct within a segment, since the plain sorts may put equal keys in any order.
std::vector<int16_t> distinct_keys(const Layout& layout) {
  return generate<int16_t>(layout.items, [](size_t i) { return int16_t(i * 40503); });
}

TEST(SegmentedRadixSort, PairsByAnyBitsOfFloats) {
  for (const Layout& layout : typical_layouts()) {
    const auto keys = float_keys(layout);
    const int begin = int(random_between(0, 30));
    const int end = int(random_between(begin, 32));
    SCOPED_TRACE(testing::Message() << "bits from " << begin << " to " << end << " or 32");
    check_sort<Moves::kPairs>(layout, keys, Way::kUp, CALL_OF(Radix::SortPairs, begin, end, stream),
                              begin, end);
    check_sort<Moves::kPairs>(layout, keys, Way::kDown,
                              CALL_OF(Radix::SortPairsDescending, begin, 32, stream), begin, 32);
  }
}

TEST(SegmentedRadixSort, Keys) {
  for (const Layout& layout : typical_layouts()) {
    const auto keys = random_bits<int16_t>(layout.items);
    check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Radix::SortKeys, 3, 12, stream), 3,
                             12);
    check_sort<Moves::kKeys>(layout, keys, Way::kDown,
                             CALL_OF(Radix::SortKeysDescending, 0, 16, stream));
    check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Radix::SortKeys, 5, 5, stream), 5, 5);
  }
}

TEST(SegmentedSort, StableFormsOrderNanByItsBitsInSegmentsOfAnyLength) {
  for (const Layout& layout : {random_layout(501, 4), random_layout(3, 6000)}) {
    const auto keys = float_keys(layout);
    check_sort<Moves::kPairs>(layout, keys, Way::kUp, CALL_OF(Plain::StableSortPairs, stream));
    check_sort<Moves::kPairs>(layout, keys, Way::kDown,
                              CALL_OF(Plain::StableSortPairsDescending, stream));
  }
}

TEST(SegmentedSort, OtherForms) {
  const Layout layout = random_layout(20, 700);
  const auto keys = distinct_keys(layout);
  check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Plain::SortKeys, stream));
  check_sort<Moves::kKeys>(layout, keys, Way::kDown, CALL_OF(Plain::SortKeysDescending, stream));
  check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Plain::StableSortKeys, stream));
  check_sort<Moves::kKeys>(layout, keys, Way::kDown,
                           CALL_OF(Plain::StableSortKeysDescending, stream));
  const auto floats = reference::converted<float>(keys);
  check_sort<Moves::kPairs>(layout, floats, Way::kUp, CALL_OF(Plain::SortPairs, stream));
  check_sort<Moves::kPairs>(layout, floats, Way::kDown,
                            CALL_OF(Plain::SortPairsDescending, stream));
}

// Calls the kernel that the public calls use only above 2^31 items.
template <hipcub::SortOrder Order>
struct LongSort {
  hipcub::detail::BitRange bits;
  using Input = hipcub::detail::SortInput;

  template <Input Kind = Input::kOverwrite, class Key>
  hipError_t operator()(void* temp, size_t& bytes, hipStream_t stream,
                        hipcub::DoubleBuffer<Key>& keys, hipcub::DoubleBuffer<unsigned>& values,
                        int items, int segments, int* begins, int* ends) const {
    return hipcub::detail::device_call(temp, bytes, true, [&](void* storage, size_t& needed) {
      return hipcub::detail::long_sort::sort<Order, Kind>(
          storage, needed, keys, values, items, segments,
          hipcub::detail::Segments<int*, int*>{begins, ends}, bits, stream);
    });
  }

  template <class Key, class... Layout>
  hipError_t operator()(void* temp, size_t& bytes, hipStream_t stream, Key* keys_in, Key* keys_out,
                        unsigned* values_in, unsigned* values_out, Layout... layout) const {
    hipcub::DoubleBuffer<Key> keys(keys_in, keys_out);
    hipcub::DoubleBuffer<unsigned> values(values_in, values_out);
    return operator()<Input::kPreserve>(temp, bytes, stream, keys, values, layout...);
  }
};

TEST(SegmentedSort, PathForLongInputs) {
  using hipcub::SortOrder;
  for (const Layout& layout : {random_layout(0, 0), random_layout(30, 4), random_layout(8, 3000)}) {
    const auto floats = float_keys(layout);
    for (const int begin : {0, 23, 32}) {
      check_sort<Moves::kPairs>(layout, floats, Way::kDown,
                                LongSort<SortOrder::Descending>{{begin, 32}}, begin, 32);
    }
    check_sort<Moves::kPairs>(layout, random_bits<int16_t>(layout.items), Way::kUp,
                              LongSort<SortOrder::Ascending>{{2, 16}}, 2, 16);
  }
}

TEST(SegmentedSort, PathForLongInputsWithTheKeysInPlace) {
  const auto items = random_bits<int16_t>(3000);
  const auto keys = in_out(items);
  const auto offsets = input<int>({0, 3000});
  const auto indices = input(generate<unsigned>(3000, [](size_t i) { return unsigned(i); }));
  const auto order = output<unsigned>(3000);
  const auto bits =
      generate<__uint128_t>(3000, [&](size_t i) { return reference::radix_bits(items[i]); });
  for (const int begin : {0, 4, 16}) {
    const LongSort<hipcub::SortOrder::Ascending> sort{{begin, 16}};
    run(DEVICE_CALL(sort(temp, temp_bytes, stream, keys.get(), keys.get(), indices.get(),
                         order.get(), 3000, 1, offsets.get(), offsets.get() + 1)),
        [&] { EXPECT_TRUE(equal(order.read(), reference::radix_order(bits, false, begin, 16))); });
  }
}

TEST(SegmentedSort, ImpossibleArgumentsAreRefused) {
  const auto in = input<int16_t>({1});
  const auto out = output<int16_t>(1);
  const auto offsets = input<int>({0, 1});
  const auto sort = [&](int64_t items, int64_t segments, int end_bit) -> Call {
    return [&, items, segments, end_bit](void* temp, size_t& bytes, hipStream_t stream) {
      return Radix::SortKeys(temp, bytes, in.get(), out.get(), items, segments, offsets.get(),
                             offsets.get() + 1, 2, end_bit, stream);
    };
  };
  expect_refused(sort(-1, 1, 16));
  expect_refused(sort(int64_t{1} << 41, 1, 16));
  expect_refused(sort(1, -1, 16));
  expect_refused(sort(1, 1, 1));
  expect_refused(sort(1, 1, 17));
}

TEST(SegmentedSort, Sample) {
  const auto in = input<int16_t>({9, 8, 7, 6, 5});
  const auto out = in_out(std::vector<int16_t>(5, -1));
  const auto begins = input<int>({0, 3});
  const auto ends = input<int>({2, 5});
  int16_t* const d_in = in.get();
  int16_t* const d_out = out.get();
  int* const d_begins = begins.get();
  int* const d_ends = ends.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceSegmentedSort::SortKeys(d_temp, temp_bytes, d_in, d_out, 5, 2,
                                                     d_begins, d_ends, stream);
      },
      [&] { EXPECT_TRUE(equal(out.read(), {8, 9, -1, 5, 6})); });
}

}  // namespace
}  // namespace test
