#include "test/support/every_route.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceReduce;

constexpr double kInf = INFINITY;
constexpr double kNan = NAN;

template <class T>
struct Expected {
  int index;
  T value;
};

// To save compile time, ArgMin writes a pair and ArgMax two outputs. One test has the other forms.
template <class T>
void check_min(const std::vector<T>& items, const Expected<T>& expected) {
  const int n = items.size();
  SCOPED_TRACE(n);
  const auto in = input(items);
  const auto value = output<T>(1);
  const auto pair = output<hipcub::KeyValuePair<int, T>>(1);
  run(COUNTED_CALL(n, DeviceReduce::Min(temp, temp_bytes, in.get(), value.get(), n, stream)),
      [&] { EXPECT_TRUE(equal(value.read(), {expected.value})); });
  run(COUNTED_CALL(n, DeviceReduce::ArgMin(temp, temp_bytes, in.get(), pair.get(), n, stream)),
      [&] {
        EXPECT_EQ(pair.read()[0].key, expected.index);
        EXPECT_TRUE(equal<T>({pair.read()[0].value}, {expected.value}));
      });
}

template <class T>
void check_max(const std::vector<T>& items, const Expected<T>& expected) {
  const int n = items.size();
  SCOPED_TRACE(n);
  const auto in = input(items);
  const auto value = output<T>(1);
  const auto index = output<int64_t>(1);
  const auto expect_value = [&] { EXPECT_TRUE(equal(value.read(), {expected.value})); };
  run(COUNTED_CALL(n, DeviceReduce::Max(temp, temp_bytes, in.get(), value.get(), n, stream)),
      expect_value);
  run(COUNTED_CALL(
          n, DeviceReduce::ArgMax(temp, temp_bytes, in.get(), value.get(), index.get(), n, stream)),
      [&] {
        EXPECT_EQ(index.read()[0], expected.index);
        expect_value();
      });
}

template <class T, class Before>
Expected<T> extreme_of(const std::vector<T>& items, Before before) {
  const int index = reference::first_extreme(items, before);
  return {index, items[index]};
}

// The values repeat, so that the first of equals must be found.
template <class T>
std::vector<T> random_items(int count) {
  auto items = random_integers<T>(count, -120, 120);
  if constexpr (is_floating<T>) sprinkle(items, values<T>({kNan, -kNan}), 3);
  return items;
}

template <class T>
void check_min_of_any(const T& largest) {
  check_min<T>({}, {1, largest});
  check_min<T>({largest, largest}, {0, largest});
  for (const int n : typical_sizes()) {
    const auto items = random_items<T>(n + 1);
    check_min(items, extreme_of(items, std::less<>()));
  }
  if constexpr (is_floating<T>) {
    check_min(values<T>({2, 3}), {0, convert<T>(2)});
    check_min(values<T>({kInf, kInf}), {0, convert<T>(kInf)});
    check_min(values<T>({kNan, kInf, kNan}), {1, convert<T>(kInf)});
    check_min(values<T>({kNan, kNan}), {0, convert<T>(kNan)});
    check_min(values<T>({1, -0.0, 0.0}), {1, convert<T>(0)});
  }
}

template <class T>
void check_max_of_any(const T& lowest) {
  check_max<T>({}, {1, lowest});
  check_max<T>({lowest, lowest}, {0, lowest});
  for (const int n : typical_sizes()) {
    const auto items = random_items<T>(n + 1);
    check_max(items, extreme_of(items, std::greater<>()));
  }
  if constexpr (is_floating<T>) {
    check_max(values<T>({-2, -3}), {0, convert<T>(-2)});
    check_max(values<T>({-kInf, -kInf}), {0, convert<T>(-kInf)});
    check_max(values<T>({kNan, 1, 2}), {2, convert<T>(2)});
    check_max(values<T>({kNan, kNan}), {0, convert<T>(kNan)});
  }
}

constexpr double kBfloat16Max = 0x1.fep127;

TEST(ReduceExtremum, MinOfFloat) { check_min_of_any(FLT_MAX); }
TEST(ReduceExtremum, MaxOfFloat) { check_max_of_any(-FLT_MAX); }
TEST(ReduceExtremum, MinOfHalf) { check_min_of_any(convert<__half>(65504)); }
TEST(ReduceExtremum, MaxOfHalf) { check_max_of_any(convert<__half>(-65504)); }
TEST(ReduceExtremum, MinOfBfloat16) { check_min_of_any(convert<__hip_bfloat16>(kBfloat16Max)); }
TEST(ReduceExtremum, MaxOfBfloat16) { check_max_of_any(convert<hip_bfloat16>(-kBfloat16Max)); }
TEST(ReduceExtremum, MinOfInt8) { check_min_of_any<int8_t>(INT8_MAX); }
TEST(ReduceExtremum, MaxOfInt64) { check_max_of_any<int64_t>(INT64_MIN); }
TEST(ReduceExtremum, MaxOfCustomType) { check_max_of_any(Custom(INT32_MIN, INT16_MIN)); }

// Converted first, both extremes would tie with the items before them.
TEST(ReduceExtremum, ItemsAreComparedBeforeTheyAreConverted) {
  const auto in = input<float>({1.5, 1.25, 7.25, 7.5});
  const auto value = output<int>(1);
  const auto index = output<int>(1);
  const auto pair = output<hipcub::KeyValuePair<int64_t, int>>(1);
  run(DEVICE_CALL(DeviceReduce::ArgMin(temp, temp_bytes, CheckedIterator(in),
                                       CheckedIterator(value), CheckedIterator(index), 4, stream)),
      [&] {
        EXPECT_EQ(index.read()[0], 1);
        EXPECT_EQ(value.read()[0], 1);
      });
  run(DEVICE_CALL(DeviceReduce::ArgMax(temp, temp_bytes, in.get(), pair.get(), 4, stream, true)),
      [&] {
        EXPECT_EQ(pair.read()[0].key, 3);
        EXPECT_EQ(pair.read()[0].value, 7);
      });
}

struct FewerTens {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 10 < b / 10; }
};

TEST(ReduceExtremum, ByAComparisonTheFirstOfEqualsWins) {
  for (const int n : typical_sizes()) {
    const auto items = random_integers<int>(n, 100, 999);
    const auto in = input(items);
    const auto value = output<int>(1);
    const auto index = output<int64_t>(1);
    const auto is = [&](std::vector<int>::const_iterator expected) {
      EXPECT_EQ(index.read()[0], n == 0 ? 1 : expected - items.begin());
      EXPECT_EQ(value.read()[0], n == 0 ? 0 : *expected);
    };
    run(COUNTED_CALL(n, DeviceReduce::ArgMin(temp, temp_bytes, in.get(), value.get(), index.get(),
                                             n, FewerTens{}, stream)),
        [&] { is(std::min_element(items.begin(), items.end(), FewerTens{})); });
    run(COUNTED_CALL(n, DeviceReduce::ArgMax(temp, temp_bytes, in.get(), value.get(), index.get(),
                                             n, FewerTens{}, stream)),
        [&] { is(std::max_element(items.begin(), items.end(), FewerTens{})); });
  }
}

TEST(ReduceExtremum, NegativeCountIsRefused) {
  const auto in = input<float>({1});
  const auto value = output<float>(1);
  const auto index = output<int64_t>(1);
  expect_refused(
      DEVICE_CALL(DeviceReduce::Max(temp, temp_bytes, in.get(), value.get(), -1, stream, false)));
  expect_refused(
      DEVICE_CALL(DeviceReduce::Min(temp, temp_bytes, in.get(), value.get(), -1, stream, false)));
  expect_refused(DEVICE_CALL(
      DeviceReduce::ArgMax(temp, temp_bytes, in.get(), value.get(), index.get(), -1, stream)));
}

}  // namespace
}  // namespace test
