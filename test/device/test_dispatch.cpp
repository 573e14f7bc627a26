// A small limit on rocPRIM's launches, so that few segments need several. NVIDIA ignores it.
#define ROCPRIM_GRID_SIZE_LIMIT 30000U

#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/dispatch/dispatch_radix_sort.hpp"
#include "hipcub/device/dispatch/dispatch_reduce.hpp"
#include "hipcub/device/dispatch/dispatch_scan.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::SortOrder;

// In the items' own type the sums would wrap around.
const std::vector<uint32_t> kLarge(3, 1U << 31);
constexpr uint64_t k31 = 1U << 31;

TEST(Dispatch, ReduceCombinesInTheGivenType) {
  using Dispatch =
      hipcub::DispatchReduce<uint32_t*, uint64_t*, int, hipcub::Sum, uint32_t, uint64_t>;
  const auto in = input(kLarge);
  const auto out = output<uint64_t>(1);
  run(DEVICE_CALL(Dispatch::Dispatch(temp, temp_bytes, in.get(), out.get(), 3, {}, 5, stream)),
      [&] { EXPECT_EQ(out.read()[0], 3 * k31 + 5); });
}

template <hipcub::ForceInclusive Force, class Init>
void check_scan(Init init, const std::vector<uint64_t>& expected) {
  using Dispatch =
      hipcub::DispatchScan<uint32_t*, uint64_t*, hipcub::Sum, Init, uint64_t, uint64_t, Force>;
  const auto in = input(kLarge);
  const auto out = output<uint64_t>(3);
  run(DEVICE_CALL(Dispatch::Dispatch(temp, temp_bytes, in.get(), out.get(), {}, init, 3, stream)),
      [&] { EXPECT_EQ(out.read(), expected); });
}

TEST(Dispatch, ScanCombinesInTheGivenType) {
  check_scan<hipcub::ForceInclusive::No>(hipcub::NullType{}, {k31, 2 * k31, 3 * k31});
  check_scan<hipcub::ForceInclusive::No>(1U, {1, k31 + 1, 2 * k31 + 1});
  check_scan<hipcub::ForceInclusive::Yes>(1U, {k31 + 1, 2 * k31 + 1, 3 * k31 + 1});
}

// Runs `dispatch(temp, bytes, keys, values, overwrite, stream)`, which must sort the given segments
// descending by the bits [begin_bit, 32). Each value is its key's first index.
template <class Dispatch>
void check_sort(const std::vector<float>& keys, const std::vector<int>& begins,
                const std::vector<int64_t>& ends, int begin_bit, Dispatch dispatch) {
  const auto indices = generate<int>(keys.size(), [](size_t i) { return i; });
  for (const bool overwrite : {false, true}) {
    const auto keys_in = overwrite ? in_out(keys) : input(keys);
    const auto values_in = overwrite ? in_out(indices) : input(indices);
    // Both halves start out the same, so an item in no segment is right in either.
    const auto keys_out = in_out(keys);
    const auto values_out = in_out(indices);
    auto order = reference::converted<unsigned>(indices);
    for (size_t i = 0; i < begins.size(); ++i) {
      if (ends[i] <= begins[i]) continue;
      const auto bits = generate<__uint128_t>(ends[i] - begins[i], [&](size_t j) {
        return reference::radix_bits(keys[begins[i] + j]);
      });
      const auto within = reference::radix_order(bits, true, begin_bit, 32);
      for (size_t j = 0; j < within.size(); ++j) order[begins[i] + j] = begins[i] + within[j];
    }
    bool in_output = false;
    const auto call = [&](void* temp, size_t& bytes, hipStream_t stream) {
      hipcub::DoubleBuffer<float> key_halves(keys_in.get(), keys_out.get());
      hipcub::DoubleBuffer<int> value_halves(values_in.get(), values_out.get());
      const hipError_t result = dispatch(temp, bytes, key_halves, value_halves, overwrite, stream);
      in_output = key_halves.selector == 1;
      EXPECT_EQ(value_halves.selector, key_halves.selector);
      return result;
    };
    run(call, [&] {
      EXPECT_TRUE(in_output || overwrite);
      EXPECT_TRUE(
          same_bits((in_output ? keys_out : keys_in).read(), reference::gather(keys, order)));
      EXPECT_TRUE(
          equal((in_output ? values_out : values_in).read(), reference::gather(indices, order)));
    });
  }
}

std::vector<float> random_keys(int count) {
  auto keys = random_bits<float>(count);
  sprinkle(keys, values<float>({0.0, -0.0, 1, NAN}), 4);
  return keys;
}

TEST(Dispatch, RadixSort) {
  using Dispatch = hipcub::DispatchRadixSort<SortOrder::Descending, float, int, int>;
  for (const int begin_bit : {0, 20}) {
    check_sort(
        random_keys(9000), {0}, {9000}, begin_bit,
        [&](void* temp, size_t& bytes, auto& keys, auto& values, bool overwrite, auto stream) {
          return Dispatch::Dispatch(temp, bytes, keys, values, 9000, begin_bit, 32, overwrite,
                                    stream);
        });
  }
}

using Segmented =
    hipcub::DispatchSegmentedRadixSort<SortOrder::Descending, float, int, int*, int64_t*, int>;

// Short, empty, reversed and long segments, with gaps between them.
TEST(Dispatch, SegmentedRadixSort) {
  std::vector<int> begins = {0, 7, 20};
  std::vector<int64_t> ends = {-1, 3, 9020};
  for (int i = 0; i < 600; ++i) {
    begins.push_back(ends.back() + random_between(0, 2));
    ends.push_back(begins.back() + random_between(0, 12));
  }
  const int count = ends.back() + 3;
  const auto begins_in = input(begins);
  const auto ends_in = input(ends);
  for (const int begin_bit : {0, 20}) {
    check_sort(
        random_keys(count), begins, ends, begin_bit,
        [&](void* temp, size_t& bytes, auto& keys, auto& values, bool overwrite, auto stream) {
          return Segmented::Dispatch(temp, bytes, keys, values, count, begins.size(),
                                     begins_in.get(), ends_in.get(), begin_bit, 32, overwrite,
                                     stream);
        });
  }
}

TEST(Dispatch, SegmentedRadixSortByNoBitsCopiesOnlyTheSegments) {
  const auto keys = random_keys(9001);
  const auto keys_in = input(keys);
  const auto keys_out = in_out(std::vector<float>(9001, 5));
  const auto values_in = input(std::vector<int>(9001, 1));
  const auto values_out = in_out(std::vector<int>(9001));
  const auto begins = input<int>({1});
  const auto ends = input<int64_t>({9001});
  const auto sort = [&](int count, int segments, int end_bit) -> Call {
    return [&, count, segments, end_bit](void* temp, size_t& bytes, hipStream_t stream) {
      hipcub::DoubleBuffer<float> key_halves(keys_in.get(), keys_out.get());
      hipcub::DoubleBuffer<int> value_halves(values_in.get(), values_out.get());
      return Segmented::Dispatch(temp, bytes, key_halves, value_halves, count, segments,
                                 begins.get(), ends.get(), 8, end_bit, false, stream);
    };
  };
  auto expected_keys = keys;
  expected_keys[0] = 5;
  run(sort(9001, 1, 8), [&] {
    EXPECT_TRUE(same_bits(keys_out.read(), expected_keys));
    EXPECT_TRUE(equal(values_out.read(), generate<int>(9001, [](size_t i) { return i > 0; })));
  });
  expect_refused(sort(-1, 1, 8));
  expect_refused(sort(9001, -1, 8));
  expect_refused(sort(9001, 1, 33));
}

}  // namespace
}  // namespace test
