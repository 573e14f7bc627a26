#include "test/support/every_route.hpp"

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <vector>

#include "test/support/histogram_check.hpp"

namespace test {
namespace {

// Samples all over the range and on the bins' edges, where rounding decides, and special values.
template <class Sample, class Level, class Counter = int>
void check_random_levels() {
  for (int round = 0; round < 24; ++round) {
    const double low = round % 2 == 0 ? 0 : random_real(-100, 20);
    const double high = round % 4 == 0 ? 128 : low + random_real(8, 200);
    const int bins =
        round % 4 == 0 ? 1 << round / 2 : random_between(1, round % 3 == 0 ? 9000 : 300);
    const auto lower = convert<Level>(low);
    const auto upper = convert<Level>(high);

    auto samples = random_bits<Sample>(500);
    for (int i = 0; i < 3000; ++i) {
      const double part = i % 2 == 0 ? random_real(0, 1) : double(random_between(0, bins)) / bins;
      const double sample = native(lower) + part * (native(upper) - native(lower));
      samples.push_back(is_integer<Sample> ? convert<Sample>(int(sample))
                                           : convert<Sample>(sample));
    }
    if constexpr (is_floating<Sample>) {
      sprinkle(samples, values<Sample>({NAN, INFINITY, -INFINITY, -0.0}), 50);
    }
    check_even<Counter>(samples, bins, lower, upper);
  }
}

TEST(HistogramEvenFloat, Float) { check_random_levels<float, float>(); }
TEST(HistogramEvenFloat, FloatWithIntLevels) { check_random_levels<float, int>(); }
TEST(HistogramEvenFloat, FloatWithDoubleLevels) { check_random_levels<float, double, float>(); }
TEST(HistogramEvenFloat, Double) { check_random_levels<double, double>(); }
TEST(HistogramEvenFloat, Half) { check_random_levels<__half, __half>(); }
TEST(HistogramEvenFloat, HalfWithIntLevels) { check_random_levels<__half, int, uint64_t>(); }
TEST(HistogramEvenFloat, Uint8WithFloatLevels) { check_random_levels<uint8_t, float>(); }
TEST(HistogramEvenFloat, Int64WithFloatLevels) { check_random_levels<int64_t, float>(); }

TEST(HistogramEvenFloat, Bfloat16) {
  check_random_levels<hip_bfloat16, hip_bfloat16>();
  check_random_levels<__hip_bfloat16, __hip_bfloat16>();
}

TEST(HistogramEvenFloat, SampleIsNotNarrowedToTheLevelType) {
  expect_even<int, float>({-0.5, 1.9, 2, 11.5}, 0, 12, {1, 1, 0, 0, 0, 1});
}

TEST(HistogramEvenFloat, RoundingDoesNotPushASampleOutOfTheLastBin) {
  expect_even<int, float>({0.99999994F}, -1.0F, 1.0F, {0, 1});
}

// Converted to float, each level would equal a sample on its other side.
TEST(HistogramEvenFloat, SamplesAndLevelsAreComparedByValue) {
  constexpr int k24 = 1 << 24;
  expect_even<int, float>({k24}, 0, k24 + 1, {1});
  expect_even<int, float>({k24}, k24 + 1, k24 + 100, {0});
  expect_even<int, int64_t>({4 * k24 - 1, 8 * k24 - 1, 8 * k24}, 0x1p26F, 0x1p27F, {1});
  expect_even<float, float>({0.1F}, 0.0, double(0.1F) + 1e-12, {1});
}

TEST(HistogramEvenFloat, ExactWhereTheRangeOverflows) {
  expect_even<int, float>({-FLT_MAX, -FLT_MAX / 2, -FLT_TRUE_MIN, 0, FLT_MAX / 2, FLT_MAX},
                          -FLT_MAX, FLT_MAX, {1, 2, 1, 1});
  expect_even<int, double>({-DBL_MAX, -DBL_TRUE_MIN, -0.0, DBL_TRUE_MIN, 1e308}, -DBL_MAX, DBL_MAX,
                           {2, 3});
}

TEST(HistogramEvenFloat, ExactWhereTheScaleOverflows) {
  constexpr float kTiny = FLT_TRUE_MIN;
  expect_even<int, float>({0, kTiny, 2 * kTiny, 3 * kTiny}, 0.0F, 3 * kTiny, {1, 0, 1, 0, 1, 0});
  // As floats the two levels are the same.
  constexpr int k30 = 1 << 30;
  expect_even<int, float>({k30}, k30 - 3, k30 + 1, {0, 0, 0, 1});
}

// Every half, where the range or the scale overflows that type. In a double the formula is exact.
TEST(HistogramEvenFloat, ExactWhereHalfOverflows) {
  const auto samples = generate<__half>(65536, [](size_t i) { return __ushort_as_half(i); });
  for (const double high : {65504.0, 0x1p-10}) {
    const int bins = 1000;
    const auto expected = reference::histogram<int>(samples, bins, [&](__half sample) {
      const double value = native(sample);
      return value >= -high && value < high ? int((value + high) * bins / (2 * high)) : -1;
    });
    expect_even(samples, convert<__half>(-high), convert<__half>(high), expected);
  }
}

TEST(HistogramEvenFloat, InfiniteRangeCountsInTheFirstBin) {
  const std::vector<float> samples = {-INFINITY, -1, FLT_MAX, INFINITY, NAN};
  expect_even(samples, -INFINITY, INFINITY, {3, 0});
  expect_even(samples, -FLT_MAX, INFINITY, {2, 0});
}

TEST(HistogramEvenFloat, EmptyRangeCountsNothing) {
  expect_even<int, float>({5}, 5.0F, 5.0F, {0, 0});
}

TEST(HistogramEvenFloat, ImpossibleLevelsAreRefused) {
  expect_even_refused<float>(2, 1.0F, 0.5F);
  expect_even_refused<float>(2, NAN, 1.0F);
  expect_even_refused<float>(2, 0.0F, NAN);
}

}  // namespace
}  // namespace test
