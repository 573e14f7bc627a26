// rocPRIM splits a call into launches of under 2^32 items. Its setting below brings that within the
// emulator's reach. On NVIDIA these are ordinary sizes.
#define ROCPRIM_GRID_SIZE_LIMIT 30000U

#include <algorithm>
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

// The sums pass through bytes, and no type tells that the output is the input.
TEST(SplitLaunches, ExclusiveScanOverItsTransformedInput) {
  const auto items = random_bits<uint8_t>(kItems);
  const auto data = in_out(items);
  const hipcub::TransformInputIterator<uint32_t, hipcub::CastOp<uint32_t>, const uint8_t*> wide(
      data.get(), {});
  const auto maps =
      reference::exclusive_scan(reference::converted<uint32_t>(items), Compose{}, 0x30005U);
  run(DEVICE_CALL(DeviceScan::ExclusiveScan(temp, temp_bytes, wide, data.get(), Compose{}, 0x30005U,
                                            kItems, stream)),
      [&] { EXPECT_TRUE(equal(data.read(), reference::converted<uint8_t>(maps))); });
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

// On AMD a merge of this size is our own.
TEST(SplitLaunches, Merge) {
  for (const int n : {0, 1, 40'000, kItems}) {
    auto keys = random_integers<int>(kItems, 0, 99'999);
    std::sort(keys.begin(), keys.begin() + n);
    std::sort(keys.begin() + n, keys.end());
    const auto negated = [](const std::vector<int>& items) {
      return generate<int>(items.size(), [&](size_t i) { return -items[i]; });
    };
    const auto keys_in = input(keys);
    const auto values_in = input(negated(keys));
    const auto keys_out = output<int>(kItems);
    const auto values_out = output<int>(kItems);
    std::sort(keys.begin(), keys.end());
    run(COUNTED_CALL(
            n, hipcub::DeviceMerge::MergePairs(temp, temp_bytes, keys_in.get(), values_in.get(), n,
                                               keys_in.get() + n, values_in.get() + n, kItems - n,
                                               keys_out.get(), values_out.get(), {}, stream)),
        [&] {
          EXPECT_TRUE(equal(keys_out.read(), keys));
          EXPECT_TRUE(equal(values_out.read(), negated(keys)));
        });
  }
}

TEST(SplitLaunches, UniqueAndPartition) {
  const auto items = random_runs<int>(kItems, 30);
  const auto in = input(items);
  const auto out = output<int>(kItems);
  const auto count = output<int>(1);
  const auto firsts =
      reference::kept(items, [&](size_t i) { return i == 0 || items[i - 1] != items[i]; });
  run(DEVICE_CALL(hipcub::DeviceSelect::Unique(temp, temp_bytes, in.get(), out.get(), count.get(),
                                               kItems, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], int(firsts.size()));
        EXPECT_TRUE(holds(out, firsts));
      });

  auto parts = items;
  const auto back = std::stable_partition(parts.begin(), parts.end(), IsBelow{40});
  std::reverse(back, parts.end());
  run(DEVICE_CALL(hipcub::DevicePartition::If(temp, temp_bytes, in.get(), out.get(), count.get(),
                                              kItems, IsBelow{40}, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], back - parts.begin());
        EXPECT_TRUE(equal(out.read(), parts));
      });
}

}  // namespace
}  // namespace test
