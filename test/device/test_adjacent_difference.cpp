#include "test/support/every_route.hpp"

#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_adjacent_difference.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Device = hipcub::DeviceAdjacentDifference;

template <class T, class Op>
void check_all_four(const std::vector<T>& items, Op op) {
  const size_t n = items.size();
  SCOPED_TRACE(n);
  const auto left = reference::adjacent_difference<T>(items, -1, op);
  const auto right = reference::adjacent_difference<T>(items, 1, op);
  const auto in = input(items);
  const auto out = output<T>(n);
  const auto data = in_out(items);

  run(COUNTED_CALL(n,
                   Device::SubtractLeftCopy(temp, temp_bytes, in.get(), out.get(), n, op, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), left)); });
  run(COUNTED_CALL(n,
                   Device::SubtractRightCopy(temp, temp_bytes, in.get(), out.get(), n, op, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), right)); });
  run(COUNTED_CALL(n, Device::SubtractLeft(temp, temp_bytes, data.get(), n, op, stream)),
      [&] { EXPECT_TRUE(equal(data.read(), left)); });
  run(COUNTED_CALL(n, Device::SubtractRight(temp, temp_bytes, data.get(), n, op, stream)),
      [&] { EXPECT_TRUE(equal(data.read(), right)); });
}

TEST(AdjacentDifference, OperatorThatDoesNotCommuteRoundTileEdges) {
  for (const int n : tile_edge_sizes()) check_all_four(random_bits<uint32_t>(n), Compose{});
}

TEST(AdjacentDifference, BytesWrapAround) {
  for (const int n : typical_sizes()) check_all_four(random_bits<uint8_t>(n), hipcub::Difference{});
}

TEST(AdjacentDifference, Half) {
  for (const int n : typical_sizes()) {
    check_all_four(random_reals<__half>(n, -100, 100), Rounded<hipcub::Difference>{});
  }
}

TEST(AdjacentDifference, CustomType) {
  for (const int n : typical_sizes()) {
    check_all_four(random_integers<Custom>(n, -999, 999), hipcub::Difference{});
  }
}

// The same known values through each call, with and without the trailing argument.
template <class... DebugSynchronous>
void check_known_values(DebugSynchronous... debug) {
  const auto in = input<uint8_t>({1, 4, 9});
  const auto out = output<uint8_t>(3);
  const auto data = in_out<uint8_t>({1, 4, 9});
  const std::vector<uint8_t> left = {1, 3, 5};
  const std::vector<uint8_t> right = {256 - 3, 256 - 5, 9};
  const size_t n = 3;

  run(COUNTED_CALL(n, Device::SubtractLeftCopy(temp, temp_bytes, in.get(), out.get(), n, {}, stream,
                                               debug...)),
      [&] { EXPECT_EQ(out.read(), left); });
  run(COUNTED_CALL(n, Device::SubtractRightCopy(temp, temp_bytes, in.get(), out.get(), n, {},
                                                stream, debug...)),
      [&] { EXPECT_EQ(out.read(), right); });
  run(COUNTED_CALL(n, Device::SubtractLeft(temp, temp_bytes, data.get(), n, {}, stream, debug...)),
      [&] { EXPECT_EQ(data.read(), left); });
  run(COUNTED_CALL(n, Device::SubtractRight(temp, temp_bytes, data.get(), n, {}, stream, debug...)),
      [&] { EXPECT_EQ(data.read(), right); });
}

TEST(AdjacentDifference, ItemWithoutNeighbourIsCopied) { check_known_values(); }

TEST(AdjacentDifference, DebugSynchronousChangesNothing) {
  check_known_values(false);
  check_known_values(true);
}

TEST(AdjacentDifference, IteratorsStayInBoundsAndOutputMayBeWider) {
  for (const int n : typical_sizes()) {
    const auto items = random_bits<uint8_t>(n);
    const auto in = input(items);
    const auto out = output<double>(n);
    run(COUNTED_CALL(n, Device::SubtractRightCopy(temp, temp_bytes, CheckedIterator(in),
                                                  CheckedIterator(out), n, {}, stream)),
        [&] {
          EXPECT_TRUE(
              equal(out.read(), reference::adjacent_difference<double>(items, 1, std::minus<>())));
        });

    const auto data = in_out(items);
    run(COUNTED_CALL(n,
                     Device::SubtractLeft(temp, temp_bytes, CheckedIterator(data), n, {}, stream)),
        [&] {
          EXPECT_TRUE(equal(data.read(),
                            reference::adjacent_difference<uint8_t>(items, -1, std::minus<>())));
        });
  }
}

TEST(AdjacentDifference, NegativeCountIsRefused) {
  const auto data = input<uint8_t>({1});
  const auto out = output<uint8_t>(1);
  const int64_t n = -1;
  expect_refused(DEVICE_CALL(
      Device::SubtractLeftCopy(temp, temp_bytes, data.get(), out.get(), n, {}, stream)));
  expect_refused(DEVICE_CALL(Device::SubtractRight(temp, temp_bytes, out.get(), n, {}, stream)));
}

}  // namespace
}  // namespace test
