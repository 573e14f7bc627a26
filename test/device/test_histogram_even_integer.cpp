#include "test/support/every_route.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <limits>
#include <vector>

#include "hipcub/iterator/counting_input_iterator.hpp"
#include "test/support/histogram_check.hpp"

namespace test {
namespace {

using hipcub::DeviceHistogram;

// Random levels of every magnitude, with samples on and next to the bins' edges.
template <class Sample, class Level, class Counter = int>
void check_random_levels() {
  const auto most_bins = std::numeric_limits<std::common_type_t<Sample, Level>>::max();
  for (int round = 0; round < 40; ++round) {
    auto ends = random_bits<Level>(2);
    const int shift = round % 4 == 0 ? 0 : random_between(0, 8 * sizeof(Level) - 2);
    const Level lower = std::min(ends[0], ends[1]) >> shift;
    Level upper = std::max(ends[0], ends[1]) >> shift;
    const __int128_t range = __int128_t(upper) - lower;
    const __int128_t limit =
        std::min<__int128_t>(most_bins, UINT64_MAX / std::max<__int128_t>(range, 1));
    const int bins = random_between(1, std::min<__int128_t>(limit, round % 3 == 0 ? 5000 : 300));
    if (round % 2 == 0) upper -= Level(range % bins);  // Bins of a whole width.

    auto samples = random_bits<Sample>(500);
    for (int i = 0; i < 2000; ++i) {
      const __int128_t edge = lower + (__int128_t(upper) - lower) * random_between(0, bins) / bins;
      samples.push_back(Sample(edge + random_between(-1, 1)));
    }
    check_even<Counter>(samples, bins, lower, upper);
  }
}

TEST(HistogramEvenInteger, Int8) { check_random_levels<int8_t, int8_t>(); }
TEST(HistogramEvenInteger, Int8WithIntLevels) { check_random_levels<int8_t, int>(); }
TEST(HistogramEvenInteger, Uint8) { check_random_levels<uint8_t, uint8_t>(); }
TEST(HistogramEvenInteger, Int16) { check_random_levels<int16_t, int16_t>(); }
TEST(HistogramEvenInteger, Uint16) { check_random_levels<uint16_t, uint16_t>(); }
TEST(HistogramEvenInteger, Int) { check_random_levels<int, int>(); }
TEST(HistogramEvenInteger, Uint32) { check_random_levels<uint32_t, uint32_t>(); }
TEST(HistogramEvenInteger, Uint32WithIntLevels) { check_random_levels<uint32_t, int>(); }
TEST(HistogramEvenInteger, Int64WithIntLevels) { check_random_levels<int64_t, int>(); }
TEST(HistogramEvenInteger, Uint64) { check_random_levels<uint64_t, uint64_t>(); }

TEST(HistogramEvenInteger, IntWithInt64LevelsAndCounters) {
  check_random_levels<int, int64_t, int64_t>();
}

TEST(HistogramEvenInteger, BinWidthIsNotRounded) {
  expect_even<int, int>({2, 6, 7, 2, 3, 0, 2, 2, 6, 999}, 0, 12, {1, 5, 0, 2, 1, 0, 0});
}

TEST(HistogramEvenInteger, BinsNarrowerThanOne) {
  expect_even<int, int>({0, 1, 2}, 0, 3, {1, 0, 1, 0, 1, 0});
}

TEST(HistogramEvenInteger, SamplesAndLevelsAreComparedByValue) {
  expect_even<int, int64_t>({(int64_t{1} << 32) + 5, 5}, 0, 10, {0, 1});
  expect_even<int, uint32_t>({0, 7}, -8, 8, {0, 2});
  expect_even<int, int8_t>({-60, -1, 10, 63}, -60, 64, {1, 1, 1, 1});
}

TEST(HistogramEvenInteger, RangeMayExceedTheLevelType) {
  expect_even<int, int16_t, int16_t>({-32768, 0, 32766}, -32768, 32767, {1, 0, 1, 1});
  expect_even<int, int>({-2'000'000'000, 0, 1'999'999'999}, -2'000'000'000, 2'000'000'000,
                        {1, 0, 1, 1});
}

template <class T>
void check_up_to_the_largest_level() {
  constexpr T kMax = std::numeric_limits<T>::max();
  expect_even<int, T, T>({0, kMax - 1, kMax}, 0, kMax, {2});
  if constexpr (sizeof(T) < 8) {
    expect_even<int, T, T>({0, kMax / 2, kMax / 2 + 1, kMax - 1, kMax}, 0, kMax, {2, 2});
  } else {
    expect_even_refused<T, T>(2, 0, kMax);
  }
}

TEST(HistogramEvenInteger, RefusedExactlyWhenRangeTimesBinsOverflows) {
  check_up_to_the_largest_level<uint8_t>();
  check_up_to_the_largest_level<uint16_t>();
  check_up_to_the_largest_level<uint32_t>();
  check_up_to_the_largest_level<uint64_t>();
  constexpr uint64_t kThird = UINT64_MAX / 3;
  expect_even<int, uint64_t, uint64_t>({0, kThird - 1}, 0, kThird, {1, 0, 1});
  expect_even_refused<uint64_t, uint64_t>(3, 0, kThird + 1);
}

TEST(HistogramEvenInteger, Int128) {
  const __int128_t huge = __int128_t{1} << 126;
  expect_even_refused<__int128_t>(4, -huge, huge);
  expect_even<int, __int128_t>({-huge, huge - 1, huge, huge + 9, huge + 10, 3}, huge, huge + 10,
                               {1, 0, 1});
}

template <class T>
void check_bin_limit(int too_many) {
  expect_even_refused<T, T>(too_many, 0, 100);
  check_even<int, T, T>({0, 1, 99, 100}, too_many - 1, 0, 100);
}

TEST(HistogramEvenInteger, MoreBinsThanTheCommonTypeHoldsAreRefused) {
  check_bin_limit<int8_t>(128);
  check_bin_limit<uint8_t>(256);
  check_bin_limit<int16_t>(32768);
}

TEST(HistogramEvenInteger, MoreBinsThanTheSampleTypeHolds) {
  const auto samples = random_bits<int16_t>(5000);
  for (const int bins : {32'768, 32'769, 65'536}) check_even(samples, bins, -32'768, 32'768);
}

TEST(HistogramEvenInteger, EmptyRangeCountsNothing) { expect_even<int, int>({5}, 5, 5, {0, 0}); }

TEST(HistogramEvenInteger, ImpossibleArgumentsAreRefused) {
  expect_even_refused<int>(2, 5, 4);
  const auto in = input<int>({1});
  const auto counts = output<int>(2);
  expect_refused(even_call(in.get(), -1, counts, 0, 2));
  for (const int levels : {1, 0, INT_MIN}) {
    expect_refused(DEVICE_CALL(DeviceHistogram::HistogramEven(
        temp, temp_bytes, in.get(), counts.get(), levels, 0, 2, 1, stream, true)));
  }
}

TEST(HistogramEvenInteger, AnySizeAndAlignment) {
  const auto samples = random_bits<uint8_t>(70'000);
  const auto in = input(samples);
  for (const int bins : {256, 7}) {
    const auto counts = output<uint64_t>(bins);
    for (const int n : {0, 1, 15, 16, 17, 1023, 1024, 16383, 16384, 16385, 65536, 69'000}) {
      const int skip = random_between(0, 16);
      SCOPED_TRACE(testing::Message() << n << " samples from " << skip);
      const std::vector<uint8_t> part(samples.begin() + skip, samples.begin() + skip + n);
      run(even_call(in.get() + skip, n, counts, 0, 256), [&] {
        EXPECT_TRUE(equal(counts.read(), reference::histogram_even<uint64_t>(part, bins, 0, 256)));
      });
    }
  }
}

// These bin counts reach shared memory with and without copies, and global memory.
TEST(HistogramEvenInteger, AnyBinCountAndSpread) {
  constexpr int kUpper = 1 << 30;
  const int n = 60'001;
  const auto uniform = random_integers<int>(n, -100, kUpper + 100);
  const auto skewed = generate<int>(n, [](size_t) { return int(std::exp2(random_real(0, 30))); });
  for (const int bins : {1, 256, 2047, 2048, 4096, 16'000, 50'000, 1'000'000}) {
    for (const auto& samples : {uniform, skewed, std::vector<int>(n, 123'456'789)}) {
      check_even(samples, bins, 0, kUpper);
    }
  }
}

TEST(HistogramEvenInteger, FourteenMillionBinsWithLittleStorage) {
  constexpr int kBins = 14'234'160;
  constexpr int kSamples = 822'702;
  const auto counts = output<uint32_t>(kBins);
  const Call call = even_call(hipcub::CountingInputIterator<int64_t>(0), kSamples, counts,
                              int64_t{0}, int64_t{kBins});
  EXPECT_LE(storage_bytes(call), 1024U);
  const auto expected = generate<uint32_t>(kBins, [](size_t bin) { return bin < kSamples; });
  run(call, [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

// They wrap as they would if they were incremented, and leave their neighbours in a word alone.
TEST(HistogramEvenInteger, NarrowCounters) {
  std::vector<int> samples(65'539, 2);
  samples[7] = 0;
  expect_even<uint8_t>(samples, 0, 3, {1, 0, 2});
  expect_range<int16_t, int, int>(samples, {0, 1, 2, 3}, {1, 0, 2});
}

TEST(HistogramEvenInteger, Sample) {
  const auto in = input<int>({2, 6, 7, 11, 999});
  const auto out = output<int>(3);
  int* const d_in = in.get();
  int* const d_out = out.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceHistogram::HistogramEven(d_temp, temp_bytes, d_in, d_out, 4, 0, 12, 5,
                                                      stream);
      },
      [&] { EXPECT_TRUE(equal(out.read(), {1, 2, 1})); });
}

}  // namespace
}  // namespace test
