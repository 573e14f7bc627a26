#include "test/support/every_route.hpp"

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceReduce;

struct AsPointer {
  template <class T>
  T* operator()(const Buffer<T>& buffer) const {
    return buffer.get();
  }
};

struct AsCheckedIterator {
  template <class T>
  CheckedIterator<T> operator()(const Buffer<T>& buffer) const {
    return CheckedIterator<T>(buffer);
  }
};

// The outputs have exactly one item for each run, so any further write hits a guard zone.
template <class OutputKey, class Aggregate, class Key, class T, class Op, class As = AsPointer>
void check_runs(const std::vector<Key>& keys, const std::vector<T>& items, Op op, As as = {}) {
  const int n = keys.size();
  SCOPED_TRACE(n);
  std::vector<OutputKey> last_keys;
  std::vector<Aggregate> aggregates;
  reference::for_each_run(keys, items, std::equal_to<>(), [&](Key key, const std::vector<T>& run) {
    last_keys.push_back(convert<OutputKey>(key));
    aggregates.push_back(
        reference::inclusive_scan(reference::converted<Aggregate>(run), op).back());
  });

  const auto keys_in = input(keys);
  const auto values_in = input(items);
  const auto keys_out = output<OutputKey>(last_keys.size());
  const auto values_out = output<Aggregate>(last_keys.size());
  const auto runs = output<int>(1);
  run(COUNTED_CALL(
          n, DeviceReduce::ReduceByKey(temp, temp_bytes, as(keys_in), as(keys_out), as(values_in),
                                       as(values_out), as(runs), op, n, stream, false)),
      [&] {
        EXPECT_EQ(runs.read()[0], int(last_keys.size()));
        EXPECT_TRUE(same_bits(keys_out.read(), last_keys));
        EXPECT_TRUE(equal(values_out.read(), aggregates));
      });
}

TEST(ReduceByKey, OperatorThatDoesNotCommuteRoundTileEdges) {
  for (const int n : tile_edge_sizes()) {
    check_runs<int, uint32_t>(random_runs<int>(n, 40), random_bits<uint32_t>(n), Compose{});
  }
}

TEST(ReduceByKey, RunsOfAnyLength) {
  for (const int n : typical_sizes()) {
    for (const int longest : {1, 5, 30000}) {
      check_runs<int, uint32_t>(random_runs<int>(n, longest), random_bits<uint32_t>(n), Compose{});
    }
  }
}

TEST(ReduceByKey, BytesAddAsInt) {
  for (const int n : typical_sizes()) {
    check_runs<int64_t, int>(random_runs<int64_t>(n, 500), random_bits<uint8_t>(n), hipcub::Sum{});
  }
}

TEST(ReduceByKey, KeyOfARunIsItsLast) {
  check_runs<float, Custom, float, Custom>({0.0F, -0.0F, 1}, {Custom(1), Custom(2), Custom(4)},
                                           hipcub::Sum{});
  for (const int n : typical_sizes()) {
    auto keys = random_runs<float>(n, 3);
    for (float& key : keys) {
      if (key < 90) key = random_between(0, 1) == 0 ? 0.0F : -0.0F;
    }
    sprinkle(keys, {NAN}, 5000);  // A run of its own, since it equals nothing.
    check_runs<float, Custom>(keys, random_integers<Custom>(n, -9, 9), hipcub::Sum{});
  }
}

// As output keys, four neighbouring runs look the same.
TEST(ReduceByKey, KeysAreComparedBeforeTheyAreConverted) {
  for (const int n : typical_sizes()) {
    auto keys = random_runs<double>(n, 20);
    for (double& key : keys) key /= 4;
    check_runs<int, uint32_t>(keys, random_bits<uint32_t>(n), Compose{}, AsCheckedIterator{});
  }
}

TEST(ReduceByKey, NegativeCountIsRefused) {
  const auto keys = output<int>(1);
  const auto items = output<uint32_t>(1);
  expect_refused(
      DEVICE_CALL(DeviceReduce::ReduceByKey(temp, temp_bytes, keys.get(), keys.get(), items.get(),
                                            items.get(), keys.get(), Compose{}, -1, stream)));
}

}  // namespace
}  // namespace test
