// A small limit on rocPRIM's launches, so that few segments need several. NVIDIA ignores it.
#define ROCPRIM_GRID_SIZE_LIMIT 300000U

#include "test/support/every_route.hpp"

#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/device/device_spmv.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "test/support/forms.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Segmented = hipcub::DeviceSegmentedReduce;

// Runs `call(last argument, storage..., in, out, segments, bounds...)` in both forms, and compares
// each result with `expect(the segment's items)`.
template <class Out, class T, class Call, class Expect, class... Bounds>
void check_within(const Layout& layout, const std::vector<T>& items, Call call, Expect expect,
                  Bounds... bounds) {
  SCOPED_TRACE(testing::Message() << layout.segments() << " segments of " << layout.items
                                  << " items");
  const auto in = input(items);
  const auto out = output<Out>(layout.segments());
  const auto make_call = [&](auto last, auto&... storage) {
    return call(last, storage..., CheckedIterator(in), out.get(), layout.segments(), bounds...);
  };
  const auto verify = [&] {
    const auto results = out.read();
    for (int i = 0; i < layout.segments() && !testing::Test::HasFailure(); ++i) {
      SCOPED_TRACE(i);
      expect(results[i], layout.slice(items, i));
    }
  };
  run(DEVICE_CALL(make_call(stream, temp, temp_bytes)), verify);
  if (layout.items > kMostItemsForSingleCall) return;
  using namespace hipcub::execution;
  run_without_storage(
      [&](hipStream_t stream) { return make_call(env{stream, require(determinism::run_to_run)}); },
      verify);
}

template <class Out, class T, class Call, class Expect>
void check_segments(const Layout& layout, const std::vector<T>& items, Call call, Expect expect) {
  const auto begins = input(layout.begins);
  const auto ends = input(layout.ends);
  check_within<Out>(layout, items, call, expect, begins.get(), CheckedIterator(ends));
}

// The same for segments of one size, whose items `make_items(count)` gives.
template <class Out, class MakeItems, class Call, class Expect>
void check_even_segments(MakeItems make_items, Call call, Expect expect) {
  const std::vector<std::pair<int, size_t>> counts_and_sizes = {
      {0, 5},  {3, 0},    {700, 1},  {1100, 3},
      {9, 64}, {310, 65}, {7, 1000}, {2, random_between(20'000, 150'000)}};
  for (const auto& [count, size] : counts_and_sizes) {
    Layout layout;
    for (int i = 0; i < count; ++i) {
      layout.begins.push_back(layout.items);
      layout.ends.push_back(layout.items += int(size));
    }
    check_within<Out>(layout, make_items(layout.items), call, expect, size);
  }
}

// The arguments end with `stream`, which may be an environment.
#define CALL_OF(name, ...) \
  [&](auto stream, auto&&... arguments) { return Segmented::name(arguments..., __VA_ARGS__); }

TEST(SegmentedReduce, CustomTypeWithAnInitialValue) {
  for (const Layout& layout : typical_layouts()) {
    check_segments<Custom>(layout, random_integers<Custom>(layout.items, -99, 99),
                           CALL_OF(Reduce, hipcub::Sum{}, Custom(3), stream),
                           [](const Custom& result, const auto& items) {
                             EXPECT_EQ(result, reference::reduce(items, std::plus<>(), Custom(3)));
                           });
  }
}

const Layout& whole_of_four() {
  static const Layout layout{{0}, {4}, 4};
  return layout;
}

TEST(SegmentedReduce, ConvertsOnlyItsResult) {
  const auto is = [](int expected) {
    return [=](int result, const auto&) { EXPECT_EQ(result, expected); };
  };
  check_segments<int>(whole_of_four(), std::vector{1, 2, 0, 0},
                      CALL_OF(Reduce, hipcub::Sum{}, -0.5, stream), is(2));
  check_segments<int>(whole_of_four(), std::vector<float>(4, 0.5F), CALL_OF(Sum, stream), is(2));
}

TEST(SegmentedReduce, SumsHalvesAsFloats) {
  for (const Layout& layout : typical_layouts()) {
    check_segments<float>(layout, random_integers<__half>(layout.items, 0, 200),
                          CALL_OF(Sum, stream), [](float result, const auto& items) {
                            EXPECT_EQ(result, reference::reduce(items, std::plus<>(), 0.0F));
                          });
  }
}

// Whole segments of NaN or infinity are likely among the short ones.
template <class T>
std::vector<T> items_with_specials(int count) {
  auto items = random_integers<T>(count, -50, 50);
  sprinkle(items, values<T>({NAN, INFINITY, -INFINITY}), count < 2000 ? 2 : 3000);
  return items;
}

template <class T>
void expect_same(const T& actual, const T& expected) {
  EXPECT_TRUE(equal(std::vector{actual}, std::vector{expected}));
}

template <class T, class Before>
auto expect_extreme(Before before, T of_no_items) {
  return [=](const T& result, const std::vector<T>& items) {
    expect_same(result,
                items.empty() ? of_no_items : items[reference::first_extreme(items, before)]);
  };
}

TEST(SegmentedReduce, MinAndMaxSkipNanAndKnowTheLimits) {
  const auto least = expect_extreme(std::less<>(), std::numeric_limits<float>::max());
  const auto most = expect_extreme(std::greater<>(), convert<__half>(-65504));
  for (const Layout& layout : typical_layouts()) {
    check_segments<float>(layout, items_with_specials<float>(layout.items), CALL_OF(Min, stream),
                          least);
    check_segments<__half>(layout, items_with_specials<__half>(layout.items), CALL_OF(Max, stream),
                           most);
  }
  check_even_segments<float>(items_with_specials<float>, CALL_OF(Min, stream), least);
  check_even_segments<__half>(items_with_specials<__half>, CALL_OF(Max, stream), most);
}

TEST(SegmentedReduce, KnowsTheLimitsOfBfloat16) {
  using Bfloat = __hip_bfloat16;
  const Layout layout{{0, 2}, {2, 2}, 2};
  check_segments<Bfloat>(layout, values<Bfloat>({-2, -3}), CALL_OF(Max, stream),
                         [](Bfloat result, const auto& items) {
                           expect_same(result, convert<Bfloat>(items.empty() ? -0x1.fep127 : -2));
                         });
}

template <class T, class Before>
auto expect_first_extreme(Before before, T of_no_items) {
  return [=](const auto& result, const std::vector<T>& items) {
    const size_t index = items.empty() ? 1 : reference::first_extreme(items, before);
    const auto& [key, value] = result;
    EXPECT_EQ(size_t(key), index);
    expect_same(value, items.empty() ? of_no_items : items[index]);
  };
}

TEST(SegmentedReduce, ArgMinAndArgMaxCountFromTheSegmentsStart) {
  for (const Layout& layout : typical_layouts()) {
    check_segments<hipcub::KeyValuePair<int, float>>(
        layout, items_with_specials<float>(layout.items), CALL_OF(ArgMin, stream),
        expect_first_extreme(std::less<>(), std::numeric_limits<float>::max()));
    check_segments<hipcub::KeyValuePair<int64_t, int8_t>>(
        layout, random_integers<int8_t>(layout.items, -128, -125), CALL_OF(ArgMax, stream),
        expect_first_extreme(std::greater<>(), int8_t{-128}));
  }
}

TEST(EvenSegments, CustomTypeWithAnInitialValue) {
  check_even_segments<Custom>([](int count) { return random_integers<Custom>(count, -99, 99); },
                              CALL_OF(Reduce, hipcub::Sum{}, Custom(3), stream),
                              [](const Custom& result, const auto& items) {
                                EXPECT_EQ(result,
                                          reference::reduce(items, std::plus<>(), Custom(3)));
                              });
}

TEST(EvenSegments, SumConvertsOnlyItsResult) {
  check_even_segments<int>(
      [](int count) { return std::vector<float>(count, 0.5F); }, CALL_OF(Sum, stream),
      [](int result, const auto& items) { EXPECT_EQ(result, int(items.size() / 2)); });
}

TEST(EvenSegments, ArgMinAndArgMaxWriteEitherKindOfPair) {
  check_even_segments<std::pair<int, float>>(
      items_with_specials<float>, CALL_OF(ArgMin, stream),
      expect_first_extreme(std::less<>(), std::numeric_limits<float>::max()));
  check_even_segments<hipcub::KeyValuePair<int64_t, int8_t>>(
      [](int count) { return random_integers<int8_t>(count, -128, -125); }, CALL_OF(ArgMax, stream),
      expect_first_extreme(std::greater<>(), int8_t{-128}));
}

TEST(EvenSegments, StorageNeverShrinks) {
  const auto in = input<float>({1});
  const auto out = output<int>(1);
  const int64_t segments = 1;
  for (const int size : {0, 64, 65, 1 << 20}) {
    expect_storage_never_shrinks(COUNTED_CALL(
        segments,
        Segmented::Sum(temp, temp_bytes, CheckedIterator(in), out.get(), segments, size, stream)));
  }
}

TEST(EvenSegments, ImpossibleSizesAreRefused) {
  const auto in = input<float>({1});
  const auto out = output<int>(1);
  const std::vector<std::pair<int64_t, int64_t>> counts_and_sizes = {
      {-1, 1}, {1, -1}, {1, int64_t{1} << 32}, {1 << 20, (1 << 20) + 1}};
  for (const auto& sizes : counts_and_sizes) {
    expect_refused(DEVICE_CALL(Segmented::Sum(temp, temp_bytes, CheckedIterator(in), out.get(),
                                              sizes.first, sizes.second, stream)));
  }
}

// So many items would take too long to reduce on the emulator. Numbers stand for the iterators.
TEST(EvenSegments, ManyItemsGoInPartsWhoseOffsetsFitAnInt) {
  constexpr int64_t kSize = 1'000'000'000;
  std::vector<int64_t> parts;
  hipcub::detail::UnusedStorage storage;
  check(hipcub::detail::composed::in_even_parts(
      storage.address, storage.bytes, int64_t{0}, int64_t{0}, 5, kSize,
      [&](void*, size_t&, int64_t item, int64_t segment, int64_t count, auto begins, auto ends) {
        parts.insert(parts.end(), {item, segment, begins[0], ends[count - 1]});
        return hipSuccess;
      }));
  EXPECT_TRUE(
      equal(parts, {0, 0, 0, 2 * kSize, 2 * kSize, 2, 0, 2 * kSize, 4 * kSize, 4, 0, kSize}));
}

TEST(SegmentedReduce, OffsetsNeedNotFitIn32Bits) {
  const int64_t far = int64_t{5} << 32;
  const auto offsets = input<int64_t>({far, far + 3, far + 3});
  const auto out = output<int64_t>(2);
  const hipcub::CountingInputIterator<int64_t> indices(0);
  const auto verify = [&] { EXPECT_TRUE(equal(out.read(), {3 * far + 3, 0})); };
  RUN_ALL_FORMS(verify, Segmented::Sum, indices, out.get(), 2, offsets.get(), offsets.get() + 1);
  expect_refused(DEVICE_CALL(Segmented::Sum(temp, temp_bytes, indices, out.get(), -1, offsets.get(),
                                            offsets.get() + 1, stream)));
}

TEST(SegmentedReduce, OffsetsMayReachTheEndOfAnInt) {
  constexpr int kItems = 30'000;
  constexpr int kFirst = INT32_MAX - kItems;
  const auto in = input(std::vector<int>(kItems, 1));
  auto* const items = reinterpret_cast<int*>(uintptr_t(in.get()) - sizeof(int) * kFirst);
  const auto begins = input<int>({kFirst, INT32_MAX - 5, INT32_MAX, kFirst, INT32_MIN});
  const auto ends = input<int>({INT32_MAX, INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN});
  const auto out = output<int>(5);
  const int segments = 5;
  run(COUNTED_CALL(segments, Segmented::Sum(temp, temp_bytes, items, out.get(), segments,
                                            begins.get(), ends.get(), stream)),
      [&] { EXPECT_TRUE(equal(out.read(), {kItems, 5, 0, 0, 0})); });
}

TEST(Spmv, RowsOfAnyLength) {
  constexpr int kRows = 40;
  constexpr int kColumns = 300;
  std::vector<int> offsets = {0};
  for (int row = 0; row < kRows; ++row)
    offsets.push_back(offsets.back() + row % 4 * int(random_between(0, 100)));
  const int nonzeros = offsets.back();
  const auto entries = random_integers<double>(nonzeros, -9, 9);
  const auto columns = random_integers<int>(nonzeros, 0, kColumns - 1);
  const auto x = random_integers<double>(kColumns, -9, 9);
  const auto expected = generate<double>(kRows, [&](size_t row) {
    double sum = 0;
    for (int i = offsets[row]; i < offsets[row + 1]; ++i) sum += entries[i] * x[columns[i]];
    return sum;
  });
  const auto d_entries = input(entries);
  const auto d_offsets = input(offsets);
  const auto d_columns = input(columns);
  const auto d_x = input(x);
  const auto d_y = in_out(std::vector<double>(kRows, NAN));
  const auto multiply = [&](int num_columns) -> Call {
    return [&, num_columns](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceSpmv::CsrMV(temp, bytes, d_entries.get(), d_offsets.get(),
                                       d_columns.get(), d_x.get(), d_y.get(), kRows, num_columns,
                                       nonzeros, stream);
    };
  };
  run(multiply(kColumns), [&] { EXPECT_TRUE(equal(d_y.read(), expected)); });
  expect_refused(multiply(-1));
}

TEST(SegmentedReduce, Sample) {
  const auto in = input<int>({1, 2, 3, 4, 5});
  const auto offsets = input<int>({0, 2, 2, 5});
  const auto sums = output<int>(3);
  int* const d_in = in.get();
  int* const d_sums = sums.get();
  int* const d_offsets = offsets.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceSegmentedReduce::Sum(d_temp, temp_bytes, d_in, d_sums, 3, d_offsets,
                                                  d_offsets + 1, stream);
      },
      [&] { EXPECT_TRUE(equal(sums.read(), {3, 0, 12})); });
}

}  // namespace
}  // namespace test
