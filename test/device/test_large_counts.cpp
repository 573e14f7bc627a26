// More than 2^32 items. They are generated and checked on the device, so most need no memory.

#include <cstdint>
#include <memory>

#include "hipcub/core/indexed_iterator.hpp"
#include "hipcub/hipcub.hpp"
#include "test/support/histogram_check.hpp"

namespace test {
namespace {

constexpr int64_t k32 = int64_t{1} << 32;
constexpr int64_t kItems = k32 + 12345;

using Indices = hipcub::CountingInputIterator<int64_t>;

class LargeCounts : public testing::Test {
 protected:
  void SetUp() override {
    if (is_emulated()) GTEST_SKIP() << "2^32 items would take minutes on the emulator";
  }
};

// An output that compares item i with slope * i + offset, from item 1 on.
struct CheckLine {
  int64_t slope;
  int64_t offset;
  unsigned* errors_and_ends;

  HIPCUB_DEVICE void operator()(int64_t index, int64_t item) const {
    if (index >= kItems || (index > 0 && item != slope * index + offset)) errors_and_ends[0] = 1;
    if (index == kItems - 1) atomicAdd(errors_and_ends + 1, 1U);
  }
};

template <class MakeCall>
void expect_line(int64_t slope, int64_t offset, MakeCall make_call) {
  const auto report = in_out<unsigned>({0, 0});
  run(make_call(
          hipcub::detail::make_indexed_output<int64_t>(CheckLine{slope, offset, report.get()})),
      [&] { EXPECT_EQ(report.read(), (std::vector{0U, 1U})); });
}

TEST_F(LargeCounts, ArgMax) {
  const auto value = output<int64_t>(1);
  const auto index = output<int64_t>(1);
  run(DEVICE_CALL(hipcub::DeviceReduce::ArgMax(temp, temp_bytes, Indices(7), value.get(),
                                               index.get(), kItems, stream)),
      [&] {
        EXPECT_EQ(index.read()[0], kItems - 1);
        EXPECT_EQ(value.read()[0], kItems + 6);
      });
}

TEST_F(LargeCounts, ExclusiveSum) {
  expect_line(3, 0, [](auto out) -> Call {
    return [=](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceScan::ExclusiveSum(
          temp, bytes, hipcub::ConstantInputIterator<int64_t>(3), out, kItems, stream);
    };
  });
}

TEST_F(LargeCounts, AdjacentDifference) {
  expect_line(2, -1, [](auto out) -> Call {
    return [=](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceAdjacentDifference::SubtractLeftCopy(temp, bytes, Indices(0), out,
                                                                kItems, hipcub::Sum{}, stream);
    };
  });
}

TEST_F(LargeCounts, HistogramWithOneWideCounter) {
  const auto counts = output<uint64_t>(1);
  run(even_call(hipcub::ConstantInputIterator<int>(0), k32, counts, 0, 1),
      [&] { EXPECT_EQ(counts.read()[0], uint64_t(k32)); });
}

__global__ void fill_with_low_bytes(uint8_t* bytes) {
  const int64_t threads = int64_t{gridDim.x} * blockDim.x;
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < kItems; i += threads) bytes[i] = i;
}

// Byte b occurs kItems / 256 times, and once more if it is below kItems % 256.
__global__ void check_sorted_low_bytes(const uint8_t* bytes, unsigned* errors) {
  constexpr int64_t kEach = kItems / 256;
  constexpr int64_t kInLongerRuns = kItems % 256 * (kEach + 1);
  const int64_t threads = int64_t{gridDim.x} * blockDim.x;
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < kItems; i += threads) {
    if (bytes[i] != (i < kInLongerRuns ? i / (kEach + 1) : (i - kItems % 256) / kEach)) *errors = 1;
  }
}

TEST_F(LargeCounts, RadixSortAndHistogramOfBytes) {
  uint8_t* keys = nullptr;
  if (hipMalloc(&keys, 2 * kItems) != hipSuccess) GTEST_SKIP() << "needs 9 GB of device memory";
  const std::shared_ptr<uint8_t> owner(keys, [](uint8_t* memory) { check(hipFree(memory)); });
  uint8_t* const sorted = keys + kItems;
  fill_with_low_bytes<<<1024, 256>>>(keys);

  const auto errors = in_out<unsigned>({0});
  run(DEVICE_CALL(
          hipcub::DeviceRadixSort::SortKeys(temp, temp_bytes, keys, sorted, kItems, 0, 8, stream)),
      [&] {
        check_sorted_low_bytes<<<1024, 256>>>(sorted, errors.get());
        EXPECT_EQ(errors.read()[0], 0U);
        check(hipMemset(sorted, 0, kItems));
      });

  const auto counts = output<int64_t>(2);
  run(even_call(keys, kItems, counts, 0, 256), [&] {
    EXPECT_EQ(counts.read(), (std::vector{kItems / 256 * 128 + kItems % 256, kItems / 256 * 128}));
  });
}

}  // namespace
}  // namespace test
