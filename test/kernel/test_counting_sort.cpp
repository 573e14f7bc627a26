// DeviceRadixSort of small integers without values, which are sorted by counting.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "test/support/radix_sort_check.hpp"

namespace test {
namespace {

using hipcub::DeviceRadixSort;
template <class Key>
constexpr int kMinKeys = hipcub::detail::tuning::CountingSort::kMinKeys<Key>;
constexpr auto kUp = Direction::kAscending;
constexpr auto kDown = Direction::kDescending;

template <Direction Way, class Key>
std::vector<Key> sorted(std::vector<Key> keys) {
  std::sort(keys.begin(), keys.end());
  if (Way == kDown) std::reverse(keys.begin(), keys.end());
  return keys;
}

// The keys start `skip` items into their buffers, where the call must write nothing.
template <Direction Way, class Key, class Count = int>
void check_sort(const std::vector<Key>& keys, int skip = 0) {
  SCOPED_TRACE(testing::Message() << keys.size() << " keys from " << skip);
  auto shifted = keys;
  auto expected = sorted<Way>(keys);
  shifted.insert(shifted.begin(), skip, Key{1});
  expected.insert(expected.begin(), skip, Key{1});
  const auto in = input(shifted);
  const auto out = in_out(shifted);
  const auto call = DEVICE_CALL(call_radix_sort<Way, NoValues>(temp, temp_bytes, in.get() + skip,
                                                               out.get() + skip, Count(keys.size()),
                                                               0, int(8 * sizeof(Key)), stream));
  run(call, [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

TEST(CountingSort, AnySizeAndAlignment) {
  for (int skip = 0; skip < 16; ++skip) {
    check_sort<kUp, uint8_t>(random_bits<uint8_t>(kMinKeys<uint8_t> + random_between(0, 99)), skip);
  }
  check_sort<kUp, uint8_t>(random_bits<uint8_t>(kMinKeys<uint8_t>));
}

// Then a thread writes several vectors.
TEST(CountingSort, MoreKeysThanTheDeviceHasThreads) {
  check_sort<kUp, uint8_t>(random_bits<uint8_t>(is_emulated() ? 600'001 : 9'000'001), 5);
}

TEST(CountingSort, ConstantAndSkewedKeys) {
  for (const uint8_t common : {0, 77, 255}) {
    std::vector<uint8_t> keys(100'003, common);
    check_sort<kUp, uint8_t>(keys, 1);
    sprinkle(keys, random_bits<uint8_t>(300), 500);
    check_sort<kUp, uint8_t>(keys, 1);
  }
}

TEST(CountingSort, SignedKeysDescendingWithAWideCount) {
  check_sort<kDown, int8_t, int64_t>(random_bits<int8_t>(20'001), 3);
}

// Directly, since each type of key takes long to compile through the facade.
template <hipcub::SortOrder Order, class Key, class Stored>
void expect_counted(const std::vector<Stored>& keys, const std::vector<Stored>& expected) {
  namespace detail = hipcub::detail;
  const auto in = input(keys);
  const auto out = output<Stored>(keys.size());
  hipcub::DoubleBuffer<Key> halves(static_cast<Key*>(in.data()), static_cast<Key*>(out.data()));
  hipcub::DoubleBuffer<hipcub::NullType> no_values;
  run(
      [&](void* temp, size_t& temp_bytes, hipStream_t stream) {
        const auto problem =
            detail::radix_sort_problem<Order, detail::SortInput::kPreserve, uint32_t>(
                halves, no_values, keys.size(), {0, 8 * sizeof(Key)}, stream);
        return detail::RouteList<detail::kernel::CountingSort>::call(temp, temp_bytes, true,
                                                                     problem);
      },
      [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

TEST(CountingSort, CharsBoolsAndUnsignedShorts) {
  using hipcub::SortOrder;
  const auto chars = random_bits<char>(20'001);
  expect_counted<SortOrder::Ascending, char>(chars, sorted<kUp>(chars));
  const auto bools = random_integers<uint8_t>(20'001, 0, 1);
  expect_counted<SortOrder::Descending, bool>(bools, sorted<kDown>(bools));
  const auto shorts = random_bits<uint16_t>(20'001);
  expect_counted<SortOrder::Descending, uint16_t>(shorts, sorted<kDown>(shorts));
}

TEST(CountingSort, TwoByteKeys) {
  auto keys = random_bits<int16_t>(kMinKeys<int16_t> + 3);
  sprinkle(keys, {int16_t{-1}, int16_t{INT16_MIN}, int16_t{INT16_MAX}}, 2);
  check_sort<kUp, int16_t>(keys, 3);
}

TEST(CountingSort, InPlace) {
  const auto keys = random_bits<uint8_t>(200'001);
  const auto both = in_out(keys);
  run(DEVICE_CALL(DeviceRadixSort::SortKeys(temp, temp_bytes, both.get(), both.get(),
                                            int(keys.size()), 0, 8, stream)),
      [&] { EXPECT_TRUE(equal(both.read(), sorted<kUp>(keys))); });
}

// Either vendor would write to the other half.
TEST(CountingSort, TakesOverAtItsFewestKeys) {
  for (const int n : {kMinKeys<uint8_t> - 1, kMinKeys<uint8_t>}) {
    const auto keys = in_out(random_bits<uint8_t>(n));
    const auto other = output<uint8_t>(n);
    run(
        [&](void* temp, size_t& bytes, hipStream_t stream) {
          hipcub::DoubleBuffer<uint8_t> halves(keys.get(), other.get());
          return DeviceRadixSort::SortKeys(temp, bytes, halves, n, 0, 8, stream);
        },
        [&] { EXPECT_EQ(other.is_untouched_from(0), n == kMinKeys<uint8_t>); });
  }
}

template <class Key>
void check_storage_does_for_less() {
  const auto storage = [](int n, int end_bit) {
    Key* const none = nullptr;
    return storage_bytes(DEVICE_CALL(
        DeviceRadixSort::SortKeys(temp, temp_bytes, none, none, n, 0, end_bit, stream)));
  };
  const size_t counted = storage(kMinKeys<Key>, 8 * sizeof(Key));
  EXPECT_GE(counted, storage(kMinKeys<Key> - 1, 8 * sizeof(Key)));
  EXPECT_GE(counted, storage(kMinKeys<Key>, 8 * sizeof(Key) - 1));
}

TEST(CountingSort, StorageDoesForFewerKeysOrBits) {
  check_storage_does_for_less<uint8_t>();
  check_storage_does_for_less<int16_t>();
}

// Only the first range is counted, and only the second size.
TEST(CountingSort, DoubleBuffersAndBitRanges) {
  for (const int n : {kMinKeys<uint8_t> - 1, 20'001}) {
    const auto keys = random_bits<uint8_t>(n);
    for (const auto& [begin, end] : {std::pair(0, 8), {1, 8}, {0, 7}}) {
      auto bits = generate<__uint128_t>(n, [&](size_t i) { return keys[i]; });
      check_radix_sort<kUp, Buffers::kDouble, NoValues>(
          keys, reference::radix_order(std::move(bits), false, begin, end), begin, end);
    }
  }
}

}  // namespace
}  // namespace test
