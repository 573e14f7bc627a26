// Our segmented sort at the edges of its lanes, threads, tiles and passes.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_segmented_radix_sort.hpp"
#include "test/support/segmented_sort_check.hpp"

namespace test {
namespace {

using Sort = hipcub::DeviceSegmentedRadixSort;

Layout end_to_end(const std::vector<int>& lengths) {
  Layout layout;
  for (const int length : lengths) {
    layout.begins.push_back(layout.items);
    layout.ends.push_back(layout.items += length);
  }
  return layout;
}

Layout round_powers_of_two(int largest) {
  std::vector<int> lengths;
  for (int length = 1; length <= largest; length *= 2) {
    lengths.insert(lengths.end(), {length + 1, length - 1, length});
  }
  return end_to_end(lengths);
}

// Mostly up to `usual` items, and enough of them that every block lists its own long ones.
Layout with_outliers(int usual) {
  return end_to_end(generate<int>(2500, [&](size_t i) {
    return int(random_between(0, i % 1000 == 999 ? 20'000 : i % 50 == 7 ? 100 : usual));
  }));
}

std::vector<Layout> edge_layouts() {
  return {round_powers_of_two(16'384), with_outliers(4),       with_outliers(8),
          with_outliers(16),           random_layout(700, 70), end_to_end({45'000})};
}

TEST(SegmentSort, IntegersWithManyOfTheLastValue) {
  for (const Layout& layout : edge_layouts()) {
    auto keys = random_bits<int>(layout.items);
    sprinkle(keys, {INT32_MAX, INT32_MIN}, 3);
    check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Sort::SortKeys, 0, 32, stream));
    check_sort<Moves::kKeys>(layout, keys, Way::kDown,
                             CALL_OF(Sort::SortKeysDescending, 5, 11, stream), 5, 11);
  }
}

// More tiles than a block takes at once, on the emulator.
TEST(SegmentSort, ManyPasses) {
  const Layout layout = end_to_end({9000, 600'000, 70'000});
  check_sort<Moves::kKeys>(layout, random_bits<unsigned>(layout.items), Way::kDown,
                           CALL_OF(Sort::SortKeysDescending, 0, 32, stream));
}

// On NVIDIA these go to the vendor.
TEST(SegmentSort, FewBitsOfManyLongSegments) {
  const Layout layout = end_to_end(std::vector<int>(256, 4096));
  check_sort<Moves::kKeys>(layout, random_bits<int8_t>(layout.items), Way::kUp,
                           CALL_OF(Sort::SortKeys, 1, 6, stream), 1, 6);
}

TEST(SegmentSort, StorageServesSmallerCalls) {
  size_t for_fewer = 0;
  for (int items = 1; items < 1 << 30; items *= 2) {
    hipcub::DoubleBuffer<int8_t> keys;
    int* const offsets = nullptr;
    size_t bytes = 0;
    ASSERT_EQ(Sort::SortKeys(nullptr, bytes, keys, items, 256, offsets, offsets), hipSuccess);
    EXPECT_GE(bytes, for_fewer) << items;
    for_fewer = bytes;
  }
}

// On NVIDIA the query for fewer bits reaches the vendor, and the one with null pointers does not.
TEST(SegmentSort, StorageServesFewerBitsAndOtherBuffers) {
  const auto storage = [](int8_t* in, int8_t* out, int end_bit) {
    int* const offsets = nullptr;
    return storage_bytes(DEVICE_CALL(Sort::SortKeys(temp, temp_bytes, in, out, 256 * 4096, 256,
                                                    offsets, offsets, 0, end_bit, stream)));
  };
  const auto keys = output<int8_t>(2);
  EXPECT_GE(storage(nullptr, nullptr, 8), storage(keys.get(), keys.get() + 1, 5));
}

TEST(SegmentSort, FloatsWithNegativeZeroInSomeTiles) {
  for (const Layout& layout : edge_layouts()) {
    auto keys = random_integers<float>(layout.items, -20, 20);
    sprinkle(keys, {NAN, -NAN, -INFINITY}, 50);
    sprinkle(keys, {-0.0F}, 5000);
    check_sort<Moves::kKeys>(layout, keys, Way::kUp, CALL_OF(Sort::SortKeys, 0, 32, stream));
  }
}

TEST(SegmentSort, Bytes) {
  for (const Layout& layout : edge_layouts()) {
    check_sort<Moves::kKeys>(layout, random_bits<int8_t>(layout.items), Way::kUp,
                             CALL_OF(Sort::SortKeys, 0, 8, stream));
  }
}

TEST(SegmentSort, WideKeysAndOffsets) {
  for (const Layout& layout : edge_layouts()) {
    auto keys = random_bits<uint64_t>(layout.items);
    sprinkle(keys, {UINT64_MAX, uint64_t{0}}, 5);
    check_sort<Moves::kKeys, unsigned, int64_t>(layout, keys, Way::kUp,
                                                CALL_OF(Sort::SortKeys, 0, 64, stream));
  }
}

TEST(SegmentSort, PairsWithFewDistinctKeys) {
  for (const Layout& layout : edge_layouts()) {
    check_sort<Moves::kPairs, uint64_t>(layout, random_integers<unsigned>(layout.items, 0, 9),
                                        Way::kDown,
                                        CALL_OF(Sort::SortPairsDescending, 0, 32, stream));
  }
}

struct Record {
  uint32_t words[9];
};

TEST(SegmentSort, TheWidestKeysWithLargeValues) {
  for (const Layout& layout : {round_powers_of_two(2048), random_layout(600, 7)}) {
    check_sort<Moves::kPairs, Record>(layout, random_bits<__int128_t>(layout.items), Way::kUp,
                                      CALL_OF(Sort::SortPairs, 60, 128, stream), 60, 128);
  }
}

struct MoreTens {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 10 > b / 10; }
};

constexpr int kThreadKeys = 16;

__global__ void sort_in_registers(const int* keys, int* by_network, int* by_ranks) {
  namespace merging = hipcub::detail::merging;
  const int first = threadIdx.x * kThreadKeys;
  int own[kThreadKeys];
#pragma unroll
  for (int i = 0; i < kThreadKeys; ++i) own[i] = keys[first + i];
  const merging::StableRanks<kThreadKeys> ranks(own, kThreadKeys, MoreTens{});
#pragma unroll
  for (int i = 0; i < kThreadKeys; ++i) by_ranks[first + ranks[i]] = own[i];
  merging::sort_by_network<kThreadKeys>(own, kThreadKeys, MoreTens{});
#pragma unroll
  for (int i = 0; i < kThreadKeys; ++i) by_network[first + i] = own[i];
}

// The segmented sort gives these parts only unsigned keys.
TEST(SegmentSort, SortsInRegistersTakeAnyComparison) {
  constexpr int kThreads = 64;
  auto expected = random_integers<int>(kThreads * kThreadKeys, 0, 99);
  const auto keys = input(expected);
  const auto by_network = output<int>(expected.size());
  const auto by_ranks = output<int>(expected.size());
  sort_in_registers<<<1, kThreads>>>(keys.get(), by_network.get(), by_ranks.get());
  const auto unstable = by_network.read();
  for (int first = 0; first < kThreads * kThreadKeys; first += kThreadKeys) {
    const auto own = expected.begin() + first;
    const auto result = unstable.begin() + first;
    std::stable_sort(own, own + kThreadKeys, MoreTens{});
    EXPECT_TRUE(std::is_sorted(result, result + kThreadKeys, MoreTens{}));
    EXPECT_TRUE(std::is_permutation(result, result + kThreadKeys, own));
  }
  EXPECT_TRUE(equal(by_ranks.read(), expected));
}

// Their result is undefined, but they must neither hang nor write outside their arrays.
// Their blocks race, so CTest runs this with HIPEMU_CHECK_FENCES=0.
TEST(SegmentSort, OverlappingSegmentsSpareTheOthers) {
  const int overlapping = 20'000;
  const auto keys = input(generate<int>(overlapping + 3, [](size_t i) { return -int(i); }));
  const auto sorted = output<int>(overlapping + 3);
  const auto begins = input<int>({0, 1, 2, 3, 9000, 9001, 9002, overlapping});
  auto all_ends = std::vector<int>(7, overlapping);
  all_ends.push_back(overlapping + 3);
  const auto ends = input(all_ends);
  run(DEVICE_CALL(Sort::SortKeys(temp, temp_bytes, keys.get(), sorted.get(), overlapping + 3, 8,
                                 begins.get(), ends.get(), 0, 32, stream)),
      [&] {
        const auto all = sorted.read();
        EXPECT_TRUE(equal(std::vector<int>(all.end() - 3, all.end()), {-20'002, -20'001, -20'000}));
      });
}

}  // namespace
}  // namespace test
