#include "test/support/every_route.hpp"

#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "test/support/radix_sort_check.hpp"

namespace test {
namespace {

using hipcub::DeviceRadixSort;
constexpr auto kUp = Direction::kAscending;
constexpr auto kDown = Direction::kDescending;

template <Direction Way, Buffers Kind, class Value, class Key>
void check_sort(const std::vector<Key>& keys, int begin_bit = 0, int end_bit = 8 * sizeof(Key)) {
  SCOPED_TRACE(testing::Message() << "bits [" << begin_bit << ", " << end_bit << ")");
  auto bits =
      generate<__uint128_t>(keys.size(), [&](size_t i) { return reference::radix_bits(keys[i]); });
  check_radix_sort<Way, Kind, Value>(
      keys, reference::radix_order(std::move(bits), Way == kDown, begin_bit, end_bit), begin_bit,
      end_bit);
}

// Many of them repeat, or only compare equal.
template <class Key>
std::vector<Key> random_keys(int count) {
  auto keys = random_bits<Key>(count);
  sprinkle(keys, random_bits<Key>(5), 4);
  if constexpr (is_floating<Key>) {
    sprinkle(keys, values<Key>({0.0, -0.0, INFINITY, -INFINITY, NAN, -NAN}), 4);
  }
  return keys;
}

// The whole key, then ranges at its top, at its bottom, anywhere, and of no bits. The sizes reach
// the vendors' single-block sorts, rocPRIM's merge sort and CUB's onesweep.
template <Direction Way, Buffers Kind, class Value, class Key>
void check_type() {
  constexpr int kBits = 8 * sizeof(Key);
  for (const int n : {0, 1, 777, int(random_between(9000, 14000))}) {
    const auto keys = random_keys<Key>(n);
    const int low = random_between(1, kBits - 2);
    const int high = random_between(low + 1, kBits - 1);
    for (const auto& [begin, end] :
         {std::pair(0, kBits), {low, kBits}, {0, high}, {low, high}, {low, low}}) {
      check_sort<Way, Kind, Value>(keys, begin, end);
    }
  }
}

template <Direction Way, class Value, class Key>
void check_both_buffer_kinds() {
  check_type<Way, Buffers::kPointers, Value, Key>();
  check_type<Way, Buffers::kDouble, Value, Key>();
}

TEST(RadixSort, Uint32Keys) { check_both_buffer_kinds<kUp, NoValues, uint32_t>(); }
TEST(RadixSort, Int8KeysDescending) { check_both_buffer_kinds<kDown, NoValues, int8_t>(); }
TEST(RadixSort, FloatPairs) { check_both_buffer_kinds<kUp, int, float>(); }
TEST(RadixSort, FloatPairsDescending) { check_both_buffer_kinds<kDown, int, float>(); }
TEST(RadixSort, Int64WithCustomValues) { check_type<kUp, Buffers::kPointers, Custom, int64_t>(); }
TEST(RadixSort, DoubleKeysDescending) { check_type<kDown, Buffers::kPointers, NoValues, double>(); }
TEST(RadixSort, HalfPairsDescending) { check_type<kDown, Buffers::kDouble, int16_t, __half>(); }
TEST(RadixSort, Int128Keys) { check_type<kUp, Buffers::kDouble, NoValues, __int128_t>(); }

TEST(RadixSort, Bfloat16Keys) {
  check_type<kUp, Buffers::kPointers, NoValues, hip_bfloat16>();
  check_type<kUp, Buffers::kPointers, NoValues, __hip_bfloat16>();
}

TEST(RadixSort, RoundTileEdges) {
  for (const int n : tile_edge_sizes()) {
    check_sort<kUp, Buffers::kPointers, NoValues>(random_keys<uint32_t>(n));
  }
}

// rocPRIM merges in two ways by size, and changes to onesweep above 2^20 keys, or at 100,000 small
// ones.
TEST(RadixSort, LargeMergeSort) {
  check_sort<kDown, Buffers::kPointers, int>(random_keys<float>(300'001));
}

TEST(RadixSort, Onesweep) {
  check_sort<kUp, Buffers::kDouble, int>(random_keys<float>((1 << 20) + 1));
}

TEST(RadixSort, OnesweepOfSmallKeys) {
  check_sort<kDown, Buffers::kPointers, NoValues>(random_keys<int8_t>(100'000));
  check_sort<kDown, Buffers::kDouble, int16_t>(random_keys<__half>(100'001));
}

TEST(RadixSort, BitRangeThatEndsAtTheTopBit) {
  const auto keys = generate<uint32_t>(5000, [](size_t i) { return i * 2654435761U; });
  check_sort<kUp, Buffers::kPointers, NoValues>(keys, 16, 32);
}

TEST(RadixSort, BitRangeOfFloats) {
  check_radix_sort<kUp, Buffers::kPointers, int, float>({1.5, -2, 1}, {1, 0, 2}, 23, 32);
}

TEST(RadixSort, ZerosTieAndNansGoByTheirBits) {
  check_radix_sort<kUp, Buffers::kPointers, int, float>({0.0F, NAN, -0.0F, -NAN, -1},
                                                        {3, 4, 0, 2, 1}, 0, 32);
}

TEST(RadixSort, EmptyBitRangeCopies) {
  check_sort<kUp, Buffers::kPointers, NoValues>(random_bits<uint32_t>(1'100'000), 8, 8);
}

TEST(RadixSort, DefaultArgumentsAndDebugSynchronous) {
  const auto in = input<uint32_t>({0x80000000, 3, 1});
  const auto out = output<uint32_t>(3);
  const std::vector<uint32_t> sorted = {1, 3, 0x80000000};
  run(DEVICE_CALL(
          DeviceRadixSort::SortKeys(temp, temp_bytes, in.get(), out.get(), 3, 0, 32, stream, true)),
      [&] { EXPECT_EQ(out.read(), sorted); });

  out.restore();
  const auto temp = output<char>(1 << 16);
  size_t bytes = temp.size();
  check(DeviceRadixSort::SortKeys(temp.get(), bytes, in.get(), out.get(), 3));
  EXPECT_EQ(out.read(), sorted);
}

TEST(RadixSort, ImpossibleArgumentsAreRefused) {
  const auto in = input(random_bits<uint32_t>(5000));
  const auto out = output<uint32_t>(5000);
  const auto sort = [&](int n, int begin_bit, int end_bit) -> Call {
    return [&, n, begin_bit, end_bit](void* temp, size_t& bytes, hipStream_t stream) {
      return DeviceRadixSort::SortKeys(temp, bytes, in.get(), out.get(), n, begin_bit, end_bit,
                                       stream);
    };
  };
  expect_refused(sort(5000, 9, 3));
  expect_refused(sort(5000, -1, 8));
  expect_refused(sort(5000, 0, 40));
  expect_refused(sort(-1, 0, 32));
}

TEST(RadixSort, Sample) {
  const auto in = input<float>({1.5F, -2, 1});
  const auto out = output<float>(3);
  float* const d_in = in.get();
  float* const d_out = out.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceRadixSort::SortKeys(d_temp, temp_bytes, d_in, d_out, 3, 0, 32, stream);
      },
      [&] { EXPECT_TRUE(equal(out.read(), {-2, 1, 1.5F})); });
}

}  // namespace
}  // namespace test
