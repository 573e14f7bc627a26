// The primitives that count a block's keys: the radix ranks, with their digits, and the histogram.
#include <algorithm>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_histogram.hpp"
#include "hipcub/block/block_radix_rank.hpp"
#include "hipcub/block/radix_rank_sort_operations.hpp"
#include "test/sort/tile.hpp"
#include "test/support/float8.hpp"

namespace test {
namespace {

// Which of the optional arguments RankKeys is given.
enum Extras { kNone = 0, kPrefixes = 1, kCounts = 2, kBoth = kPrefixes | kCounts };

constexpr int kDigitStart = 5;

struct StoreDigits {
  int* output;
  int digits;

  template <int Bins>
  HIPCUB_DEVICE void operator()(int (&bins)[Bins]) const {
    for (int i = 0; i < Bins; ++i) {
      if (flat_thread() * Bins + i < digits) output[flat_thread() * Bins + i] = bins[i];
    }
  }
};

template <class Rank, class T, int Bits, int Given>
__global__ void __launch_bounds__(T::kThreads)
    rank_tile(const uint32_t* all_keys, int* all_ranks, int* all_prefixes, int* all_counts) {
  __shared__ typename Rank::TempStorage storage;
  Rank ranker(storage);
  const hipcub::BFEDigitExtractor<uint32_t> extractor(kDigitStart, Bits);
  uint32_t keys[T::kItems];
  int ranks[T::kItems];
  load_blocked(all_keys, keys);
  [[maybe_unused]] int prefixes[Rank::BINS_TRACKED_PER_THREAD];
  [[maybe_unused]] const StoreDigits store_counts{all_counts, 1 << Bits};
  if constexpr (Given == kNone) ranker.RankKeys(keys, ranks, extractor);
  if constexpr (Given == kPrefixes) ranker.RankKeys(keys, ranks, extractor, prefixes);
  if constexpr (Given == kCounts) ranker.RankKeys(keys, ranks, extractor, store_counts);
  if constexpr (Given == kBoth) ranker.RankKeys(keys, ranks, extractor, prefixes, store_counts);
  if constexpr ((Given & kPrefixes) != 0) StoreDigits{all_prefixes, 1 << Bits}(prefixes);
  store_blocked(all_ranks, ranks);
}

// Ties go by warp, then item, then lane; the blocked arrangement has warps of one thread.
template <class T>
std::vector<int> expected_ranks(const std::vector<int>& digits, bool descending, int warp) {
  const auto place = [&](int index) {
    const int thread = index / T::kItems;
    return std::tuple(descending ? -digits[index] : digits[index], thread / warp, index % T::kItems,
                      thread);
  };
  auto order = indices<int>(T::kSize);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return place(a) < place(b); });
  std::vector<int> ranks(T::kSize);
  for (int rank = 0; rank < T::kSize; ++rank) ranks[order[rank]] = rank;
  return ranks;
}

template <class Rank, class T, int Bits, int Given>
void check_rank(bool descending, int warp) {
  static_assert(Rank::BINS_TRACKED_PER_THREAD == ((1 << Bits) + T::kThreads - 1) / T::kThreads);
  for (const int rarity : {1000, 2, 1}) {
    auto keys = random_bits<uint32_t>(T::kSize);
    sprinkle(keys, {0, ~0U}, rarity);
    const auto digits =
        generate<int>(T::kSize, [&](size_t i) { return (keys[i] >> kDigitStart) % (1 << Bits); });
    const auto d_keys = input(keys);
    const auto ranks = output<int>(T::kSize);
    const auto prefixes = output<int>(1 << Bits);
    const auto counts = output<int>(1 << Bits);
    run_kernel(rank_tile<Rank, T, Bits, Given>, 1, T::block(), d_keys.get(), ranks.get(),
               prefixes.get(), counts.get());

    EXPECT_TRUE(equal(ranks.read(), expected_ranks<T>(digits, descending, warp)));
    std::vector<int> expected_prefixes(1 << Bits);
    std::vector<int> expected_counts(1 << Bits);
    for (const int digit : digits) {
      ++expected_counts[digit];
      for (int other = 0; other < 1 << Bits; ++other) {
        expected_prefixes[other] += descending ? digit > other : digit < other;
      }
    }
    if ((Given & kPrefixes) != 0) EXPECT_TRUE(equal(prefixes.read(), expected_prefixes));
    if ((Given & kCounts) != 0) EXPECT_TRUE(equal(counts.read(), expected_counts));
  }
}

TEST(BlockRadixRank, Ascending) {
  check_rank<hipcub::BlockRadixRank<96, 4, false>, Tile<3, 96>, 4, kNone>(false, 1);
  check_rank<hipcub::BlockRadixRank<13, 5, false, false, hipcub::BLOCK_SCAN_RAKING>, Tile<4, 13>, 5,
             kBoth>(false, 1);
}

TEST(BlockRadixRank, DescendingInThreeDimensions) {
  using Rank = hipcub::BlockRadixRank<8, 5, true, true, hipcub::BLOCK_SCAN_WARP_SCANS,
                                      hipSharedMemBankSizeEightByte, 4, 3>;
  check_rank<Rank, Tile<2, 8, 4, 3>, 5, kBoth>(true, 1);
}

TEST(BlockRadixRank, PrimeDepth) {
  using Rank = hipcub::BlockRadixRank<1, 3, false, true, hipcub::BLOCK_SCAN_WARP_SCANS,
                                      hipSharedMemBankSizeFourByte, 1, 7>;
  check_rank<Rank, Tile<2, 1, 1, 7>, 3, kBoth>(false, 1);
}

TEST(BlockRadixRank, DescendingByOneBit) {
  using Rank = hipcub::BlockRadixRank<32, 1, true, true, hipcub::BLOCK_SCAN_WARP_SCANS,
                                      hipSharedMemBankSizeEightByte>;
  check_rank<Rank, Tile<2, 32>, 1, kPrefixes>(true, 1);
}

template <class Dialect>
class RankByMatch : public testing::Test {};
TYPED_TEST_SUITE(RankByMatch, Dialects);

TYPED_TEST(RankByMatch, Ascending) {
  const int warp = warp_threads<TypeParam>();
  using Rank = dialect::BlockRadixRankMatch<TypeParam, 96, 8, false>;
  check_rank<Rank, Tile<3, 96>, 8, kBoth>(false, warp);
  using Small = dialect::BlockRadixRankMatch<TypeParam, 32, 1, false>;
  check_rank<Small, Tile<2, 32>, 1, kCounts>(false, warp);
}

TYPED_TEST(RankByMatch, Descending) {
  using Rank = dialect::BlockRadixRankMatch<TypeParam, 256, 4, true>;
  check_rank<Rank, Tile<2, 256>, 4, kBoth>(true, warp_threads<TypeParam>());
  using Odd = dialect::BlockRadixRankMatch<TypeParam, 77, 8, true>;
  check_rank<Odd, Tile<2, 77>, 8, kCounts>(true, warp_threads<TypeParam>());
}

TYPED_TEST(RankByMatch, ThreeDimensions) {
  using Rank =
      dialect::BlockRadixRankMatch<TypeParam, 7, 5, false, hipcub::BLOCK_SCAN_WARP_SCANS, 4, 3>;
  check_rank<Rank, Tile<2, 7, 4, 3>, 5, kBoth>(false, warp_threads<TypeParam>());
}

TYPED_TEST(RankByMatch, EarlyCounts) {
  using Rank = dialect::BlockRadixRankMatchEarlyCounts<
      TypeParam, 160, 6, false, hipcub::BLOCK_SCAN_WARP_SCANS, hipcub::WARP_MATCH_ATOMIC_OR, 2>;
  check_rank<Rank, Tile<3, 160>, 6, kBoth>(false, warp_threads<TypeParam>());
  check_rank<Rank, Tile<1, 160>, 6, kCounts>(false, warp_threads<TypeParam>());
  static_assert(Rank::BLOCK_THREADS == 160 && Rank::RADIX_DIGITS == 64 && !Rank::FULL_BINS);
}

TEST(BlockRadixRankMatchEarlyCounts, FewDigitsAndPartsOfWarps) {
  const int warp = hardware_warp_threads();
  check_rank<hipcub::BlockRadixRankMatchEarlyCounts<64, 3, false>, Tile<2, 64>, 3, kBoth>(false,
                                                                                          warp);
  check_rank<hipcub::BlockRadixRankMatchEarlyCounts<77, 7, false>, Tile<2, 77>, 7, kBoth>(false,
                                                                                          warp);
  using CudaSource = dialect::BlockRadixRankMatchEarlyCounts<CudaWarps, 96, 5, false>;
  static_assert(CudaSource::WARP_THREADS == 32 && CudaSource::BLOCK_WARPS == 3);
}

__global__ void count_after_ranking(int* counts) {
  hipcub::BlockRadixRankMatch<64, 2, false> ranker;
  uint32_t keys[1] = {threadIdx.x % 3};
  int ranks[1];
  ranker.RankKeys(keys, ranks, hipcub::ShiftDigitExtractor<uint32_t>(0, 2));
  ranker.CallBack<1>(StoreDigits{counts, 4});
}

TEST(BlockRadixRankMatch, HasPrivateStorageAndCallsBackLater) {
  const auto counts = output<int>(4);
  run_kernel(count_after_ranking, 1, 64, counts.get());
  EXPECT_TRUE(equal(counts.read(), {22, 21, 21, 0}));
}

TEST(BlockRadixRankMatch, PublicNamesHaveTheHardwaresWarps) {
  const int warp = hardware_warp_threads();
  using T = Tile<2, 128>;
  using Match = hipcub::BlockRadixRankMatch<128, 5, true>;
  check_rank<Match, T, 5, kNone>(true, warp);
  check_rank<Match, T, 5, kPrefixes>(true, warp);
  using Early = hipcub::BlockRadixRankMatchEarlyCounts<128, 5, true, hipcub::BLOCK_SCAN_WARP_SCANS,
                                                       hipcub::WarpMatchAlgorithm::WARP_MATCH_ANY>;
  check_rank<Early, T, 5, kNone>(true, warp);
  check_rank<Early, T, 5, kBoth>(true, warp);
}

TEST(RadixRankAlgorithm, HasTheValuesOfCub) {
  const std::vector<hipcub::RadixRankAlgorithm> all = {
      hipcub::RADIX_RANK_BASIC, hipcub::RADIX_RANK_MEMOIZE, hipcub::RADIX_RANK_MATCH,
      hipcub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY, hipcub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR};
  EXPECT_TRUE(equal(reference::converted<int>(all), indices<int>(5)));
}

__global__ void rank_by_top_digit(const uint32_t* float_bits, int* places) {
  uint32_t keys[1] = {hipcub::RadixSortTwiddle<false, float>::In(float_bits[threadIdx.x])};
  int ranks[1];
  hipcub::BlockRadixRank<64, 4, false>().RankKeys(keys, ranks,
                                                  hipcub::BFEDigitExtractor<float>(28, 4));
  places[threadIdx.x] = ranks[0];
}

TEST(BlockRadixRank, Sample) {
  auto keys = random_bits<float>(64);
  sprinkle(keys, {0.0F, -0.0F}, 3);
  const auto d_keys = input(keys);
  const auto places = output<int>(64);
  run_kernel(rank_by_top_digit, 1, 64, reinterpret_cast<const uint32_t*>(d_keys.get()),
             places.get());
  const auto digits =
      generate<int>(64, [&](size_t i) { return int(reference::radix_bits(keys[i]) >> 28); });
  EXPECT_TRUE(equal(places.read(), expected_ranks<Tile<1, 64>>(digits, false, 1)));
}

template <class Key>
using BitsOf = decltype(hipcub::RadixSortTwiddle<false, Key>::DefaultKey());

template <class Key>
__global__ void read_digits(const BitsOf<Key>* keys, int start, int length, uint32_t* by_field,
                            uint32_t* by_shift) {
  const auto bits = hipcub::RadixSortTwiddle<false, Key>::In(keys[threadIdx.x]);
  by_field[threadIdx.x] = hipcub::BFEDigitExtractor<Key>(start, length).Digit(bits);
  by_shift[threadIdx.x] = hipcub::ShiftDigitExtractor<Key>(start, length).Digit(bits);
}

template <class Key>
class Digits : public testing::Test {};
using DigitKeys = testing::Types<int8_t, uint32_t, __half, __hip_bfloat16, double>;
TYPED_TEST_SUITE(Digits, DigitKeys);

TYPED_TEST(Digits, ComeFromTheRadixOrder) {
  auto keys = random_bits<TypeParam>(64);
  sprinkle(keys, values<TypeParam>({0.0, -0.0}), 3);
  const auto d_keys = input(keys);
  const auto by_field = output<uint32_t>(64);
  const auto by_shift = output<uint32_t>(64);
  for (const int start : {0, 2, int(8 * sizeof(TypeParam)) - 5}) {
    run_kernel(read_digits<TypeParam>, 1, 64,
               reinterpret_cast<const BitsOf<TypeParam>*>(d_keys.get()), start, 5, by_field.get(),
               by_shift.get());
    const auto expected = generate<uint32_t>(
        64, [&](size_t i) { return uint32_t(reference::radix_bits(keys[i]) >> start) % 32; });
    EXPECT_TRUE(equal(by_field.read(), expected));
    EXPECT_TRUE(equal(by_shift.read(), expected));
  }
}

TYPED_TEST(Digits, TwiddlesUndoEachOtherAndTheDefaultKeyIsLast) {
  using Bits = BitsOf<TypeParam>;
  using Up = hipcub::RadixSortTwiddle<false, TypeParam>;
  using Down = hipcub::RadixSortTwiddle<true, TypeParam>;
  for (const Bits bits : random_bits<Bits>(100)) {
    EXPECT_EQ(Down::In(bits), Bits(~Up::In(bits)));
    EXPECT_EQ(Up::Out(Up::In(bits)), bits);
    EXPECT_EQ(Down::Out(Down::In(bits)), bits);
  }
  EXPECT_EQ(Up::In(Up::DefaultKey()), Bits(-1));
  EXPECT_EQ(Down::In(Down::DefaultKey()), Bits(-1));
}

template <class Key>
__global__ void rank_bytes(const uint8_t* all_bits, int* places) {
  uint8_t keys[1] = {hipcub::RadixSortTwiddle<false, Key>::In(all_bits[threadIdx.x])};
  int ranks[1];
  static_assert(hipcub::BFEDigitExtractor<Key>::FLOAT_KEY);
  hipcub::BlockRadixRank<64, 4, false>().RankKeys(keys, ranks,
                                                  hipcub::BFEDigitExtractor<Key>(4, 4));
  places[threadIdx.x] = ranks[0];
}

TEST(BlockRadixRank, EightBitFloats) {
  auto bits = random_bits<uint8_t>(64);
  sprinkle(bits, {uint8_t{0}, uint8_t{0x80}}, 3);
  const auto digits =
      generate<int>(64, [&](size_t i) { return int(float8_radix_bits(bits[i]) >> 4); });
  const auto d_bits = input(bits);
  const auto places = output<int>(64);
  for (const auto kernel : {rank_bytes<Float8E4m3>, rank_bytes<Float8E5m2>}) {
    run_kernel(kernel, 1, 64, d_bits.get(), places.get());
    EXPECT_TRUE(equal(places.read(), expected_ranks<Tile<1, 64>>(digits, false, 1)));
  }
}

TEST(RadixSortTwiddle, ChangesEachFieldOfADecomposedKey) {
  using Key = TwoFields<int32_t>;
  using Up = hipcub::RadixSortTwiddle<false, Key>;
  using Down = hipcub::RadixSortTwiddle<true, Key>;
  const MajorThenMinor fields;
  const Key key{1, 7, -1};
  const Key up{INT32_MIN + 1, 7, INT16_MAX};
  const Key down{INT32_MAX - 1, 7, INT16_MIN};
  EXPECT_TRUE(same_bits<Key>({Up::In(key, fields), Down::In(key, fields)}, {up, down}));
  EXPECT_TRUE(same_bits<Key>({Up::Out(up, fields), Down::Out(down, fields)}, {key, key}));
  EXPECT_TRUE(same_bits<Key>({Up::DefaultKey(fields), Down::DefaultKey(fields)},
                             {Key{INT32_MAX, 0, INT16_MAX}, Key{INT32_MIN, 0, INT16_MIN}}));
}

// Counts two tiles, into counters that start as garbage.
template <class Histogram, class T, class Item, class Counter>
__global__ void __launch_bounds__(T::kThreads)
    count_tiles(const Item* tiles, Counter* counters, bool initialises_apart) {
  __shared__ typename Histogram::TempStorage storage;
  Item items[T::kItems];
  if (initialises_apart) {
    Histogram().InitHistogram(counters);
  } else {
    load_blocked(tiles, items);
    Histogram().Histogram(items, counters);
  }
#pragma unroll 1
  for (int tile = initialises_apart ? 0 : 1; tile < 2; ++tile) {
    __syncthreads();
    load_blocked(tiles + tile * T::kSize, items);
    Histogram(storage).Composite(items, counters);
  }
}

template <hipcub::BlockHistogramAlgorithm Algorithm, class Item, class Counter, int Bins, class T>
void check_histogram() {
  using Histogram = hipcub::BlockHistogram<Item, T::kX, T::kItems, Bins, Algorithm, T::kY, T::kZ>;
  for (const int lowest : {0, Bins / 2, Bins - 1}) {
    const auto items = random_integers<Item>(2 * T::kSize, lowest, Bins - 1);
    std::vector<Counter> expected(Bins);
    for (const Item item : items) ++expected[item];
    const auto tiles = input(items);
    const auto counters = output<Counter>(Bins);
    for (const bool initialises_apart : {false, true}) {
      run_kernel(count_tiles<Histogram, T, Item, Counter>, 1, T::block(), tiles.get(),
                 counters.get(), initialises_apart);
      EXPECT_TRUE(equal(counters.read(), expected));
    }
  }
}

TEST(BlockHistogram, BySorting) {
  check_histogram<hipcub::BLOCK_HISTO_SORT, uint8_t, unsigned, 256, Tile<3, 96>>();
  check_histogram<hipcub::BLOCK_HISTO_SORT, int, uint16_t, 17, Tile<2, 8, 4, 2>>();
  check_histogram<hipcub::BLOCK_HISTO_SORT, int, int, 5, Tile<2, 1, 1, 7>>();
}

TEST(BlockHistogram, ByAtomics) {
  check_histogram<hipcub::BLOCK_HISTO_ATOMIC, uint16_t, int, 1000, Tile<3, 77>>();
  check_histogram<hipcub::BLOCK_HISTO_ATOMIC, int, int64_t, 3, Tile<2, 8, 4, 2>>();
  check_histogram<hipcub::BLOCK_HISTO_ATOMIC, int, double, 3, Tile<1, 64>>();
}

// The counters of a byte wrap round, and must not carry into their neighbours.
TEST(BlockHistogram, ByAtomicsIntoNarrowCounters) {
  check_histogram<hipcub::BLOCK_HISTO_ATOMIC, int, uint8_t, 3, Tile<4, 128>>();
  check_histogram<hipcub::BLOCK_HISTO_ATOMIC, int, int16_t, 5, Tile<2, 64>>();
}

__global__ void count_in_all_blocks(int* counters) {
  int items[1] = {int(threadIdx.x % 4)};
  hipcub::BlockHistogram<int, 64, 1, 4>().Composite(items, counters);
}

TEST(BlockHistogram, BlocksShareCountersInGlobalMemory) {
  const auto counters = in_out(std::vector<int>(4));
  run_kernel(count_in_all_blocks, 1000, 64, counters.get());
  EXPECT_TRUE(equal(counters.read(), std::vector<int>(4, 16000)));
}

__global__ void count_512_bytes(const unsigned char* bytes, unsigned* counts) {
  using Histogram = hipcub::BlockHistogram<unsigned char, 128, 4, 256>;
  __shared__ Histogram::TempStorage storage;
  __shared__ unsigned bins[256];
  unsigned char items[4];
  for (int i = 0; i < 4; ++i) items[i] = bytes[i * 128 + threadIdx.x];
  Histogram(storage).Histogram(items, bins);
  __syncthreads();
  for (int bin = threadIdx.x; bin < 256; bin += 128) counts[bin] = bins[bin];
}

TEST(BlockHistogram, Sample) {
  const auto bytes = random_bits<unsigned char>(512);
  std::vector<unsigned> expected(256);
  for (const unsigned char byte : bytes) ++expected[byte];
  const auto d_bytes = input(bytes);
  const auto counts = output<unsigned>(256);
  run_kernel(count_512_bytes, 1, 128, d_bytes.get(), counts.get());
  EXPECT_TRUE(equal(counts.read(), expected));
}

}  // namespace
}  // namespace test
