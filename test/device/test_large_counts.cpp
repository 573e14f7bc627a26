// More than 2^32 items that are generated and checked on the device, and so need no memory.

#include <cstdint>
#include <vector>

#include "hipcub_core/types/indexed_iterator.hpp"
#include "test/device/large_counts.hpp"

namespace test {
namespace {

using Constant = hipcub::ConstantInputIterator<int64_t>;
using Discard = hipcub::DiscardOutputIterator<int64_t>;

// CUB 2 counts some calls' items in 32 bits, and we refuse more.
#if defined(CUB_VERSION) && CUB_VERSION < 300000
constexpr bool kHasShortCounts = true;
#else
constexpr bool kHasShortCounts = false;
#endif

void run_unless_refused(const Call& call, const std::function<void()>& verify) {
  kHasShortCounts ? expect_refused(call) : run(call, verify);
}

struct CheckLine {
  int64_t slope;
  int64_t offset;
  int64_t count;
  unsigned* errors_and_ends;

  HIPCUB_DEVICE void operator()(int64_t index, int64_t item) const {
    if (index >= count || (index > 0 && item != slope * index + offset)) errors_and_ends[0] = 1;
    if (index == count - 1) atomicAdd(errors_and_ends + 1, 1U);
  }
};

// An output of `count` items, in which item i must be slope * i + offset from item 1 on.
class Line {
 public:
  Line(int64_t slope, int64_t offset, int64_t count = kItems)
      : check_{slope, offset, count, report_.get()} {}

  CheckLine checker() const { return check_; }
  auto get() const { return hipcub::detail::make_indexed_output<int64_t>(check_); }

  // No item was wrong, and the last was written once.
  void expect_written() const { EXPECT_EQ(report_.read(), (std::vector{0U, 1U})); }

 private:
  Buffer<unsigned> report_ = in_out<unsigned>({0, 0});
  CheckLine check_;
};

void expect_line(const Line& line, const Call& call) {
  run(call, [&] { line.expect_written(); });
}

// For a call that also writes how many items the line has.
void expect_line(const Line& line, const Buffer<int64_t>& count, const Call& call) {
  run(call, [&] {
    line.expect_written();
    EXPECT_EQ(count.read()[0], kItems);
  });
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
  const Line out(3, 0);
  expect_line(out, DEVICE_CALL(hipcub::DeviceScan::ExclusiveSum(temp, temp_bytes, Constant(3),
                                                                out.get(), kItems, stream)));
}

TEST_F(LargeCounts, ScansByKeyOfOneRun) {
  using Scan = hipcub::DeviceScan;
  {
    const Line out(3, 3);
    expect_line(out, DEVICE_CALL(Scan::InclusiveSumByKey(temp, temp_bytes, Constant(1), Constant(3),
                                                         out.get(), kItems, {}, stream)));
  }
  const Line out(3, 7);
  expect_line(out, DEVICE_CALL(Scan::ExclusiveScanByKey(temp, temp_bytes, Constant(1), Constant(3),
                                                        out.get(), hipcub::Sum{}, int64_t{7},
                                                        kItems, {}, stream)));
}

TEST_F(LargeCounts, AdjacentDifference) {
  const Line out(2, -1);
  expect_line(out, DEVICE_CALL(hipcub::DeviceAdjacentDifference::SubtractLeftCopy(
                       temp, temp_bytes, Indices(0), out.get(), kItems, hipcub::Sum{}, stream)));
}

TEST_F(LargeCounts, HistogramWithOneWideCounter) {
  const auto counts = output<uint64_t>(1);
  run(even_call(hipcub::ConstantInputIterator<int>(0), k32, counts, 0, 1),
      [&] { EXPECT_EQ(counts.read()[0], uint64_t(k32)); });
}

struct Triple {
  HIPCUB_DEVICE int64_t operator()(int64_t item) const { return 3 * item; }
};

TEST_F(LargeCounts, Transform) {
  const Line out(3, 0);
  expect_line(out, DEVICE_CALL(hipcub::DeviceTransform::Transform(
                       temp, temp_bytes, Indices(0), out.get(), kItems, Triple{}, stream)));
}

template <class Iterator>
struct RangeAt {
  Iterator items;
  int64_t size;

  HIPCUB_HOST_DEVICE Iterator operator()(int64_t range) const { return items + range * size; }
};

template <class Iterator>
auto ranges_of(Iterator items, int64_t size) {
  return hipcub::detail::IndexedIterator<Iterator, RangeAt<Iterator>>({items, size});
}

// With over 2^24 ranges, a block of our kernel takes several steps to find its first.
TEST_F(LargeCounts, BatchedCopyOfManyRanges) {
  constexpr int64_t kRanges = (1 << 25) + 12345;
  constexpr int64_t kSize = 129;
  const Line out(1, 0, kRanges * kSize);
  expect_line(out, DEVICE_CALL(hipcub::DeviceCopy::Batched(
                       temp, temp_bytes, ranges_of(Indices(0), kSize), ranges_of(out.get(), kSize),
                       Constant(kSize), kRanges, stream)));
}

TEST_F(LargeCounts, FillAndTransformIf) {
  using hipcub::DeviceTransform;
  {
    const Line out(0, 7);
    expect_line(out, DEVICE_CALL(DeviceTransform::Fill(temp, temp_bytes, out.get(), kItems,
                                                       int64_t{7}, stream)));
  }
  const Line out(3, 0);
  expect_line(out, DEVICE_CALL(DeviceTransform::TransformIf(temp, temp_bytes, Indices(0), out.get(),
                                                            kItems, kFromFive, Triple{}, stream)));
}

TEST_F(LargeCounts, FindIf) {
  const auto index = output<int64_t>(1);
  for (const int64_t first : {kItems - 9, kItems}) {
    run(DEVICE_CALL(hipcub::DeviceFind::FindIf(temp, temp_bytes, Indices(0), index.get(),
                                               IsBetween{first, INT64_MAX}, kItems, stream)),
        [&] { EXPECT_EQ(index.read()[0], first); });
  }
}

TEST_F(LargeCounts, SegmentsOfOneSize) {
  constexpr int64_t kSize = 1000;
  const Line sums(kSize * kSize, kSize * (kSize - 1) / 2, kItems / kSize);
  expect_line(sums, DEVICE_CALL(hipcub::DeviceSegmentedReduce::Sum(
                        temp, temp_bytes, Indices(0), sums.get(), kItems / kSize, kSize, stream)));
}

TEST_F(LargeCounts, Replace) {
  const Line out(0, 7);
  expect_line(out,
              DEVICE_CALL(hipcub::DeviceReplace::ReplaceIf(temp, temp_bytes, out.get(), Indices(5),
                                                           kItems, kFromFive, int64_t{7}, stream)));
}

// Passes each index, and the place that it stands for in rows of `kColumns`, to the check.
struct Visit {
  static constexpr int64_t kColumns = 1000;
  CheckLine check;

  HIPCUB_DEVICE void operator()(int64_t index) const { check(index, index); }
  HIPCUB_DEVICE void operator()(int64_t index, int64_t row, int64_t column) const {
    check(index, row * kColumns + column);
  }
};

TEST_F(LargeCounts, ForEach) {
  const Line visits(1, 0);
  expect_line(visits, DEVICE_CALL(hipcub::DeviceFor::ForEachCopyN(
                          temp, temp_bytes, Indices(0), kItems, Visit{visits.checker()}, stream)));
}

TEST_F(LargeCounts, ForEachInExtents) {
  constexpr int64_t kRows = kItems / Visit::kColumns;
  const hipcub::extents<int64_t, kRows, Visit::kColumns> shape;
  const Line visits(1, 0, kRows * Visit::kColumns);
  expect_line(visits, DEVICE_CALL(hipcub::DeviceFor::ForEachInExtents(
                          temp, temp_bytes, shape, Visit{visits.checker()}, stream)));
}

TEST_F(LargeCounts, SelectIf) {
  const Line out(1, 5);
  const auto count = output<int64_t>(1);
  expect_line(out, count,
              DEVICE_CALL(hipcub::DeviceSelect::If(temp, temp_bytes, Indices(0), out.get(),
                                                   count.get(), kItems + 5, kFromFive, stream)));
}

// Only the first flag is 0. One of the others is 0 in its low half.
TEST_F(LargeCounts, SelectFlagged) {
  const Line out(1, 8);
  const auto count = output<int64_t>(1);
  expect_line(
      out, count,
      DEVICE_CALL(hipcub::DeviceSelect::Flagged(temp, temp_bytes, Indices(7), Indices(0), out.get(),
                                                count.get(), kItems + 1, stream)));
}

TEST_F(LargeCounts, SelectFlaggedIf) {
  const Line out(1, 12);
  const auto count = output<int64_t>(1);
  expect_line(out, count,
              DEVICE_CALL(hipcub::DeviceSelect::FlaggedIf(temp, temp_bytes, Indices(7), Indices(0),
                                                          out.get(), count.get(), kItems + 5,
                                                          kFromFive, stream)));
}

struct AtLeastFive {
  HIPCUB_HOST_DEVICE int64_t operator()(int64_t index) const { return index < 5 ? 5 : index; }
};

// A run of six fives, and then 6, 7, 8, ...
auto fives_then_distinct() {
  return hipcub::TransformInputIterator<int64_t, AtLeastFive, Indices>(Indices(0), {});
}

TEST_F(LargeCounts, Unique) {
  const Line out(1, 5);
  const auto count = output<int64_t>(1);
  expect_line(
      out, count,
      DEVICE_CALL(hipcub::DeviceSelect::Unique(temp, temp_bytes, fives_then_distinct(), out.get(),
                                               count.get(), kItems + 5, stream)));
}

TEST_F(LargeCounts, UniqueByKey) {
  const Line values(1, 12);
  const auto count = output<int64_t>(1);
  expect_line(values, count,
              DEVICE_CALL(hipcub::DeviceSelect::UniqueByKey(temp, temp_bytes, fives_then_distinct(),
                                                            Indices(7), Discard(), values.get(),
                                                            count.get(), kItems + 5, stream)));
}

TEST_F(LargeCounts, ReduceByKeyOfAsManyRuns) {
  const Line sums(1, 12);
  const auto count = output<int64_t>(1);
  expect_line(sums, count,
              DEVICE_CALL(hipcub::DeviceReduce::ReduceByKey(
                  temp, temp_bytes, fives_then_distinct(), Discard(), Indices(7), sums.get(),
                  count.get(), hipcub::Sum{}, kItems + 5, stream)));
}

TEST_F(LargeCounts, ThreeWayPartitionWithEachPartLong) {
  const auto counts = output<int64_t>(2);
  for (int long_part = 0; long_part < 3; ++long_part) {
    SCOPED_TRACE(long_part);
    int64_t sizes[] = {5, 5, 5};
    sizes[long_part] = kItems;
    const IsBetween first{0, sizes[0]};
    const IsBetween second{first.last, first.last + sizes[1]};
    const Line parts[] = {
        {1, first.first, sizes[0]}, {1, second.first, sizes[1]}, {1, second.last, sizes[2]}};
    run_unless_refused(DEVICE_CALL(hipcub::DevicePartition::If(
                           temp, temp_bytes, Indices(0), parts[0].get(), parts[1].get(),
                           parts[2].get(), counts.get(), kItems + 10, first, second, stream)),
                       [&] {
                         for (const Line& part : parts) part.expect_written();
                         EXPECT_EQ(counts.read(), (std::vector{sizes[0], sizes[1]}));
                       });
  }
}

TEST_F(LargeCounts, MergePairs) {
  const Line keys(1, 0);
  const Line values(1, 7);
  run_unless_refused(DEVICE_CALL(hipcub::DeviceMerge::MergePairs(
                         temp, temp_bytes, Indices(1000), Indices(1007), kItems - 1000, Indices(0),
                         Indices(7), 1000, keys.get(), values.get(), {}, stream)),
                     [&] {
                       keys.expect_written();
                       values.expect_written();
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

TEST_F(LargeCounts, SegmentedSumOfOneSegment) {
  const auto out = output<int64_t>(1);
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Sum(temp, temp_bytes, Constant(3), out.get(), 1,
                                                     Indices(5), Indices(kItems + 5), stream)),
      [&] { EXPECT_EQ(out.read()[0], 3 * kItems); });
}

// Keeps the results from position 2^32 on.
struct WriteEnd {
  int64_t* end;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t position, int64_t sum) const {
    if (position >= k32) end[position - k32] = sum;
  }
};

TEST_F(LargeCounts, SegmentedScanOfOneSegment) {
  const auto out = output<int64_t>(kItems - k32);
  const auto sums = generate<int64_t>(out.size(), [](int64_t i) { return 3 * (k32 + i + 1); });
  run(DEVICE_CALL(hipcub::DeviceSegmentedScan::InclusiveSegmentedSum(
          temp, temp_bytes, Constant(3),
          hipcub::detail::make_indexed_output<int64_t>(WriteEnd{out.get()}), Indices(0),
          Indices(kItems), 1, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), sums)); });
}

}  // namespace
}  // namespace test
