#include <functional>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

TEST(LargeItems, Reduce) {
  for (const int n : {0, 1, 65, 1100}) {
    const auto items = random_integers<LargeArray>(n, 0, 999);
    const auto in = input(items);
    const auto out = output<LargeArray>(1);
    run(DEVICE_CALL(hipcub::DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), n, stream)),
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

TEST(LargeItems, Scan) {
  for (const int n : {1, 300}) {
    const auto items = random_integers<LargeArray>(n, 0, 999);
    const auto in = input(items);
    const auto out = output<LargeArray>(n);
    run(DEVICE_CALL(
            hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, in.get(), out.get(), n, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), reference::inclusive_scan(items, std::plus<>()))); });
  }
}

}  // namespace
}  // namespace test
