#include "test/support/every_route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_segmented_radix_sort.hpp"
#include "hipcub/device/device_segmented_sort.hpp"
#include "test/support/segmented_sort_check.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Radix = hipcub::DeviceSegmentedRadixSort;
using Plain = hipcub::DeviceSegmentedSort;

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

void check_keys_in_place(int segments, int length, int begin_bit) {
  const int count = segments * length;
  const auto items = random_bits<int16_t>(count);
  auto expected = items;
  for (auto first = expected.begin(); first != expected.end(); first += length) {
    std::stable_sort(first, first + length, [&](int16_t a, int16_t b) {
      return reference::radix_bits(a) >> begin_bit < reference::radix_bits(b) >> begin_bit;
    });
  }
  const auto keys = in_out(items);
  const auto offsets = input(generate<int>(segments + 1, [&](size_t i) { return i * length; }));
  run(COUNTED_CALL(count, Radix::SortKeys(temp, temp_bytes, keys.get(), keys.get(), count, segments,
                                          offsets.get(), offsets.get() + 1, begin_bit, 16, stream)),
      [&] { EXPECT_TRUE(equal(keys.read(), expected)); });
}

TEST(SegmentedRadixSort, KeysInPlace) {
  for (const int begin_bit : {0, 4, 9, 16}) check_keys_in_place(1, 20'000, begin_bit);
}

// Apart from being in place, this is the kind of sort that goes to CUB.
TEST(SegmentedRadixSort, ManyLongSegmentsInPlaceByFewBits) { check_keys_in_place(256, 8192, 12); }

TEST(SegmentedRadixSort, StorageServesFewerBitsAndSegments) {
  const auto keys = output<int16_t>(2);
  const auto storage = [&](int64_t segments, int end_bit) {
    int* const offsets = nullptr;
    return storage_bytes(
        DEVICE_CALL(Radix::SortKeys(temp, temp_bytes, keys.get(), keys.get() + 1, 1 << 24, segments,
                                    offsets, offsets, 0, end_bit, stream)));
  };
  for (const char* route : {hipcub::detail::VendorRoute::kName, ""}) {
    SCOPED_TRACE(route);
    route_trial().forced = route;
    for (const int end_bit : {1, 5, 8, 9}) EXPECT_GE(storage(256, 16), storage(256, end_bit));
    EXPECT_GE(storage(int64_t{1} << 31, 16), storage(1 << 24, 16));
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
