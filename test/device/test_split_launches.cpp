// rocPRIM splits a call into launches of under 2^32 items. Its setting below brings that within the
// emulator's reach. On NVIDIA these are ordinary sizes.
#define ROCPRIM_GRID_SIZE_LIMIT 30000U

#include <cstdint>
#include <functional>

#include "hipcub/hipcub.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceScan;

constexpr int kItems = 100'001;

TEST(SplitLaunches, Scans) {
  const auto items = random_bits<uint32_t>(kItems);
  const auto exclusive = reference::exclusive_scan(items, Compose{}, 5U);
  const auto data = in_out(items);
  const auto apart = output<uint32_t>(kItems);
  for (const Buffer<uint32_t>* out : {&apart, &data}) {
    SCOPED_TRACE(out == &data ? "in place" : "apart");
    run(DEVICE_CALL(DeviceScan::ExclusiveScan(temp, temp_bytes, data.get(), out->get(), Compose{},
                                              5U, kItems, stream)),
        [&] { EXPECT_TRUE(equal(out->read(), exclusive)); });
    run(DEVICE_CALL(DeviceScan::InclusiveScan(temp, temp_bytes, data.get(), out->get(), Compose{},
                                              kItems, stream)),
        [&] { EXPECT_TRUE(equal(out->read(), reference::inclusive_scan(items, Compose{}))); });
  }
}

TEST(SplitLaunches, ExclusiveSumOfBytesInPlace) {
  const auto items = random_bits<uint8_t>(kItems);
  const auto data = in_out(items);
  run(DEVICE_CALL(DeviceScan::ExclusiveSum(temp, temp_bytes, data.get(), kItems, stream)), [&] {
    EXPECT_TRUE(equal(data.read(), reference::exclusive_scan(items, std::plus<>(), uint8_t{0})));
  });
}

TEST(SplitLaunches, AdjacentDifferenceInPlace) {
  const auto items = random_bits<uint32_t>(kItems);
  const auto data = in_out(items);
  run(DEVICE_CALL(hipcub::DeviceAdjacentDifference::SubtractLeft(temp, temp_bytes, data.get(),
                                                                 kItems, Compose{}, stream)),
      [&] {
        EXPECT_TRUE(
            equal(data.read(), reference::adjacent_difference<uint32_t>(items, -1, Compose{})));
      });
}

TEST(SplitLaunches, Reduce) {
  const auto items = random_bits<uint32_t>(kItems);
  const auto in = input(items);
  const auto out = output<uint32_t>(1);
  run(DEVICE_CALL(hipcub::DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), kItems, stream)),
      [&] { EXPECT_EQ(out.read()[0], reference::reduce(items, std::plus<>(), 0U)); });
}

}  // namespace
}  // namespace test
