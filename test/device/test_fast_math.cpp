// The results for finite items do not depend on -ffast-math. This file is built with such flags on
// the device, on the host and on both, so it compares bits, which the flag leaves alone.
#include <cfloat>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "test/support/histogram_check.hpp"
#include "test/support/radix_sort_check.hpp"

namespace test {
namespace {

using hipcub::DeviceReduce;

// An iterator that is no pointer keeps a call from our own kernels, which need no start value.
template <class T>
void check_extrema() {
  const auto up = input(values<T>({7, 2.5, 9}));
  const auto down = input(values<T>({-7, -2.5, -9}));
  const auto out = output<T>(1);
  const auto index = output<int>(1);
  run(DEVICE_CALL(DeviceReduce::Min(temp, temp_bytes, IdentityIterator(up), out.get(), 3, stream)),
      [&] { EXPECT_TRUE(same_bits(out.read(), values<T>({2.5}))); });
  run(DEVICE_CALL(
          DeviceReduce::ArgMax(temp, temp_bytes, down.get(), out.get(), index.get(), 3, stream)),
      [&] {
        EXPECT_TRUE(same_bits(out.read(), values<T>({-2.5})));
        EXPECT_EQ(index.read()[0], 1);
      });
}

TEST(FastMath, ExtremaOfFloats) { check_extrema<float>(); }
TEST(FastMath, ExtremaOfHalves) { check_extrema<__half>(); }

TEST(FastMath, SegmentedMax) {
  const auto in = input<double>({-7, -2.5, -9});
  const auto offsets = input<int>({0, 0, 3});
  const auto out = output<double>(2);
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Max(temp, temp_bytes, in.get(), out.get(), 2,
                                                     offsets.get(), offsets.get() + 1, stream)),
      [&] { EXPECT_TRUE(same_bits(out.read(), {-DBL_MAX, -2.5})); });
}

// 2^24 takes in no 1 that is added to it alone.
TEST(FastMath, FixedOrderIsKept) {
  std::vector<float> items(32, 1);
  items[0] = 0x1p24F;
  const auto in = input(items);
  const auto out = output<float>(1);
  using namespace hipcub::execution;
  run_without_storage(
      [&](hipStream_t stream) {
        return DeviceReduce::Sum(in.get(), out.get(), 32,
                                 env{stream, require(determinism::gpu_to_gpu)});
      },
      [&] { EXPECT_TRUE(same_bits(out.read(), {0x1p24F})); });
}

// Partial tiles are padded with the bits of a NaN.
TEST(FastMath, RadixSort) {
  for (const int n : {77, 5001}) {
    const auto numbers = random_integers<int>(n, -999, 999);
    const auto order = reference::radix_order(
        generate<__uint128_t>(n, [&](size_t i) { return numbers[i] + 999; }), false, 0, 32);
    check_radix_sort<Direction::kAscending, Buffers::kPointers, NoValues>(
        reference::converted<float>(numbers), order, 0, 32);
  }
}

// The levels are finite, but their distance is not.
TEST(FastMath, HistogramsOfAllFloats) {
  const std::vector<float> samples = {-3e38F, -1, 1, 2e38F, 3e38F};
  expect_even<int>(samples, -FLT_MAX, FLT_MAX, {1, 1, 1, 2});
}

}  // namespace
}  // namespace test
