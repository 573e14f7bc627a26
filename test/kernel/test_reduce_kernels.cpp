// Our own reductions: each way of giving threads to a segment, and the borders between them.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

using IndexedFloat = hipcub::KeyValuePair<int, float>;

// NaN wins in these two, as in NumPy.
template <>
HIPCUB_HOST_DEVICE inline float hipcub::Min::operator()(const float& t, const float& u) const {
  return __builtin_isnan(t) || t < u ? t : u;
}

template <>
HIPCUB_HOST_DEVICE inline IndexedFloat hipcub::ArgMin::operator()(const IndexedFloat& a,
                                                                  const IndexedFloat& b) const {
  return __builtin_isnan(a.value) || a.value < b.value ? a : b;
}

namespace test {
namespace {

using hipcub::DeviceReduce;
using Segmented = hipcub::DeviceSegmentedReduce;

// More than any device reduces in one launch.
constexpr int kManySegments = 8300;
// All blocks share a segment of this size, however few there are.
constexpr int kLongBytes = 660'000;

// Segments of these lengths, which overlap at random. The first begins with the items, the last
// ends with them.
Layout scattered(const std::vector<int>& lengths) {
  Layout layout;
  layout.items = *std::max_element(lengths.begin(), lengths.end()) + 37;
  for (size_t i = 0; i < lengths.size(); ++i) {
    const int room = layout.items - lengths[i];
    const int begin = i == 0 ? 0 : i + 1 == lengths.size() ? room : int(random_between(0, room));
    layout.begins.push_back(begin);
    layout.ends.push_back(begin + lengths[i]);
  }
  return layout;
}

// P(length > x) = 8 / x, and a few are empty or long.
std::vector<int> power_law(int segments, int long_items) {
  return generate<int>(segments, [=](size_t i) {
    if (i % (segments / 3) == 1) return int(random_between(long_items, long_items + 5000));
    return int(std::min<int64_t>(80'000 / random_between(1, 10'000) - 8, long_items / 8));
  });
}

template <class T>
std::vector<Layout> layouts_for() {
  constexpr int kLong = kLongBytes / sizeof(T);
  std::vector<int> edges;
  for (int edge = 1; edge * sizeof(T) <= 32768; edge *= 2) {
    edges.insert(edges.end(), {edge - 1, edge, edge + 1});
  }
  return {random_layout(0, 0),
          random_layout(5, 3000),
          random_layout(kManySegments, 8),
          random_layout(kManySegments, 40),
          random_layout(600, 600),
          scattered(edges),
          scattered(generate<int>(
              3000, [](size_t i) { return int(random_between(0, i % 16 == 0 ? 20'000 : 50)); })),
          scattered({kLong, 0, 2 * kLong + 1, 5}),
          scattered(power_law(200, kLong)),
          scattered(power_law(kManySegments, kLong))};
}

// Runs `call(storage..., stream, items, out, segments, begins, ends)`, and compares the results
// with `expect(a segment's items)`. The offsets have the type `Offset`.
template <class Out, class Offset = int, class T, class Call, class Expect, class Agree>
void check(const Layout& layout, const std::vector<T>& items, Call call, Expect expect,
           Agree agree) {
  SCOPED_TRACE(testing::Message() << layout.segments() << " segments of " << layout.items);
  const auto in = input(items);
  const auto begins = input(reference::converted<Offset>(layout.begins));
  const auto ends = input(reference::converted<Offset>(layout.ends));
  const auto out = output<Out>(layout.segments());
  const auto expected = generate<Out>(
      layout.segments(), [&](size_t i) { return expect(layout.slice(items, int(i))); });
  run(DEVICE_CALL(call(temp, temp_bytes, stream, in, out.get(), layout.segments(), begins.get(),
                       ends.get())),
      [&] { EXPECT_TRUE(agree(out.read(), expected)); });
}

#define CALL_OF(name)                                                               \
  [](void* temp, size_t& bytes, hipStream_t stream, const auto& in, auto... rest) { \
    return Segmented::name(temp, bytes, in.get(), rest..., stream);                 \
  }

const auto kEqual = [](const auto& actual, const auto& expected) {
  return equal(actual, expected);
};

const auto kEqualPairs = [](const auto& actual, const auto& expected) {
  return all_agree(actual, expected, [](const auto& a, const auto& b) {
    return a.key == b.key && equal(std::vector{a.value}, std::vector{b.value});
  });
};

// The items are whole numbers, and their sums small enough to be exact in any order.
void check_float_sums(const Layout& layout) {
  check<float>(
      layout, random_integers<float>(layout.items, -9, 9), CALL_OF(Sum),
      [](const auto& items) { return reference::reduce(items, std::plus<>(), 0.0F); }, kEqual);
}

TEST(SegmentedReduceKernel, SumsFloats) {
  for (const Layout& layout : layouts_for<float>()) check_float_sums(layout);
}

template <class Byte>
void check_byte_sums() {
  for (const Layout& layout : {random_layout(600, 600), random_layout(5, 30'000)}) {
    check<int>(
        layout,
        random_integers<Byte>(layout.items, std::numeric_limits<Byte>::min(),
                              std::numeric_limits<Byte>::max()),
        CALL_OF(Sum), [](const auto& items) { return reference::reduce(items, std::plus<>(), 0); },
        kEqual);
  }
}

TEST(SegmentedReduceKernel, SumsBytesIntoWiderIntegers) {
  check_byte_sums<int8_t>();
  check_byte_sums<uint8_t>();
}

TEST(SegmentedReduceKernel, WavesTakeSeveralBatches) {
  Layout layout = random_layout(1'100'000, 2);
  for (const int segment : {7, 600'000, layout.segments() - 1}) {
    layout.begins[segment] = 3;
    layout.ends[segment] = segment == 7 ? 20'000 : kLongBytes / 4;
  }
  check_float_sums(layout);
}

TEST(SegmentedReduceKernel, EachWaveTakesOneSegmentOfSeveralTiles) {
  // A block gets two to four segments, and some are too long for a wave.
  for (const int segments : {is_emulated() ? 45 : 700, is_emulated() ? 110 : 1900}) {
    check_float_sums(
        scattered(generate<int>(segments, [](size_t) { return int(random_between(0, 20'000)); })));
  }
}

TEST(SegmentedReduceKernel, SampleMissesALongSegmentAmongEvenOnes) {
  constexpr int kSegments = 1500;
  constexpr int kLength = 4000;
  Layout layout;
  layout.items = kSegments * kLength;
  layout.begins = generate<int>(kSegments, [](size_t i) { return int(i) * kLength; });
  layout.ends = generate<int>(kSegments, [](size_t i) { return int(i + 1) * kLength; });
  layout.ends[1] = kLongBytes / 4;
  check_float_sums(layout);
}

TEST(SegmentedReduceKernel, BlocksKeepLongWindowsForThemselves) {
  check_float_sums(scattered(std::vector(is_emulated() ? 70 : 1100, kLongBytes / 4)));
}

TEST(SegmentedReduceKernel, BlocksFindManyLongSegmentsInTheirChunks) {
  // Each block must search more than once, which takes many GB of reading on a GPU.
  constexpr int kLength = kLongBytes / 4;
  const int segments = is_emulated() ? 2100 : 50'000;
  std::vector lengths(segments, kLength);
  lengths[0] = 1;  // Or they would look too even to share.
  const Layout layout = scattered(lengths);
  const auto items = random_integers<float>(layout.items, -9, 9);
  const auto before = reference::exclusive_scan(items, std::plus<>(), 0.0F);
  const auto expected = generate<float>(segments, [&](size_t i) {
    const int last = layout.ends[i] - 1;
    return before[last] + items[last] - before[layout.begins[i]];
  });
  const auto in = input(items);
  const auto begins = input(layout.begins);
  const auto ends = input(layout.ends);
  const auto out = output<float>(segments);
  run(COUNTED_CALL(segments, Segmented::Sum(temp, temp_bytes, in.get(), out.get(), segments,
                                            begins.get(), ends.get(), stream)),
      [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

TEST(SegmentedReduceKernel, FloatSumsRepeatTheirBits) {
  for (const int segments : {30, kManySegments}) {
    const Layout layout = scattered(power_law(segments, kLongBytes));
    const auto in = input(random_reals<float>(layout.items, -1, 1));
    const auto begins = input(layout.begins);
    const auto ends = input(layout.ends);
    const auto out = output<float>(segments);
    std::vector<float> first;
    for (int repeat = 0; repeat < 3; ++repeat) {
      run(COUNTED_CALL(segments, Segmented::Sum(temp, temp_bytes, in.get(), out.get(), segments,
                                                begins.get(), ends.get(), stream)),
          [&] {
            if (first.empty()) first = out.read();
            EXPECT_TRUE(same_bits(out.read(), first));
          });
    }
  }
}

// Has no identity: every call adds one, so filler or a second initial value would show.
struct SumAndOne {
  HIPCUB_HOST_DEVICE Custom operator()(const Custom& a, const Custom& b) {
    return a + b + Custom(1);
  }
};

TEST(SegmentedReduceKernel, OperatorWithoutIdentityOnAnIteratorWithWideOffsets) {
  for (const Layout& layout : layouts_for<Custom>()) {
    check<Custom, int64_t>(
        layout, random_integers<Custom>(layout.items, -99, 99),
        [](void* temp, size_t& bytes, hipStream_t stream, const auto& in, auto... rest) {
          return Segmented::Reduce(temp, bytes, CheckedIterator(in), rest..., SumAndOne{},
                                   Custom(3), stream);
        },
        [](const auto& items) { return reference::reduce(items, SumAndOne{}, Custom(3)); }, kEqual);
  }
}

// Extremes are rare enough to lie anywhere in a long segment, and common enough to tie.
template <class T>
std::vector<T> items_with_extremes(int count) {
  auto items = random_integers<T>(count, -50, 50);
  sprinkle(items, std::vector{convert<T>(-128), convert<T>(127)}, 40'000);
  if constexpr (is_floating<T>) sprinkle(items, values<T>({NAN}), 2);
  return items;
}

template <class T, class Before>
auto first_extreme(Before before, double of_no_items) {
  return [=](const std::vector<T>& items) {
    using Pair = hipcub::KeyValuePair<int, T>;
    if (items.empty()) return Pair(1, convert<T>(of_no_items));
    const size_t index = reference::first_extreme(items, before);
    return Pair(int(index), items[index]);
  };
}

TEST(SegmentedReduceKernel, ArgMaxOfBytes) {
  for (const Layout& layout : layouts_for<int8_t>()) {
    check<hipcub::KeyValuePair<int, int8_t>>(
        layout, items_with_extremes<int8_t>(layout.items), CALL_OF(ArgMax),
        first_extreme<int8_t>(std::greater<>(), -128), kEqualPairs);
  }
}

TEST(SegmentedReduceKernel, ArgMinOfDoublesSkipsNan) {
  auto layouts = layouts_for<double>();
  // Beside a long segment, all blocks share some that a wave would otherwise take.
  layouts.push_back(scattered(generate<int>(8000, [](size_t i) {
    return i == 1 ? kLongBytes / 8 : int(random_between(0, i % 64 == 0 ? 20'000 : 500));
  })));
  for (const Layout& layout : layouts) {
    check<hipcub::KeyValuePair<int, double>>(
        layout, items_with_extremes<double>(layout.items), CALL_OF(ArgMin),
        first_extreme<double>(std::less<>(), DBL_MAX), kEqualPairs);
  }
}

TEST(SegmentedReduceKernel, MinOfHalvesSkipsNan) {
  const auto expect = first_extreme<__half>(std::less<>(), 65504);
  for (const Layout& layout : layouts_for<__half>()) {
    check<__half>(
        layout, items_with_extremes<__half>(layout.items), CALL_OF(Min),
        [&](const auto& items) { return expect(items).value; }, kEqual);
  }
}

// The items begin at any alignment, and end with their buffer.
template <class T, class Call, class Expect>
void check_whole(Call call, Expect expect) {
  for (const int count : {0, 1, 15, 33, 16384, 16385, int(random_between(600'000, 700'000))}) {
    SCOPED_TRACE(count);
    const auto skip = int(random_between(0, 15));
    auto items = items_with_extremes<T>(skip + count);
    if (is_floating<T> && count == 33) items.assign(items.size(), convert<T>(NAN));
    const auto in = input(items);
    const auto out = output<hipcub::KeyValuePair<int, T>>(1);
    const std::vector expected{expect({items.begin() + skip, items.end()})};
    run(COUNTED_CALL(count, call(temp, temp_bytes, in.get() + skip, out.get(), count, stream)),
        [&] { EXPECT_TRUE(kEqualPairs(out.read(), expected)); });
  }
}

TEST(ReduceKernel, ArgMinOfNarrowIntegers) {
  const auto arg_min = [](auto&&... arguments) { return DeviceReduce::ArgMin(arguments...); };
  check_whole<uint8_t>(arg_min, first_extreme<uint8_t>(std::less<>(), 255));
  check_whole<int16_t>(arg_min, first_extreme<int16_t>(std::less<>(), 32767));
}

TEST(ReduceKernel, ArgMaxOfFloatsSkipsNan) {
  const auto arg_max = [](auto&&... arguments) { return DeviceReduce::ArgMax(arguments...); };
  check_whole<hip_bfloat16>(arg_max, first_extreme<hip_bfloat16>(std::greater<>(), -0x1.fep127));
  check_whole<double>(arg_max, first_extreme<double>(std::greater<>(), -DBL_MAX));
}

TEST(ReduceKernel, NanWinsIfTheUsersOperatorSaysSo) {
  constexpr int kCount = 100'000;
  auto items = random_integers<float>(kCount, -50, 50);
  items[54'321] = items[54'322] = items[77'777] = NAN;
  const auto in = input(items);
  const auto least = output<float>(1);
  const auto pair = output<IndexedFloat>(1);
  run(DEVICE_CALL(DeviceReduce::Min(temp, temp_bytes, in.get(), least.get(), kCount, stream)),
      [&] { EXPECT_TRUE(std::isnan(least.read()[0])); });
  run(DEVICE_CALL(
          DeviceReduce::ArgMin(temp, temp_bytes, CheckedIterator(in), pair.get(), kCount, stream)),
      [&] { EXPECT_TRUE(kEqualPairs(pair.read(), std::vector{IndexedFloat(54'321, NAN)})); });
}

TEST(ReduceKernel, StorageDoesNotDependOnTheCount) {
  float* const items = nullptr;
  int* const offsets = nullptr;
  const auto storage_for = [&](int count) {
    return std::pair(storage_bytes(DEVICE_CALL(Segmented::Sum(temp, temp_bytes, items, items, count,
                                                              offsets, offsets, stream))),
                     storage_bytes(DEVICE_CALL(
                         DeviceReduce::Min(temp, temp_bytes, items, items, count, stream))));
  };
  for (const int count : {1, 5000, kManySegments, 1 << 30})
    EXPECT_EQ(storage_for(count), storage_for(0));
}

}  // namespace
}  // namespace test
