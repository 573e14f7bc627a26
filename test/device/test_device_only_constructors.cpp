// Sums of a type that the host cannot construct, and whose zero is not made of zero bytes.
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

// It stores a hundred more than it stands for.
struct Biased {
  int stored;

  // NOLINTNEXTLINE(modernize-use-default-member-init): nvcc drops a body on the host.
  HIPCUB_DEVICE Biased() { stored = 100; }
  HIPCUB_DEVICE Biased operator+(const Biased& other) const {
    Biased sum;
    sum.stored = stored + other.stored - 100;
    return sum;
  }
};

class DeviceOnlyConstructors : public testing::Test {
 protected:
  const Buffer<int> items = input<int>({101, 102, 103});
  const Buffer<int> results = output<int>(3);
  const Biased* const in = reinterpret_cast<const Biased*>(items.get());
  Biased* const out = reinterpret_cast<Biased*>(results.get());
};

TEST_F(DeviceOnlyConstructors, Sum) {
  for (const int n : {0, 3}) {
    const auto verify = [&] { EXPECT_TRUE(holds(results, {n == 0 ? 100 : 106})); };
    RUN_BOTH_FORMS(verify, hipcub::DeviceReduce::Sum, in, out, n);
  }
}

TEST_F(DeviceOnlyConstructors, SegmentedSum) {
  const auto offsets = input<int>({0, 0, 3});
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Sum(temp, temp_bytes, in, out, 2, offsets.get(),
                                                     offsets.get() + 1, stream)),
      [&] { EXPECT_TRUE(holds(results, {100, 106})); });
}

TEST_F(DeviceOnlyConstructors, ExclusiveSum) {
  run(DEVICE_CALL(hipcub::DeviceScan::ExclusiveSum(temp, temp_bytes, in, out, 3, stream)),
      [&] { EXPECT_TRUE(holds(results, {100, 101, 103})); });
}

}  // namespace
}  // namespace test
