// A program with a unit of each kind. This one has the legacy default stream, and is linked first,
// so that its copies of inline functions serve the other too.

#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

TEST(SingleCallInLegacyUnit, TakesTheLegacyStream) {
  const Buffer<float> in = input(std::vector<float>(100'000, 0.5F));
  const Buffer<float> out = output<float>(1);
  ASSERT_EQ(hipcub::DeviceReduce::Sum(in.get(), out.get(), 100'000), hipSuccess);
  EXPECT_EQ(out.read()[0], 50'000);
}

}  // namespace
}  // namespace test
