#include <functional>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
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
