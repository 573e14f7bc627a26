// More than 2^32 items for the calls that need them in memory. They are checked on the device.

#include <cstdint>
#include <vector>

#include "test/device/large_counts.hpp"

namespace test {
namespace {

__global__ void fill_with_low_bytes(uint8_t* bytes) {
  const int64_t threads = int64_t{gridDim.x} * blockDim.x;
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < kItems; i += threads) bytes[i] = i;
}

template <class Expected>
__global__ void compare_bytes(const uint8_t* bytes, Expected expected, unsigned* errors) {
  const int64_t threads = int64_t{gridDim.x} * blockDim.x;
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < kItems; i += threads) {
    if (bytes[i] != uint8_t(expected(i))) *errors = 1;
  }
}

// The low bytes, sorted within each segment of `length`. In a segment of n items byte b occurs n /
// 256 times, and once more if it is below n % 256.
struct SortedLowBytes {
  int64_t length;

  HIPCUB_DEVICE int64_t operator()(int64_t index) const {
    const int64_t i = index % length;
    const int64_t n = hipcub::Min{}(length, kItems - (index - i));
    return i < n % 256 * (n / 256 + 1) ? i / (n / 256 + 1) : (i - n % 256) / (n / 256);
  }
};

// Has the items 0, 1, ..., 255, 0, ... as bytes in memory, and two outputs of that size.
class LargeBuffers : public LargeCounts {
 protected:
  void SetUp() override {
    LargeCounts::SetUp();
    if (IsSkipped()) return;
    if (hipMalloc(&in, 3 * kItems) != hipSuccess) GTEST_SKIP() << "needs 13 GB of device memory";
    out = in + kItems;
    values_out = out + kItems;
    fill_with_low_bytes<<<1024, 256>>>(in);
  }

  void TearDown() override { check(hipFree(in)); }

  // Runs the call, and compares item i of each of the outputs with `expected(i)`.
  template <class Expected>
  static void expect_outputs(const std::vector<uint8_t*>& outputs, Expected expected,
                             const Call& call) {
    const auto errors = in_out<unsigned>({0});
    run(call, [&] {
      for (uint8_t* const bytes : outputs) {
        compare_bytes<<<1024, 256>>>(bytes, expected, errors.get());
        EXPECT_EQ(errors.read()[0], 0U);
        check(hipMemset(bytes, 0, kItems));
      }
      check(hipDeviceSynchronize());
    });
  }

  uint8_t* in = nullptr;
  uint8_t* out = nullptr;
  uint8_t* values_out = nullptr;
};

TEST_F(LargeBuffers, Histogram) {
  const auto counts = output<int64_t>(2);
  run(even_call(in, kItems, counts, 0, 256), [&] {
    EXPECT_EQ(counts.read(), (std::vector{kItems / 256 * 128 + kItems % 256, kItems / 256 * 128}));
  });
}

TEST_F(LargeBuffers, RadixSortKeys) {
  expect_outputs({out}, SortedLowBytes{kItems},
                 DEVICE_CALL(hipcub::DeviceRadixSort::SortKeys(temp, temp_bytes, in, out, kItems, 0,
                                                               8, stream)));
}

TEST_F(LargeBuffers, RadixSortPairsWithADecomposer) {
  expect_outputs(
      {out, values_out}, SortedLowBytes{kItems},
      DEVICE_CALL(hipcub::DeviceRadixSort::SortPairs(
          temp, temp_bytes, reinterpret_cast<Boxed<uint8_t>*>(in),
          reinterpret_cast<Boxed<uint8_t>*>(out), in, values_out, kItems, Unbox{}, stream)));
}

TEST_F(LargeBuffers, MergeSortPairs) {
  expect_outputs({out, values_out}, SortedLowBytes{kItems},
                 DEVICE_CALL(hipcub::DeviceMergeSort::SortPairsCopy(
                     temp, temp_bytes, in, in, out, values_out, kItems, Less{}, stream)));
}

TEST_F(LargeBuffers, SegmentedSortPairs) {
  constexpr int64_t kLength = 1 << 14;
  constexpr int kSegments = kItems / kLength + 1;
  const auto offsets = input(generate<int64_t>(
      kSegments + 1, [](int64_t i) { return hipcub::Min{}(i * kLength, kItems); }));
  expect_outputs({out, values_out}, SortedLowBytes{kLength},
                 DEVICE_CALL(hipcub::DeviceSegmentedSort::SortPairs(
                     temp, temp_bytes, in, out, in, values_out, kItems, kSegments, offsets.get(),
                     offsets.get() + 1, stream)));
}

// The sum of a low byte and the one before.
struct NeighbourSums {
  HIPCUB_DEVICE int64_t operator()(int64_t index) const { return index == 0 ? 0 : 2 * index - 1; }
};

TEST_F(LargeBuffers, AdjacentDifference) {
  expect_outputs({out}, NeighbourSums{},
                 DEVICE_CALL(hipcub::DeviceAdjacentDifference::SubtractLeftCopy(
                     temp, temp_bytes, in, out, kItems, hipcub::Sum{}, stream)));
}

TEST_F(LargeBuffers, MemcpyOfOneBuffer) {
  const auto from = input<uint8_t*>({in});
  const auto to = input<uint8_t*>({out});
  const auto size = input<uint64_t>({kItems});
  expect_outputs({out}, hipcub::CastOp<int64_t>{},
                 DEVICE_CALL(hipcub::DeviceMemcpy::Batched(temp, temp_bytes, from.get(), to.get(),
                                                           size.get(), 1, stream)));
}

TEST_F(LargeBuffers, CopyOfOneRange) {
  const auto from = input<uint8_t*>({in});
  const auto to = input<uint8_t*>({out});
  const auto size = input<int64_t>({kItems});
  expect_outputs({out}, hipcub::CastOp<int64_t>{},
                 DEVICE_CALL(hipcub::DeviceCopy::Batched(temp, temp_bytes, from.get(), to.get(),
                                                         size.get(), 1, stream)));
}

struct CopyToSamePlace {
  const uint8_t* in;
  uint8_t* out;

  HIPCUB_DEVICE void operator()(const uint8_t& item) const { out[&item - in] = item; }
};

TEST_F(LargeBuffers, ForEachGetsTheItemsThemselves) {
  expect_outputs({out}, hipcub::CastOp<int64_t>{},
                 DEVICE_CALL(hipcub::DeviceFor::ForEach(temp, temp_bytes, in, in + kItems,
                                                        CopyToSamePlace{in, out}, stream)));
}

// The first five indices are rejected, and end up last in reverse.
struct RejectedLast {
  HIPCUB_DEVICE int64_t operator()(int64_t i) const {
    return i < kItems - 5 ? i + 5 : kItems - 1 - i;
  }
};

TEST_F(LargeBuffers, PartitionIf) {
  const auto count = output<int64_t>(1);
  expect_outputs({out}, RejectedLast{},
                 DEVICE_CALL(hipcub::DevicePartition::If(temp, temp_bytes, Indices(0), out,
                                                         count.get(), kItems, kFromFive, stream)));
  EXPECT_EQ(count.read()[0], kItems - 5);
}

// The first five indices are selected, and all others follow in reverse.
struct SelectedFirst {
  HIPCUB_DEVICE int64_t operator()(int64_t i) const { return i < 5 ? i : kItems + 4 - i; }
};

TEST_F(LargeBuffers, PartitionFlagged) {
  const hipcub::TransformInputIterator<bool, IsBetween, Indices> flags(Indices(0), {0, 5});
  const auto count = output<int64_t>(1);
  expect_outputs({out}, SelectedFirst{},
                 DEVICE_CALL(hipcub::DevicePartition::Flagged(temp, temp_bytes, in, flags, out,
                                                              count.get(), kItems, stream)));
  EXPECT_EQ(count.read()[0], 5);
}

}  // namespace
}  // namespace test
