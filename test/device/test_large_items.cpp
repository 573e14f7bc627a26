// Items of 1,024 bytes in the calls that the vendors serve at any size.

#include <algorithm>
#include <functional>
#include <vector>

#include "hipcub/device/device_merge.hpp"
#include "hipcub/device/device_merge_sort.hpp"
#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/device/device_segmented_scan.hpp"
#include "hipcub/device/device_select.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

TEST(LargeItems, Reduce) {
  for (const int n : {0, 1, 65, 1100}) {
    const auto items = random_integers<LargeArray>(n, 0, 999);
    const auto in = input(items);
    const auto out = output<LargeArray>(1);
    run(COUNTED_CALL(n,
                     hipcub::DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), n, stream)),
        [&] { EXPECT_EQ(out.read()[0], reference::reduce(items, std::plus<>(), LargeArray(0))); });
  }
}

TEST(LargeItems, SegmentedReduce) {
  const auto in = input(std::vector<LargeArray>(200, LargeArray(1)));
  const auto offsets = input<int>({0, 3, 3, 200});
  const auto out = output<LargeArray>(3);
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Sum(temp, temp_bytes, in.get(), out.get(), 3,
                                                     offsets.get(), offsets.get() + 1, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), {LargeArray(3), LargeArray(0), LargeArray(197)})); });
}

TEST(LargeItems, SegmentedScan) {
  // Several blocks share the last segment.
  const auto in = input(std::vector<LargeArray>(1500, LargeArray(1)));
  const auto offsets = input<int>({0, 3, 3, 1500});
  const auto out = output<LargeArray>(1500);
  const auto sums =
      generate<LargeArray>(1500, [](int i) { return LargeArray(i < 3 ? i + 1 : i - 2); });
  run(DEVICE_CALL(hipcub::DeviceSegmentedScan::InclusiveSegmentedSum(
          temp, temp_bytes, in.get(), out.get(), offsets.get(), offsets.get() + 1, 3, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), sums)); });
}

TEST(LargeItems, Scan) {
  for (const int n : {1, 300}) {
    const auto items = random_integers<LargeArray>(n, 0, 999);
    const auto in = input(items);
    const auto out = output<LargeArray>(n);
    run(COUNTED_CALL(
            n, hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, in.get(), out.get(), n, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), reference::inclusive_scan(items, std::plus<>()))); });
  }
}

struct StartsOdd {
  HIPCUB_HOST_DEVICE bool operator()(const LargeArray& item) const { return item.items[0] % 2; }
};

TEST(LargeItems, SelectAndPartition) {
  for (const int n : {0, 1, 700}) {
    const auto items = random_integers<LargeArray>(n, 0, 999);
    auto expected = reference::kept(items, [&](size_t i) { return StartsOdd{}(items[i]); });
    const int selected = int(expected.size());
    const auto in = input(items);
    const auto out = output<LargeArray>(n);
    const auto count = output<int>(1);
    const auto verify = [&] {
      EXPECT_EQ(count.read()[0], selected);
      EXPECT_TRUE(holds(out, expected));
    };
    run(COUNTED_CALL(n, hipcub::DeviceSelect::If(temp, temp_bytes, in.get(), out.get(), count.get(),
                                                 n, StartsOdd{}, stream)),
        verify);

    const auto rejected = reference::kept(items, [&](size_t i) { return !StartsOdd{}(items[i]); });
    expected.insert(expected.end(), rejected.rbegin(), rejected.rend());
    run(COUNTED_CALL(n, hipcub::DevicePartition::If(temp, temp_bytes, in.get(), out.get(),
                                                    count.get(), n, StartsOdd{}, stream)),
        verify);
  }
}

TEST(LargeItems, MergeAndMergeSort) {
  for (const int n : {1, 700}) {
    auto items = random_integers<LargeArray>(n, 0, 999);
    const auto data = in_out(items);
    const auto split = items.begin() + n / 3;
    std::sort(items.begin(), split);
    std::sort(split, items.end());
    const auto halves = input(items);
    const auto out = output<LargeArray>(n);
    std::sort(items.begin(), items.end());
    run(DEVICE_CALL(hipcub::DeviceMerge::MergeKeys(temp, temp_bytes, halves.get(), n / 3,
                                                   halves.get() + n / 3, n - n / 3, out.get(),
                                                   Less{}, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), items)); });
    run(COUNTED_CALL(
            n, hipcub::DeviceMergeSort::SortKeys(temp, temp_bytes, data.get(), n, Less{}, stream)),
        [&] { EXPECT_TRUE(equal(data.read(), items)); });
  }
}

}  // namespace
}  // namespace test
