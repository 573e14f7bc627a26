#include "test/support/every_route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "test/support/histogram_check.hpp"

namespace test {
namespace {

using hipcub::DeviceHistogram;

template <class Level>
std::vector<Level> ascending(std::vector<Level> levels) {
  std::sort(levels.begin(), levels.end(), [](Level a, Level b) { return native(a) < native(b); });
  return levels;
}

// Levels may repeat. Half of the samples are levels, and some are far outside. The bin counts put
// the look-up table into shared memory, into global memory, and the counters there too.
template <class Sample, class Level, class Counter = int>
void check_random_levels(double low, double high) {
  for (const int bins : {1, 2, 3, 256, 3000, 30'000, 100'000}) {
    const auto levels = ascending(random_reals<Level>(bins + 1, low, high));
    auto samples = random_reals<Sample>(10'001, low, high);
    sprinkle(samples, reference::converted<Sample>(levels), 2);
    sprinkle(samples, random_bits<Sample>(100), 10);
    check_range<Counter>(samples, levels);
  }
}

TEST(HistogramRange, Float) { check_random_levels<float, float>(-5, 20); }
TEST(HistogramRange, FloatWithIntLevels) { check_random_levels<float, int>(-1e9, 1e9); }
TEST(HistogramRange, Half) { check_random_levels<__half, __half>(-100, 100); }
TEST(HistogramRange, Int8WithIntLevels) { check_random_levels<int8_t, int>(-128, 127); }
TEST(HistogramRange, Int) { check_random_levels<int, int>(-2e9, 2e9); }
TEST(HistogramRange, Int64WithIntLevels) { check_random_levels<int64_t, int>(-2e9, 2e9); }
TEST(HistogramRange, Uint64WithDoubleLevels) { check_random_levels<uint64_t, double>(0, 1.8e19); }

TEST(HistogramRange, Uint16WithInt64Counters) {
  check_random_levels<uint16_t, uint16_t, int64_t>(0, 65535);
}

TEST(HistogramRange, Bfloat16) {
  check_random_levels<hip_bfloat16, float>(-100, 100);
  check_random_levels<__hip_bfloat16, __hip_bfloat16>(-100, 100);
}

TEST(HistogramRange, CrowdedAndInfiniteLevels) {
  const auto logarithmic = [](size_t) { return float(std::exp2(random_real(-30, 0))); };
  auto samples = generate<float>(20'000, logarithmic);
  sprinkle(samples, values<float>({NAN, INFINITY, -INFINITY, 0, -3e38, 3e38}), 20);
  for (const int bins : {1, 2, 100, 5000}) {
    auto levels = ascending(generate<float>(bins + 1, logarithmic));
    check_range(samples, levels);
    levels.front() = -INFINITY;
    levels.back() = INFINITY;
    check_range(samples, levels);
    levels[1] = -INFINITY;
    check_range(samples, levels);
  }
}

TEST(HistogramRange, SamplesAndLevelsAreComparedByValue) {
  expect_range<int, int64_t, int>({(int64_t{1} << 32) + 5, 5}, {0, 5, 10}, {0, 1});
  expect_range<int, int8_t, int>({-60, -1, 10, 63}, {-60, -29, 2, 33, 64}, {1, 1, 1, 1});
  expect_range<int, float, int>({1 << 24}, {0, (1 << 24) + 1, 1 << 25}, {1, 0});
  expect_range<int, uint64_t, double>({0, (1ULL << 60) - 1, UINT64_MAX}, {-1, 0x1p60, 0x1p64},
                                      {2, 1});
}

TEST(HistogramRange, NoSamples) { expect_range<int, int, int>({}, {0, 1, 2}, {0, 0}); }

TEST(HistogramRange, LevelsMayBeSamples) {
  const auto in = input<int>({0, 4, 8, 1, 5, 5});
  const auto counts = output<int>(2);
  run(DEVICE_CALL(DeviceHistogram::HistogramRange(temp, temp_bytes, in.get(), counts.get(), 3,
                                                  in.get(), 6, stream, true)),
      [&] { EXPECT_EQ(counts.read(), (std::vector{2, 3})); });
}

Call int_range_call(int num_levels, int64_t num_samples) {
  return [=](void* temp, size_t& bytes, hipStream_t stream) {
    int* const none = nullptr;
    return DeviceHistogram::HistogramRange(temp, bytes, none, none, num_levels, none, num_samples,
                                           stream);
  };
}

TEST(HistogramRange, StorageDoesForFewerSamples) {
  for (const int levels : {257, 50'001, 1'000'001}) {
    size_t before = 0;
    for (int64_t samples = 1; samples < int64_t{1} << 34; samples += samples / 8 + 1) {
      const size_t bytes = storage_bytes(int_range_call(levels, samples));
      ASSERT_GE(bytes, before) << levels << " levels, " << samples << " samples";
      before = bytes;
    }
  }
}

TEST(HistogramRange, StorageDoesNotGrowWithoutBound) {
  EXPECT_LE(storage_bytes(int_range_call(14'234'161, 1 << 30)), 17U << 20);
}

TEST(HistogramRange, ImpossibleArgumentsAreRefused) {
  expect_refused(int_range_call(1, 1));
  expect_refused(int_range_call(2, -1));
}

}  // namespace
}  // namespace test
