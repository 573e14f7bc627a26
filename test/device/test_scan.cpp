#include "test/support/every_route.hpp"

#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_scan.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceScan;

// Inclusive with and without an initial value, and exclusive.
template <class T, class Op>
void check_scans(const std::vector<T>& items, Op op, const T& init) {
  const int n = items.size();
  SCOPED_TRACE(n);
  const auto in = input(items);
  const auto out = output<T>(n);

  run(COUNTED_CALL(n,
                   DeviceScan::InclusiveScan(temp, temp_bytes, in.get(), out.get(), op, n, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), reference::inclusive_scan(items, op))); });
  run(COUNTED_CALL(
          n, DeviceScan::ExclusiveScan(temp, temp_bytes, in.get(), out.get(), op, init, n, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), reference::exclusive_scan(items, op, init))); });

  std::vector<T> after_init = items;
  if (n > 0) after_init[0] = op(init, items[0]);
  run(COUNTED_CALL(n, DeviceScan::InclusiveScanInit(temp, temp_bytes, in.get(), out.get(), op, init,
                                                    n, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), reference::inclusive_scan(after_init, op))); });
}

TEST(Scan, OperatorThatDoesNotCommuteRoundTileEdges) {
  for (const int n : tile_edge_sizes()) check_scans(random_bits<uint32_t>(n), Compose{}, 0x70009U);
}

// More tiles than one wave can look back over.
TEST(Scan, ManyTiles) { check_scans(random_bits<uint32_t>(1'000'003), Compose{}, 0x70009U); }

TEST(Scan, CustomType) {
  for (const int n : typical_sizes()) {
    check_scans(random_integers<Custom>(n, -99, 99), hipcub::Sum{}, Custom(3, 4));
  }
}

TEST(Scan, InPlaceScans) {
  for (const int n : typical_sizes()) {
    const auto items = random_bits<uint32_t>(n);
    const auto data = in_out(items);
    run(COUNTED_CALL(
            n, DeviceScan::InclusiveScan(temp, temp_bytes, data.get(), Compose{}, n, stream, true)),
        [&] { EXPECT_TRUE(equal(data.read(), reference::inclusive_scan(items, Compose{}))); });
    run(COUNTED_CALL(n, DeviceScan::ExclusiveScan(temp, temp_bytes, data.get(), Compose{}, 5U, n,
                                                  stream, true)),
        [&] { EXPECT_TRUE(equal(data.read(), reference::exclusive_scan(items, Compose{}, 5U))); });
  }
}

TEST(Scan, SumsStartFromZeroAndNotFromTheDefaultValue) {
  const auto items = random_integers<Custom>(5000, -99, 99);
  const auto inclusive = reference::inclusive_scan(items, std::plus<>());
  const auto exclusive = reference::exclusive_scan(items, std::plus<>(), Custom(0));
  const auto data = in_out(items);
  const auto out = output<Custom>(items.size());
  run(DEVICE_CALL(DeviceScan::InclusiveSum(temp, temp_bytes, data.get(), 5000, stream, true)),
      [&] { EXPECT_TRUE(equal(data.read(), inclusive)); });
  run(DEVICE_CALL(DeviceScan::ExclusiveSum(temp, temp_bytes, data.get(), 5000, stream, true)),
      [&] { EXPECT_TRUE(equal(data.read(), exclusive)); });
  run(DEVICE_CALL(
          DeviceScan::ExclusiveSum(temp, temp_bytes, data.get(), out.get(), 5000, stream, true)),
      [&] { EXPECT_TRUE(equal(out.read(), exclusive)); });
}

// A literal 0 for the stream must not be taken for the count of the overload with an output.
TEST(Scan, InPlaceOnTheDefaultStream) {
  const auto data = in_out<Custom>({Custom(1), Custom(2)});
  const auto temp = output<char>(1 << 16);
  size_t bytes = temp.size();
  // NOLINTBEGIN(modernize-use-nullptr)
  check(DeviceScan::InclusiveSum(temp.get(), bytes, data.get(), 2, 0));
  check(DeviceScan::InclusiveScan(temp.get(), bytes, data.get(), hipcub::Sum{}, 2, 0));
  EXPECT_EQ(data.read(), (std::vector{Custom(1), Custom(4)}));
  check(DeviceScan::ExclusiveScan(temp.get(), bytes, data.get(), hipcub::Sum{}, Custom(5), 2, 0));
  check(DeviceScan::ExclusiveSum(temp.get(), bytes, data.get(), 2, 0, false));
  // NOLINTEND(modernize-use-nullptr)
  EXPECT_EQ(data.read(), (std::vector{Custom(0), Custom(5)}));
}

TEST(Scan, FutureValueIsReadOnTheDeviceWhenTheScanRuns) {
  for (const int n : {1, 9000}) {
    const auto items = random_bits<uint32_t>(n);
    const auto expected = reference::exclusive_scan(items, Compose{}, 0x03030303U);
    const auto data = in_out(items);
    const auto out = output<uint32_t>(n);
    const auto init = output<uint32_t>(1);
    // Sets the value in stream order, and only if the scan is going to run.
    const auto after_setting_init = [&](const Call& scan) -> Call {
      return [&init, scan, needed = storage_bytes(scan)](void* temp, size_t& bytes,
                                                         hipStream_t stream) {
        const bool runs = temp != nullptr && bytes >= needed &&
                          hipPeekAtLastError() != hipErrorInvalidConfiguration;
        if (runs) check(hipMemsetAsync(init.get(), 3, 4, stream));
        return scan(temp, bytes, stream);
      };
    };

    const hipcub::FutureValue<uint32_t> pointer(init.get());
    run(after_setting_init(DEVICE_CALL(DeviceScan::ExclusiveScan(
            temp, temp_bytes, data.get(), out.get(), Compose{}, pointer, n, stream))),
        [&] { EXPECT_TRUE(equal(out.read(), expected)); });

    const hipcub::FutureValue<uint32_t, IdentityIterator<uint32_t>> iterator{
        IdentityIterator(init)};
    run(after_setting_init(DEVICE_CALL(DeviceScan::ExclusiveScan(temp, temp_bytes, data.get(),
                                                                 Compose{}, iterator, n, stream))),
        [&] { EXPECT_TRUE(equal(data.read(), expected)); });
  }
}

template <class T>
void check_exclusive_sum_from_int_zero(const std::vector<T>& items,
                                       const std::vector<T>& expected) {
  const auto in = input(items);
  const auto out = output<T>(items.size());
  run(DEVICE_CALL(DeviceScan::ExclusiveScan(temp, temp_bytes, in.get(), out.get(), hipcub::Sum{}, 0,
                                            items.size(), stream)),
      [&] { EXPECT_EQ(out.read(), expected); });
}

TEST(Scan, NarrowInitDoesNotNarrowTheSum) {
  check_exclusive_sum_from_int_zero<float>({0.5, 0.5, 0.5}, {0, 0.5, 1});
  constexpr int64_t k32 = int64_t{1} << 32;
  check_exclusive_sum_from_int_zero<int64_t>({k32, k32, k32}, {0, k32, 2 * k32});
}

TEST(Scan, WideInitWidensTheSum) {
  const auto in = input<int>({1, 2});
  const auto out = output<double>(2);
  run(DEVICE_CALL(DeviceScan::InclusiveScanInit(temp, temp_bytes, in.get(), out.get(),
                                                hipcub::Sum{}, 0.5, 2, stream)),
      [&] { EXPECT_EQ(out.read(), (std::vector{1.5, 3.5})); });
}

template <class Output, class T, class Verify>
void with_inclusive_sum(const std::vector<T>& items, Verify verify) {
  const auto in = input(items);
  const auto out = output<Output>(items.size());
  run(DEVICE_CALL(DeviceScan::InclusiveSum(temp, temp_bytes, CheckedIterator(in),
                                           CheckedIterator(out), items.size(), stream)),
      [&] { verify(out.read()); });
}

TEST(Scan, BytesAddAsInt) {
  const auto expected = generate<uint64_t>(260, [](size_t i) { return i + 1; });
  with_inclusive_sum<uint64_t>(std::vector<uint8_t>(260, 1),
                               [&](const auto& sums) { EXPECT_EQ(sums, expected); });
}

TEST(Scan, WideOutputDoesNotWidenTheSum) {
  with_inclusive_sum<uint64_t>(std::vector<uint32_t>(2, 1U << 31), [](const auto& sums) {
    EXPECT_EQ(sums, (std::vector<uint64_t>{1U << 31, 0}));
  });
}

template <class T>
void check_floating_sums(const std::vector<int>& sizes) {
  for (const int n : sizes) {
    const auto items = random_reals<T>(n, 0.5, 1);
    const auto exact =
        reference::inclusive_scan(reference::converted<long double>(items), std::plus<>());
    with_inclusive_sum<T>(items, [&](const auto& sums) { EXPECT_TRUE(close(sums, exact, n)); });
  }
}

TEST(Scan, SumsOfFloatsOnIteratorsStayInBounds) { check_floating_sums<float>(typical_sizes()); }
TEST(Scan, SumsOfHalves) { check_floating_sums<__half>({1, 100, 9000}); }
TEST(Scan, SumsOfBfloat16) { check_floating_sums<hip_bfloat16>({1, 100, 9000}); }

TEST(Scan, ImpossibleCountIsRefused) {
  const auto data = output<float>(1);
  for (const int64_t n : {int64_t{-1}, INT64_MAX}) {
    expect_refused(DEVICE_CALL(
        DeviceScan::ExclusiveScan(temp, temp_bytes, data.get(), hipcub::Sum{}, 0, n, stream)));
  }
}

}  // namespace
}  // namespace test
