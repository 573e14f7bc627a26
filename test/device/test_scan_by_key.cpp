#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_scan.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceScan;
using Words = std::vector<uint32_t>;

constexpr uint32_t kInit = 0x70009;

struct SameTens {
  HIPCUB_HOST_DEVICE bool operator()(uint32_t a, uint32_t b) const { return a / 10 == b / 10; }
};

Call inclusive(uint32_t* keys, uint32_t* items, uint32_t* results, int n) {
  return [=](void* temp, size_t& bytes, hipStream_t stream) {
    return DeviceScan::InclusiveScanByKey(temp, bytes, keys, items, results, Compose{}, n,
                                          SameTens{}, stream, false);
  };
}

Call exclusive(uint32_t* keys, uint32_t* items, uint32_t* results, int n) {
  return [=](void* temp, size_t& bytes, hipStream_t stream) {
    return DeviceScan::ExclusiveScanByKey(temp, bytes, keys, items, results, Compose{}, kInit, n,
                                          SameTens{}, stream, false);
  };
}

enum class Output { kApart, kOverKeys, kOverValues };

void check_scans(int n, int longest_run, Output where) {
  SCOPED_TRACE(n);
  const Words keys = random_runs<uint32_t>(n, longest_run);
  const Words items = random_bits<uint32_t>(n);
  const auto keys_in = where == Output::kOverKeys ? in_out(keys) : input(keys);
  const auto values_in = where == Output::kOverValues ? in_out(items) : input(items);
  const auto apart = output<uint32_t>(n);
  const auto& out = where == Output::kApart      ? apart
                    : where == Output::kOverKeys ? keys_in
                                                 : values_in;

  const auto expect_runs_scanned_by = [&](auto scan) {
    EXPECT_TRUE(equal(out.read(), reference::scan_by_key(keys, items, SameTens{}, scan)));
  };
  run(inclusive(keys_in.get(), values_in.get(), out.get(), n), [&] {
    expect_runs_scanned_by(
        [](const Words& run) { return reference::inclusive_scan(run, Compose{}); });
  });
  run(exclusive(keys_in.get(), values_in.get(), out.get(), n), [&] {
    expect_runs_scanned_by(
        [](const Words& run) { return reference::exclusive_scan(run, Compose{}, kInit); });
  });
}

TEST(ScanByKey, OperatorThatDoesNotCommuteRoundTileEdges) {
  for (const int n : tile_edge_sizes()) check_scans(n, 30, Output::kApart);
}

TEST(ScanByKey, RunsLongerThanATile) { check_scans(200'000, 5000, Output::kApart); }

TEST(ScanByKey, OutputMayBeTheKeysOrTheValues) {
  for (const int n : typical_sizes()) {
    check_scans(n, 30, Output::kOverKeys);
    check_scans(n, 30, Output::kOverValues);
  }
}

TEST(ScanByKey, StorageDoesNotDependOnThePointers) {
  const int n = 1'000'000;
  const auto first = output<uint32_t>(n);
  const auto second = output<uint32_t>(n);
  const size_t bytes = storage_bytes(inclusive(nullptr, nullptr, nullptr, n));
  EXPECT_EQ(storage_bytes(inclusive(first.get(), first.get(), second.get(), n)), bytes);
  EXPECT_EQ(storage_bytes(inclusive(first.get(), second.get(), first.get(), n)), bytes);
}

TEST(ScanByKey, BytesAddAsIntOnIteratorsThatStayInBounds) {
  for (const int n : typical_sizes()) {
    const auto keys = random_runs<double>(n, 300);
    const auto items = random_bits<uint8_t>(n);
    const auto expected = reference::scan_by_key(
        keys, reference::converted<int64_t>(items), std::equal_to<>(),
        [](const auto& run) { return reference::inclusive_scan(run, std::plus<>()); });
    const auto keys_in = input(keys);
    const auto values_in = input(items);
    const auto out = output<int64_t>(n);
    run(DEVICE_CALL(DeviceScan::InclusiveSumByKey(temp, temp_bytes, CheckedIterator(keys_in),
                                                  CheckedIterator(values_in), CheckedIterator(out),
                                                  size_t(n), {}, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), expected)); });
  }
}

TEST(ScanByKey, SumsStartFromZeroAndNotFromTheDefaultValue) {
  for (const int n : typical_sizes()) {
    const auto keys = random_runs<Custom>(n, 300);
    const auto items = random_integers<Custom>(n, -99, 99);
    const auto expected = reference::scan_by_key(
        keys, items, std::equal_to<>(),
        [](const auto& run) { return reference::exclusive_scan(run, std::plus<>(), Custom(0)); });
    const auto keys_in = input(keys);
    const auto values_in = input(items);
    const auto out = output<Custom>(n);
    run(COUNTED_CALL(n, DeviceScan::ExclusiveSumByKey(temp, temp_bytes, keys_in.get(),
                                                      values_in.get(), out.get(), n, {}, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), expected)); });
  }
}

TEST(ScanByKey, NarrowInitDoesNotNarrowTheSum) {
  const auto keys = input<int>({1, 1, 1, 2, 2});
  const auto items = input(std::vector<float>(5, 0.5F));
  const auto out = output<float>(5);
  run(DEVICE_CALL(DeviceScan::ExclusiveScanByKey(temp, temp_bytes, keys.get(), items.get(),
                                                 out.get(), hipcub::Sum{}, 0, 5, {}, stream)),
      [&] { EXPECT_EQ(out.read(), (std::vector<float>{0, 0.5, 1, 0, 0.5})); });
}

// Only the values, the operator and the initial value decide whether the bits repeat.
template <class Guarantee, class... Arguments>
constexpr bool kIsExact = Guarantee::template of<Arguments...>() == hipcub::detail::kGpuToGpu;

using hipcub::detail::ExclusiveScanByKeyGuarantee;
using hipcub::detail::InclusiveScanByKeyGuarantee;
using hipcub::detail::SumByKeyGuarantee;
static_assert(kIsExact<SumByKeyGuarantee, float*, int*, float*, int, hipcub::Equality>);
static_assert(!kIsExact<SumByKeyGuarantee, int*, float*, int*, int>);
static_assert(kIsExact<InclusiveScanByKeyGuarantee, float*, int*, int*, hipcub::Sum, int>);
static_assert(!kIsExact<InclusiveScanByKeyGuarantee, int*, int*, int*, std::plus<float>, int>);
static_assert(kIsExact<ExclusiveScanByKeyGuarantee, float*, int*, int*, hipcub::Sum, int, int>);
static_assert(!kIsExact<ExclusiveScanByKeyGuarantee, int*, int*, int*, hipcub::Sum, float, int>);

TEST(ScanByKey, NegativeCountIsRefused) {
  const auto data = output<uint32_t>(1);
  expect_refused(inclusive(data.get(), data.get(), data.get(), -1));
  expect_refused(exclusive(data.get(), data.get(), data.get(), -1));
}

}  // namespace
}  // namespace test
