// Built with -O0, as for a debugger.
#include <algorithm>

#include "hipcub/device/device_segmented_sort.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

// Its blocks vote, which HIP's own function cannot do unoptimised on 32 lanes.
TEST(Unoptimised, SegmentedSort) {
  const int n = 6000;
  auto keys = random_reals<float>(n, -1, 1);
  const auto in = input(keys);
  const auto out = output<float>(n);
  const auto offsets = input<int>({0, 700, n});
  std::sort(keys.begin(), keys.begin() + 700);
  std::sort(keys.begin() + 700, keys.end());
  run(DEVICE_CALL(hipcub::DeviceSegmentedSort::SortKeys(temp, temp_bytes, in.get(), out.get(), n, 2,
                                                        offsets.get(), offsets.get() + 1, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), keys)); });
}

}  // namespace
}  // namespace test
