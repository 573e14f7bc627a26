// The passes of the single-pass kernel, in each shape of tile and at any alignment.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_run_length_encode.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_select.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/util_type.hpp"
#include "test/support/data.hpp"
#include "test/support/iterators.hpp"
#include "test/support/outputs.hpp"
#include "test/support/reference.hpp"

namespace test {
namespace {

// Calls `test(size, variant)` for inputs that end at and near the edge of a tile, and anywhere. The
// first is long enough for the largest tiles and for groups in the look-back, and the second for
// tiles of several rows. `Bytes` is what the call reads for each item.
template <size_t Bytes, class Test>
void for_each_size(Test test) {
  constexpr int kTiles = 32768;
  constexpr int kLong =
      330 * hipcub::detail::tuning::single_pass::kTileBytes / Bytes / kTiles * kTiles;
  int variant = 0;
  for (const int size : {kLong - 1, kLong / 3, 2 * kTiles, kTiles + 17, 3 * kTiles + 4097,
                         int(random_between(2, 4 * kTiles)), 1, 0, 2, 17, 512, 5000}) {
    SCOPED_TRACE(testing::Message() << size << " items");
    test(size, variant++ % 6);
  }
}

// Items in a buffer that may start at any address.
template <class T>
class Array {
 public:
  Array(const std::vector<T>& items, bool aligned, RawBuffer::Access access)
      : skipped_(aligned ? 0 : random_between(1, 15), T(1)),
        buffer_(after_skipped(items).data(), (skipped_.size() + items.size()) * sizeof(T), access) {
  }

  T* get() const { return buffer_.get() + skipped_.size(); }

  // It starts with `expected`, and nothing else was written.
  testing::AssertionResult holds(const std::vector<T>& expected) const {
    return test::holds(buffer_, after_skipped(expected));
  }

 private:
  std::vector<T> after_skipped(std::vector<T> items) const {
    items.insert(items.begin(), skipped_.begin(), skipped_.end());
    return items;
  }

  std::vector<T> skipped_;
  Buffer<T> buffer_;
};

template <class T>
Array<T> input_array(const std::vector<T>& items, int variant) {
  return {items, variant % 2 == 0, RawBuffer::Access::kReadOnly};
}

template <class T>
Array<T> in_out_array(const std::vector<T>& items, int variant) {
  return {items, variant % 3 == 0, RawBuffer::Access::kWritable};
}

template <class T>
Array<T> output_array(size_t size, int variant) {
  return in_out_array(std::vector<T>(size, T(90)), variant);
}

// How many of 256 a variant selects.
int share(int variant) { return std::vector<int>{128, 256, 3, 250, 0, 128}[variant]; }

template <class T>
std::vector<T> runs_for(int size, int variant) {
  return random_runs<T>(size, std::vector<int>{7, 1, 200, 2, INT32_MAX, 50000}[variant]);
}

struct Runs {
  std::vector<int> offsets;
  std::vector<int> lengths;

  template <class Key>
  explicit Runs(const std::vector<Key>& keys) {
    for (int i = 0; i < int(keys.size()); ++i) {
      if (i == 0 || !(keys[i - 1] == keys[i])) {
        offsets.push_back(i);
        lengths.push_back(0);
      }
      ++lengths.back();
    }
  }

  int count() const { return int(offsets.size()); }

  template <class Key>
  std::vector<Key> last(const std::vector<Key>& keys) const {
    return generate<Key>(count(), [&](size_t i) { return keys[offsets[i] + lengths[i] - 1]; });
  }

  template <class Accumulator, class T, class Op>
  std::vector<Accumulator> reduce(const std::vector<T>& values, Op op) const {
    return generate<Accumulator>(count(), [&](size_t i) {
      const auto first = values.begin() + offsets[i];
      return std::accumulate(first + 1, first + lengths[i], Accumulator(*first), op);
    });
  }
};

// Writes items one after the other as digits of base 3, so it does not commute even for narrow
// ones. The lower half of a word is the number, and the upper the power of 3 that it spans, less 3.
struct Concatenate {
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t first, uint64_t second) const {
    const uint32_t factor = uint32_t(second >> 32) + 3;
    const uint32_t product = (uint32_t(first >> 32) + 3) * factor;
    return uint64_t{product - 3} << 32 | (uint32_t(first) * factor + uint32_t(second));
  }
};

TEST(SinglePassScan, SumsBytesApartAndInPlace) {
  for_each_size<1>([](int size, int variant) {
    const auto items = random_bits<uint8_t>(size);
    const auto in = in_out_array(items, variant + 1);
    const auto apart = output_array<uint8_t>(size, variant);
    const auto& out = variant < 4 ? apart : in;
    const auto sums = reference::inclusive_scan(items, std::plus<uint8_t>());
    run(COUNTED_CALL(size, hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, in.get(), out.get(),
                                                            size, stream)),
        [&] { EXPECT_TRUE(out.holds(sums)); });
  });
}

TEST(SinglePassScan, AddsSignedBytesAsIntsFromAFutureValue) {
  for_each_size<1>([](int size, int variant) {
    const auto items = random_bits<int8_t>(size);
    const auto in = input_array(items, variant);
    const auto init = input<int>({1000});
    const auto out = output_array<int>(size, variant);
    const auto sums =
        reference::exclusive_scan(reference::converted<int>(items), std::plus<>(), 1000);
    run(COUNTED_CALL(size, hipcub::DeviceScan::ExclusiveScan(
                               temp, temp_bytes, in.get(), out.get(), hipcub::Sum{},
                               hipcub::FutureValue<int>(init.get()), size, stream)),
        [&] { EXPECT_TRUE(out.holds(sums)); });
  });
}

TEST(SinglePassScan, KeepsTheOrderAfterAnInitialValue) {
  for_each_size<2>([](int size, int variant) {
    const auto items = random_bits<uint16_t>(size);
    const auto in = input_array(items, variant);
    const auto out = output_array<uint64_t>(size, variant);
    auto results = reference::converted<uint64_t>(items);
    if (size > 0) results[0] = Concatenate{}(77, results[0]);
    results = reference::inclusive_scan(results, Concatenate{});
    run(DEVICE_CALL(hipcub::DeviceScan::InclusiveScanInit(
            temp, temp_bytes, in.get(), out.get(), Concatenate{}, uint64_t{77}, size, stream)),
        [&] { EXPECT_TRUE(out.holds(results)); });
  });
}

TEST(SinglePassScan, ScansByKeyOverItsKeys) {
  for_each_size<12>([](int size, int variant) {
    const auto keys = runs_for<uint64_t>(size, variant);
    const auto values = random_bits<uint32_t>(size);
    const auto data = in_out_array(keys, variant);
    const auto in = input(values);
    const auto results = reference::scan_by_key(
        keys, reference::converted<uint64_t>(values), std::equal_to<>(),
        [](const auto& run) { return reference::exclusive_scan(run, Concatenate{}, uint64_t{5}); });
    run(COUNTED_CALL(size,
                     hipcub::DeviceScan::ExclusiveScanByKey(
                         temp, temp_bytes, data.get(), CheckedIterator<uint32_t>(in), data.get(),
                         Concatenate{}, uint64_t{5}, size, hipcub::Equality{}, stream)),
        [&] { EXPECT_TRUE(data.holds(results)); });
  });
}

TEST(SinglePassScan, StorageForManyItemsServesFewer) {
  const auto bytes_for = [](int size) {
    uint8_t* const none = nullptr;
    return storage_bytes(
        DEVICE_CALL(hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, none, none, size, stream)));
  };
  for (int size = 1024; size < 20 << 20; size += 4096) {
    ASSERT_LE(bytes_for(size), bytes_for(size + 4096)) << size;
  }
}

// The emulator stops at a read beyond an allocation, which a buffer's guard zone would let pass.
TEST(SinglePassScan, ReadsNothingBeyondItsInput) {
  for (const int skip : {0, 1, 15}) {
    const int size = 65536 + 16 - skip / 2;
    uint8_t* ones = nullptr;
    check(hipMalloc(&ones, skip + size));
    check(hipMemset(ones, 1, skip + size));
    check(hipDeviceSynchronize());
    const auto out = output<uint8_t>(size);
    const auto sums = generate<uint8_t>(size, [](size_t i) { return uint8_t(i + 1); });
    run(COUNTED_CALL(size, hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, ones + skip,
                                                            out.get(), size, stream)),
        [&] { EXPECT_TRUE(holds(out, sums)); });
    check(hipFree(ones));
  }
}

struct LowByteIsBelow {
  int limit;
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return (item & 255) < limit; }
};

TEST(SinglePassSelect, SelectsBytesInPlace) {
  for_each_size<1>([](int size, int variant) {
    const auto items = random_bits<uint8_t>(size);
    const LowByteIsBelow keep{share(variant)};
    const auto data = in_out_array(items, variant);
    const auto count = output<int>(1);
    const auto kept = reference::kept(items, [&](size_t i) { return keep(items[i]); });
    run(COUNTED_CALL(size, hipcub::DeviceSelect::If(temp, temp_bytes, data.get(), count.get(), size,
                                                    keep, stream)),
        [&] {
          EXPECT_TRUE(data.holds(kept));
          EXPECT_EQ(count.read()[0], int(kept.size()));
        });
  });
}

TEST(SinglePassSelect, TakesAnyNonZeroByteAsAFlag) {
  for_each_size<3>([](int size, int variant) {
    const auto items = random_bits<int16_t>(size);
    const auto flags = generate<int8_t>(size, [&](size_t) {
      return int8_t(random_between(0, 255) < share(variant) ? random_between(1, 255) : 0);
    });
    const auto in = input_array(items, variant);
    const auto flags_in = input_array(flags, variant / 2);
    const auto out = output_array<int16_t>(size, variant);
    const auto count = output<int>(1);
    const auto kept = reference::kept(items, [&](size_t i) { return flags[i] != 0; });
    run(DEVICE_CALL(hipcub::DeviceSelect::Flagged(temp, temp_bytes, in.get(), flags_in.get(),
                                                  out.get(), count.get(), size, stream)),
        [&] {
          EXPECT_TRUE(out.holds(kept));
          EXPECT_EQ(count.read()[0], int(kept.size()));
        });
  });
}

struct CountsItsCalls {
  unsigned* calls;
  HIPCUB_DEVICE bool operator()(int flag) const {
    atomicAdd(calls, 1U);
    return flag < 0;
  }
};

TEST(SinglePassSelect, AsksOnceAboutEachFlag) {
  const int size = 65536 + 5;
  const auto items = random_bits<uint8_t>(size);
  const auto flags = random_bits<int>(size);
  const auto in = input(items);
  const auto flags_in = input_array(flags, 1);
  const auto out = output<uint8_t>(size);
  const auto count = output<int>(1);
  const auto calls = in_out<unsigned>({0});
  run(DEVICE_CALL(hipcub::DeviceSelect::FlaggedIf(temp, temp_bytes, in.get(), flags_in.get(),
                                                  out.get(), count.get(), size,
                                                  CountsItsCalls{calls.get()}, stream)),
      [&] {
        EXPECT_TRUE(holds(out, reference::kept(items, [&](size_t i) { return flags[i] < 0; })));
        EXPECT_EQ(calls.read()[0], unsigned(size));
      });
}

TEST(SinglePassSelect, KeepsTheFirstOfEachRun) {
  for_each_size<1>([](int size, int variant) {
    const auto items = runs_for<int8_t>(size, variant);
    const auto in = input_array(items, variant);
    const auto out = output_array<int8_t>(size, variant);
    const auto count = output<int>(1);
    const auto kept =
        reference::kept(items, [&](size_t i) { return i == 0 || items[i - 1] != items[i]; });
    run(COUNTED_CALL(size, hipcub::DeviceSelect::Unique(temp, temp_bytes, in.get(), out.get(),
                                                        count.get(), size, stream)),
        [&] {
          EXPECT_TRUE(out.holds(kept));
          EXPECT_EQ(count.read()[0], int(kept.size()));
        });
    const auto data = in_out_array(items, variant);
    run(DEVICE_CALL(
            hipcub::DeviceSelect::Unique(temp, temp_bytes, data.get(), count.get(), size, stream)),
        [&] { EXPECT_TRUE(data.holds(kept)); });
  });
}

TEST(SinglePassSelect, PartitionsWithTheRejectedInReverse) {
  for_each_size<1>([](int size, int variant) {
    const auto items = random_bits<uint8_t>(size);
    const LowByteIsBelow keep{share(variant)};
    const auto in = input_array(items, variant);
    const auto out = output_array<uint8_t>(size, variant);
    const auto count = output<int>(1);
    auto parts = items;
    const auto rejected = std::stable_partition(parts.begin(), parts.end(), keep);
    std::reverse(rejected, parts.end());
    run(COUNTED_CALL(size, hipcub::DevicePartition::If(temp, temp_bytes, in.get(), out.get(),
                                                       count.get(), size, keep, stream)),
        [&] {
          EXPECT_TRUE(out.holds(parts));
          EXPECT_EQ(count.read()[0], rejected - parts.begin());
        });
  });
}

TEST(SinglePassSelect, PartitionsThreeWays) {
  for_each_size<4>([](int size, int variant) {
    const auto items = random_bits<int>(size);
    const LowByteIsBelow first{share(variant) / 2};
    const LowByteIsBelow second{share(variant)};
    const auto part = [&](int which) {
      return reference::kept(items, [&](size_t i) {
        return (first(items[i]) ? 0 : second(items[i]) ? 1 : 2) == which;
      });
    };
    const std::vector<int> parts[] = {part(0), part(1), part(2)};
    const auto in = input_array(items, variant);
    const auto firsts = output_array<int>(size, variant);
    const auto seconds = output_array<int>(size, variant + 1);
    const auto rest = output<int>(parts[2].size());
    const auto counts = output<int>(2);
    run(COUNTED_CALL(size, hipcub::DevicePartition::If(temp, temp_bytes, in.get(), firsts.get(),
                                                       seconds.get(), CheckedIterator<int>(rest),
                                                       counts.get(), size, first, second, stream)),
        [&] {
          EXPECT_TRUE(firsts.holds(parts[0]));
          EXPECT_TRUE(seconds.holds(parts[1]));
          EXPECT_TRUE(holds(rest, parts[2]));
          EXPECT_TRUE(holds(counts, {int(parts[0].size()), int(parts[1].size())}));
        });
  });
}

// Items of three bytes lie across the words and vectors in which a tile moves.
struct Colour {
  uint8_t channels[3];

  Colour() = default;
  HIPCUB_HOST_DEVICE explicit Colour(uint32_t bits)
      : channels{uint8_t(bits), uint8_t(bits >> 8), uint8_t(bits >> 16)} {}
  bool operator==(const Colour& other) const {
    return std::equal(channels, channels + 3, other.channels);
  }
};

TEST(SinglePassSelect, KeepsTheValueOfEachRunsFirstKey) {
  for_each_size<8>([](int size, int variant) {
    const auto keys = runs_for<int>(size, variant);
    const auto values = reference::converted<Colour>(random_bits<uint32_t>(size));
    const auto is_first = [&](size_t i) { return i == 0 || keys[i - 1] != keys[i]; };
    const auto kept_keys = reference::kept(keys, is_first);
    const auto kept_values = reference::kept(values, is_first);
    const auto keys_in = input_array(keys, variant);
    const auto values_in = input_array(values, variant / 2);
    const auto keys_out = output_array<int>(size, variant);
    const auto values_out = output_array<Colour>(size, variant + 1);
    const auto count = output<int>(1);
    run(COUNTED_CALL(size, hipcub::DeviceSelect::UniqueByKey(
                               temp, temp_bytes, keys_in.get(), values_in.get(), keys_out.get(),
                               values_out.get(), count.get(), size, stream)),
        [&] {
          EXPECT_TRUE(keys_out.holds(kept_keys));
          EXPECT_TRUE(values_out.holds(kept_values));
          EXPECT_EQ(count.read()[0], int(kept_keys.size()));
        });
  });
}

TEST(SinglePassRuns, EncodesBytes) {
  for_each_size<1>([](int size, int variant) {
    const auto keys = runs_for<uint8_t>(size, variant);
    const Runs runs(keys);
    const auto in = input_array(keys, variant);
    const auto unique = output<uint8_t>(runs.count());
    const auto lengths = output<int>(runs.count());
    const auto count = output<int>(1);
    run(COUNTED_CALL(
            size, hipcub::DeviceRunLengthEncode::Encode(temp, temp_bytes, in.get(), unique.get(),
                                                        lengths.get(), count.get(), size, stream)),
        [&] {
          EXPECT_TRUE(holds(unique, runs.last(keys)));
          EXPECT_TRUE(holds(lengths, runs.lengths));
          EXPECT_EQ(count.read()[0], runs.count());
        });
  });
}

TEST(SinglePassRuns, EncodesFloatsByValueAndKeepsTheLast) {
  for_each_size<4>([](int size, int variant) {
    auto keys = runs_for<float>(size, variant);
    for (float& key : keys) {
      if (int(key) % 2 == 0) key = random_between(0, 1) == 0 ? 0.0F : -0.0F;
    }
    if (variant % 2 == 1) sprinkle(keys, {NAN}, 1000);
    const Runs runs(keys);
    const auto in = input_array(keys, variant);
    const auto unique = output<uint32_t>(runs.count());
    const auto lengths = output<int>(runs.count());
    const auto count = output<int>(1);
    const auto last = runs.last(keys);
    const auto bits = generate<uint32_t>(
        last.size(), [&](size_t i) { return hipcub::detail::bit_cast<uint32_t>(last[i]); });
    run(DEVICE_CALL(hipcub::DeviceRunLengthEncode::Encode(
            temp, temp_bytes, in.get(), static_cast<float*>(unique.data()),
            CheckedIterator<int>(lengths), count.get(), int64_t{size}, stream)),
        [&] {
          EXPECT_TRUE(holds(unique, bits));
          EXPECT_TRUE(holds(lengths, runs.lengths));
          EXPECT_EQ(count.read()[0], runs.count());
        });
  });
}

TEST(SinglePassRuns, FindsNonTrivialRuns) {
  for_each_size<2>([](int size, int variant) {
    const auto keys = runs_for<int16_t>(size, variant);
    const Runs runs(keys);
    const auto is_long = [&](size_t i) { return runs.lengths[i] > 1; };
    const auto long_offsets = reference::kept(runs.offsets, is_long);
    const auto in = input_array(keys, variant);
    const auto offsets = output<int>(runs.count());
    const auto lengths = output<int>(runs.count());
    const auto count = output<int>(1);
    run(DEVICE_CALL(hipcub::DeviceRunLengthEncode::NonTrivialRuns(
            temp, temp_bytes, in.get(), offsets.get(), lengths.get(), count.get(), size, stream)),
        [&] {
          EXPECT_TRUE(holds(offsets, long_offsets));
          EXPECT_TRUE(holds(lengths, reference::kept(runs.lengths, is_long)));
          EXPECT_EQ(count.read()[0], int(long_offsets.size()));
        });
  });
}

template <class Key, class Value, class Accumulator, class Aggregate, class Op>
void expect_reduced_by_key(Op op) {
  for_each_size<sizeof(Key) + sizeof(Value)>([&](int size, int variant) {
    const auto keys = runs_for<Key>(size, variant);
    const auto values = random_bits<Value>(size);
    const Runs runs(keys);
    const auto keys_in = input_array(keys, variant);
    const auto values_in = input_array(values, variant / 2);
    const auto unique = output<Key>(runs.count());
    const auto aggregates = output<Aggregate>(runs.count());
    const auto count = output<int>(1);
    const auto expected = reference::converted<Aggregate>(runs.reduce<Accumulator>(values, op));
    run(COUNTED_CALL(size, hipcub::DeviceReduce::ReduceByKey(
                               temp, temp_bytes, keys_in.get(), unique.get(), values_in.get(),
                               aggregates.get(), count.get(), op, size, stream)),
        [&] {
          EXPECT_TRUE(holds(unique, runs.last(keys)));
          EXPECT_TRUE(holds(aggregates, expected));
          EXPECT_EQ(count.read()[0], runs.count());
        });
  });
}

TEST(SinglePassRuns, SumsBytesByKey) {
  expect_reduced_by_key<uint8_t, uint8_t, int, uint8_t>(hipcub::Sum{});
}

TEST(SinglePassRuns, ReducesInOrderAndConvertsLast) {
  expect_reduced_by_key<int16_t, uint8_t, uint64_t, uint32_t>(Concatenate{});
}

__global__ void fill_with_low_bytes(uint8_t* bytes, int64_t size) {
  const int64_t threads = int64_t{gridDim.x} * blockDim.x;
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += threads) bytes[i] = i;
}

// Has the items 0, 1, ..., 255, 0, ..., and an output of that size.
class ManyBytes : public testing::Test {
 protected:
  static constexpr int64_t kItems = (int64_t{1} << 32) + (1 << 25) + 3;

  void SetUp() override {
    if (is_emulated()) GTEST_SKIP() << "2^32 items would take minutes on the emulator";
    if (hipMalloc(&in, 2 * kItems) != hipSuccess) GTEST_SKIP() << "needs 9 GB of device memory";
    out = in + kItems;
    fill_with_low_bytes<<<1024, 256>>>(in, kItems);
    check(hipMemset(out, 0, kItems));
    check(hipDeviceSynchronize());
  }

  void TearDown() override { check(hipFree(in)); }

  // The four items of the output before `end`, which are then cleared.
  std::vector<uint8_t> take_before(int64_t end) const {
    std::vector<uint8_t> items(4);
    check(hipMemcpy(items.data(), out + end - 4, 4, hipMemcpyDeviceToHost));
    check(hipMemset(out + end - 4, 0, 4));
    return items;
  }

  uint8_t* in = nullptr;
  uint8_t* out = nullptr;
};

TEST_F(ManyBytes, AreSelected) {
  const auto count = output<int64_t>(1);
  constexpr int64_t kSelected = kItems - kItems / 256;
  run(DEVICE_CALL(hipcub::DeviceSelect::If(temp, temp_bytes, in, out, count.get(), kItems,
                                           LowByteIsBelow{255}, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], kSelected);
        EXPECT_EQ(take_before(kSelected), (std::vector<uint8_t>{254, 0, 1, 2}));
      });
}

TEST_F(ManyBytes, AreEncodedAsOneRunOrAsMany) {
  const auto lengths = output<int64_t>(1);
  const auto unique = output<uint8_t>(1);
  const auto count = output<int64_t>(1);
  run(DEVICE_CALL(hipcub::DeviceRunLengthEncode::Encode(
          temp, temp_bytes, out, unique.get(), lengths.get(), count.get(), kItems, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], 1);
        EXPECT_EQ(lengths.read()[0], kItems);
      });
  run(DEVICE_CALL(hipcub::DeviceRunLengthEncode::Encode(temp, temp_bytes, in, out,
                                                        hipcub::DiscardOutputIterator<>(),
                                                        count.get(), kItems, stream)),
      [&] {
        EXPECT_EQ(count.read()[0], kItems);
        EXPECT_EQ(take_before(kItems), (std::vector<uint8_t>{255, 0, 1, 2}));
      });
}

}  // namespace
}  // namespace test
