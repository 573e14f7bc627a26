#include <climits>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceReduce;

template <class Output, class T, class... DebugSynchronous>
void check_sum(const std::vector<T>& items, const Output& expected, DebugSynchronous... debug) {
  const int n = items.size();
  SCOPED_TRACE(n);
  const auto in = input(items);
  const auto out = output<Output>(1);
  run(COUNTED_CALL(n,
                   DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), n, stream, debug...)),
      [&] { EXPECT_TRUE(equal(out.read(), {expected})); });
}

template <class Output, class T>
void check_sum(const std::vector<T>& items) {
  check_sum(items, reference::reduce(items, std::plus<>(), Output(0)));
}

TEST(Reduce, SumRoundTileEdges) {
  for (const int n : tile_edge_sizes()) check_sum<uint32_t>(random_bits<uint32_t>(n));
}

// rocPRIM has a kernel for each power of two up to 16 tiles, and then recurses.
TEST(Reduce, SumOfEveryMagnitude) {
  for (int n = 1; n < 3'000'000; n = 2 * n + 1) check_sum<uint32_t>(random_bits<uint32_t>(n));
}

TEST(Reduce, SumAccumulatesInTheOutputType) {
  for (const int n : typical_sizes()) check_sum<uint64_t>(random_bits<uint8_t>(n));
}

TEST(Reduce, SumIsConvertedOnlyAtTheEnd) { check_sum(std::vector<float>(4, 0.5F), 2); }

TEST(Reduce, SumStartsFromZeroAndNotFromTheDefaultValue) {
  for (const int n : typical_sizes()) check_sum<Custom>(random_integers<Custom>(n, -99, 99));
}

TEST(Reduce, SumOfNoItemsIsZero) { check_sum(std::vector<uint32_t>(), 0U); }

TEST(Reduce, DebugSynchronousChangesNothing) { check_sum<uint32_t, uint32_t>({1, 2}, 3, true); }

template <class Output, class T>
void check_floating_sum(int largest_count) {
  for (const int n : typical_sizes()) {
    const auto items = random_reals<T>(std::min(n, largest_count), 0.5, 1);
    const long double exact = reference::reduce(items, std::plus<>(), 0.0L);
    const auto in = input(items);
    const auto out = output<Output>(1);
    run(DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), items.size(), stream)),
        [&] { EXPECT_TRUE(close(out.read(), {exact}, items.size())); });
  }
}

TEST(Reduce, SumOfDoubles) { check_floating_sum<double, double>(INT_MAX); }
TEST(Reduce, SumOfHalves) { check_floating_sum<__half, __half>(20000); }
TEST(Reduce, SumOfBfloat16IntoFloat) { check_floating_sum<float, __hip_bfloat16>(INT_MAX); }

TEST(Reduce, WiderInitWidensTheSum) {
  const auto in = input<int>({INT_MAX, INT_MAX});
  const auto out = output<int64_t>(1);
  for (const int n : {2, 0}) {
    run(COUNTED_CALL(n,
                     DeviceReduce::Reduce(temp, temp_bytes, in.get(), out.get(), n, hipcub::Sum{},
                                          int64_t{n == 0 ? 42 : 0}, stream, false)),
        [&] { EXPECT_EQ(out.read()[0], n == 0 ? 42 : 4294967294); });
  }
}

TEST(Reduce, InitIsNotConvertedToTheOutputType) {
  const auto in = input<int>({1, 2});
  const auto out = output<int>(1);
  run(DEVICE_CALL(DeviceReduce::Reduce(temp, temp_bytes, in.get(), out.get(), 2, hipcub::Sum{},
                                       -0.5, stream)),
      [&] { EXPECT_EQ(out.read()[0], 2); });
}

// Neither operator is const, nor callable on the host.
struct Xor {
  HIPCUB_DEVICE int64_t operator()(int64_t a, int64_t b) { return a ^ b; }
};
struct Square {
  HIPCUB_DEVICE int64_t operator()(int item) { return int64_t{item} * item; }
};

TEST(Reduce, TransformReduceOnIteratorsStaysInBounds) {
  for (const int n : typical_sizes()) {
    const auto items = random_bits<int>(n);
    int64_t expected = 5;
    for (const int item : items) expected ^= int64_t{item} * item;
    const auto in = input(items);
    const auto out = output<int64_t>(1);
    run(COUNTED_CALL(
            n, DeviceReduce::TransformReduce(temp, temp_bytes, CheckedIterator(in),
                                             CheckedIterator(out), n, Xor{}, Square{}, 5, stream)),
        [&] { EXPECT_EQ(out.read()[0], expected); });
  }
}

TEST(Reduce, NegativeCountIsRefused) {
  const auto in = input<double>({1});
  const auto out = output<double>(1);
  expect_refused(
      DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), int64_t{-1}, stream)));
  expect_refused(
      DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, in.get(), out.get(), size_t(-1), stream)));
}

// A launch can give this error too, so the call must neither fail on it nor lose it.
TEST(Reduce, AnInvalidValueStaysPending) {
  const auto in = input<int>({1, 2, 3});
  const auto out = output<int>(1);
  ASSERT_EQ(hipGetDeviceCount(nullptr), hipErrorInvalidValue);
  EXPECT_EQ(DeviceReduce::Sum(in.get(), out.get(), 3), hipSuccess);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  EXPECT_EQ(out.read()[0], 6);
}

TEST(Reduce, Sample) {
  const auto in = input<int>({1, 2, 3});
  const auto out = output<int>(1);
  int* const d_in = in.get();
  int* const d_out = out.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceReduce::Sum(d_temp, temp_bytes, d_in, d_out, 3, stream);
      },
      [&] { EXPECT_EQ(out.read()[0], 6); });
}

}  // namespace
}  // namespace test
