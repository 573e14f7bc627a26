// More than 2^32 items. They are generated and checked on the device, so most need no memory.

#include <cstdint>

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

struct Triple {
  HIPCUB_DEVICE int64_t operator()(int64_t item) const { return 3 * item; }
};

TEST_F(LargeCounts, TransformAndBulk) {
  expect_line(3, 0, [](auto out) -> Call {
    return [=](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceTransform::Transform(temp, bytes, Indices(0), out, kItems, Triple{},
                                                stream);
    };
  });
  expect_line(0, 7, [](auto out) -> Call {
    return [=](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceReplace::ReplaceIf(temp, bytes, out, Indices(1), kItems,
                                              hipcub::CastOp<bool>{}, int64_t{7}, stream);
    };
  });
}

struct IsPastFour {
  HIPCUB_DEVICE bool operator()(int64_t item) const { return item > 4; }
};

TEST_F(LargeCounts, Select) {
  const auto count = output<int64_t>(1);
  expect_line(1, 5, [&](auto out) -> Call {
    return [&, out](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceSelect::If(temp, bytes, Indices(0), out, count.get(), kItems + 5,
                                      IsPastFour{}, stream);
    };
  });
  EXPECT_EQ(count.read()[0], kItems);
}

TEST_F(LargeCounts, Merge) {
  expect_line(1, 0, [](auto out) -> Call {
    return [=](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceMerge::MergeKeys(temp, bytes, Indices(1000), kItems - 1000, Indices(0),
                                            1000, out, {}, stream);
    };
  });
}

// A run of one item, a run of 2^32 and a run of the rest.
struct RunOf {
  HIPCUB_HOST_DEVICE int operator()(int64_t index) const { return int((index + k32 - 1) / k32); }
};

TEST_F(LargeCounts, RunLengths) {
  using Encoder = hipcub::DeviceRunLengthEncode;
  const hipcub::TransformInputIterator<int, RunOf, Indices> items(Indices(0), {});
  const auto firsts = output<int64_t>(3);
  const auto lengths = output<int64_t>(3);
  const auto count = output<int>(1);
  run(DEVICE_CALL(Encoder::Encode(temp, temp_bytes, items, firsts.get(), lengths.get(), count.get(),
                                  kItems, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], 3);
        EXPECT_TRUE(holds(firsts, {0, 1, 2}));
        EXPECT_TRUE(holds(lengths, {1, k32, kItems - k32 - 1}));
      });
  run(DEVICE_CALL(Encoder::NonTrivialRuns(temp, temp_bytes, items, firsts.get(), lengths.get(),
                                          count.get(), kItems, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], 2);
        EXPECT_TRUE(holds(firsts, {1, k32 + 1}));
        EXPECT_TRUE(holds(lengths, {k32, kItems - k32 - 1}));
      });
}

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

// Has the items 0, 1, ..., 255, 0, ... as bytes in memory, and room for as many again.
class LargeBuffers : public LargeCounts {
 protected:
  void SetUp() override {
    LargeCounts::SetUp();
    if (IsSkipped()) return;
    if (hipMalloc(&keys, 2 * kItems) != hipSuccess) GTEST_SKIP() << "needs 9 GB of device memory";
    sorted = keys + kItems;
    fill_with_low_bytes<<<1024, 256>>>(keys);
  }

  void TearDown() override { check(hipFree(keys)); }

  // Runs the call, and compares item i of its output with `expected(i)`.
  template <class Expected>
  void expect_output(const Call& call, Expected expected) {
    const auto errors = in_out<unsigned>({0});
    run(call, [&] {
      compare_bytes<<<1024, 256>>>(sorted, expected, errors.get());
      EXPECT_EQ(errors.read()[0], 0U);
      check(hipMemset(sorted, 0, kItems));
      check(hipDeviceSynchronize());
    });
  }

  uint8_t* keys = nullptr;
  uint8_t* sorted = nullptr;
};

TEST_F(LargeBuffers, RadixSortAndHistogram) {
  expect_output(DEVICE_CALL(hipcub::DeviceRadixSort::SortKeys(temp, temp_bytes, keys, sorted,
                                                              kItems, 0, 8, stream)),
                SortedLowBytes{kItems});

  const auto counts = output<int64_t>(2);
  run(even_call(keys, kItems, counts, 0, 256), [&] {
    EXPECT_EQ(counts.read(), (std::vector{kItems / 256 * 128 + kItems % 256, kItems / 256 * 128}));
  });
}

struct Less {
  HIPCUB_DEVICE bool operator()(uint8_t a, uint8_t b) const { return a < b; }
};

TEST_F(LargeBuffers, MergeSort) {
  expect_output(DEVICE_CALL(hipcub::DeviceMergeSort::SortKeysCopy(temp, temp_bytes, keys, sorted,
                                                                  kItems, Less{}, stream)),
                SortedLowBytes{kItems});
}

TEST_F(LargeBuffers, SegmentedSort) {
  constexpr int64_t kLength = 1 << 14;
  constexpr int kSegments = kItems / kLength + 1;
  const auto offsets = input(generate<int64_t>(
      kSegments + 1, [](int64_t i) { return hipcub::Min{}(i * kLength, kItems); }));
  expect_output(DEVICE_CALL(hipcub::DeviceSegmentedSort::SortKeys(temp, temp_bytes, keys, sorted,
                                                                  kItems, kSegments, offsets.get(),
                                                                  offsets.get() + 1, stream)),
                SortedLowBytes{kLength});
}

TEST_F(LargeBuffers, MemcpyOfOneBuffer) {
  const auto from = input<uint8_t*>({keys});
  const auto to = input<uint8_t*>({sorted});
  const auto size = input<uint64_t>({kItems});
  expect_output(DEVICE_CALL(hipcub::DeviceMemcpy::Batched(temp, temp_bytes, from.get(), to.get(),
                                                          size.get(), 1, stream)),
                hipcub::CastOp<int64_t>{});
}

// The first five indices are rejected, and end up last in reverse.
struct RejectedLast {
  HIPCUB_DEVICE int64_t operator()(int64_t i) const {
    return i < kItems - 5 ? i + 5 : kItems - 1 - i;
  }
};

TEST_F(LargeBuffers, Partition) {
  const auto count = output<int64_t>(1);
  expect_output(DEVICE_CALL(hipcub::DevicePartition::If(temp, temp_bytes, Indices(0), sorted,
                                                        count.get(), kItems, IsPastFour{}, stream)),
                RejectedLast{});
  EXPECT_EQ(count.read()[0], kItems - 5);
}

TEST_F(LargeCounts, SegmentedMaxOfManySegments) {
  constexpr int kSegments = 1 << 24;
  const auto out = output<int>(kSegments);
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Max(temp, temp_bytes, Indices(-k32), out.get(),
                                                     kSegments, Indices(k32), Indices(k32 + 1),
                                                     stream)),
      [&] {
        EXPECT_TRUE(equal(out.read(), generate<int>(kSegments, [](size_t i) { return int(i); })));
      });
}

}  // namespace
}  // namespace test
