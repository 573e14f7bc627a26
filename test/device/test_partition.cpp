#include "test/support/every_route.hpp"

#include <cstdint>
#include <vector>

#include "hipcub/device/device_partition.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DevicePartition;

template <class T, class Selected, class Call>
void check_two_ways(const std::vector<T>& items, Selected selected, Call call) {
  SCOPED_TRACE(items.size());
  std::vector<T> expected = reference::kept(items, selected);
  const auto num_selected = int64_t(expected.size());
  const auto rejected = reference::kept(items, [&](size_t i) { return !selected(i); });
  expected.insert(expected.end(), rejected.rbegin(), rejected.rend());
  const auto in = input(items);
  const auto out = output<T>(items.size());
  const auto count = output<int64_t>(1);
  run(DEVICE_CALL(
          call(temp, temp_bytes, stream, CheckedIterator(in), CheckedIterator(out), count.get())),
      [&] {
        EXPECT_EQ(count.read()[0], num_selected);
        EXPECT_TRUE(equal(out.read(), expected));
      });
}

TEST(Partition, FlaggedFillsTheBackInReverse) {
  for (const size_t n : typical_sizes()) {
    // As a byte, 256 would be false.
    const auto marks = generate<int>(n, [](size_t) { return 256 * int(random_between(0, 1)); });
    const auto flags = input(marks);
    check_two_ways(
        random_integers<Custom>(n, -999, 999), [&](size_t i) { return marks[i] != 0; },
        [&](void* temp, size_t& bytes, hipStream_t stream, auto in, auto out, int64_t* count) {
          return DevicePartition::Flagged(temp, bytes, in, flags.get(), out, count, n, stream);
        });
  }
}

enum class Mark : uint8_t { kReject, kSelect };

TEST(Partition, FlaggedTakesFlagsThatOnlyACastConverts) {
  for (const size_t n : typical_sizes()) {
    const auto marks = generate<Mark>(n, [](size_t) { return Mark(random_between(0, 1)); });
    const auto flags = input(marks);
    check_two_ways(
        random_bits<int>(n), [&](size_t i) { return marks[i] == Mark::kSelect; },
        [&](void* temp, size_t& bytes, hipStream_t stream, auto in, auto out, int64_t* count) {
          return DevicePartition::Flagged(temp, bytes, in, flags.get(), out, count, n, stream);
        });
  }
}

TEST(Partition, IfRoundTileEdges) {
  for (const int n : tile_edge_sizes()) {
    const auto items = random_integers<int>(n, 0, 99);
    const IsBelow op{int(random_between(-20, 120))};
    check_two_ways(
        items, [&](size_t i) { return op(items[i]); },
        [&](void* temp, size_t& bytes, hipStream_t stream, auto in, auto out, int64_t* count) {
          return DevicePartition::If(temp, bytes, in, out, count, n, op, stream);
        });
  }
}

// IsBelow, but true as any number other than 0, as `item & mask` is.
struct DistanceBelow {
  int limit;

  HIPCUB_HOST_DEVICE int operator()(int item) const {
    return item >= limit ? 0 : item % 2 == 0 ? limit - item : item - limit;
  }
};

TEST(Partition, ThreeWaysGivesTheFirstPartWhatBothWouldTake) {
  for (const int n : typical_sizes()) {
    const auto items = random_integers<int16_t>(n, 0, 99);
    const auto between = [&](int low, int high) {
      return reference::kept(items, [&](size_t i) { return low <= items[i] && items[i] < high; });
    };
    const auto in = input(items);
    const auto first = output<int16_t>(n);
    const auto second = output<int16_t>(n);
    const auto rest = output<int16_t>(n);
    const auto counts = output<int>(2);
    run(COUNTED_CALL(n, DevicePartition::If(temp, temp_bytes, in.get(), first.get(),
                                            CheckedIterator(second), rest.get(), counts.get(), n,
                                            DistanceBelow{20}, DistanceBelow{70}, stream)),
        [&] {
          EXPECT_TRUE(
              equal(counts.read(), {int(between(0, 20).size()), int(between(20, 70).size())}));
          EXPECT_TRUE(holds(first, between(0, 20)));
          EXPECT_TRUE(holds(second, between(20, 70)));
          EXPECT_TRUE(holds(rest, between(70, 100)));
        });
  }
}

TEST(Partition, NegativeCountIsRefused) {
  const auto data = output<int>(1);
  const auto count = output<int64_t>(1);
  expect_refused(
      DEVICE_CALL(DevicePartition::If(temp, temp_bytes, CheckedIterator(data),
                                      CheckedIterator(data), count.get(), -1, IsBelow{}, stream)));
}

}  // namespace
}  // namespace test
