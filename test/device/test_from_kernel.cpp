// Device calls made from inside a kernel, which CUDA allows with relocatable device code.

#include <algorithm>
#include <array>
#include <cuda/std/array>
#include <cuda/std/tuple>
#include <functional>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/reference_histogram.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

template <class DeviceCall>
__global__ void make_call(DeviceCall call, void* temp, size_t bytes, hipError_t* result) {
  *result = call(temp, bytes);
}

// The storage is sized on the host, so this also shows that a kernel needs no more.
template <class DeviceCall>
void run_from_kernel(DeviceCall call) {
  size_t bytes = 0;
  check(call(nullptr, bytes));
  const auto temp = output<char>(bytes);
  const auto result = output<hipError_t>(1);
  make_call<<<1, 1>>>(call, temp.get(), bytes, result.get());
  check(hipDeviceSynchronize());
  EXPECT_EQ(result.read()[0], hipSuccess);
  temp.expect_undamaged();
}

struct Even {
  const float* samples;
  int count;
  int* counts;
  int bins;

  HIPCUB_HOST_DEVICE hipError_t operator()(void* temp, size_t& bytes) const {
    return hipcub::DeviceHistogram::HistogramEven(temp, bytes, samples, counts, bins + 1, 0, 1000,
                                                  count);
  }
};

struct Range {
  Even even;
  const float* levels;

  HIPCUB_HOST_DEVICE hipError_t operator()(void* temp, size_t& bytes) const {
    using cuda::std::array;
    return hipcub::DeviceHistogram::MultiHistogramRange<1, 1>(
        temp, bytes, even.samples, array{even.counts}, array{even.bins + 1}, array{levels},
        even.count);
  }
};

// From the host, the larger of these would use more shared memory than a kernel can ask for.
TEST(FromKernel, Histograms) {
  const auto samples = random_reals<float>(3'000'000, -1, 1001);
  const auto in = input(samples);
  for (const int bins : {256, 4000, 20'000, 200'000}) {
    const auto counts = output<int>(bins);
    const Even even{in.get(), int(samples.size()), counts.get(), bins};
    run_from_kernel(even);
    EXPECT_TRUE(equal(counts.read(), reference::histogram_even<int>(samples, bins, 0, 1000)));

    auto levels = random_reals<float>(bins + 1, 0, 1000);
    std::sort(levels.begin(), levels.end());
    const auto edges = input(levels);
    run_from_kernel(Range{even, edges.get()});
    EXPECT_TRUE(equal(counts.read(), reference::histogram_range<int>(samples, levels)));
  }
}

struct EachAlgorithm {
  const int* items;
  int count;
  int* sorted;
  int* differences;
  int* sums;
  int* maximum;

  // They run one after another on one stream, so they can share their storage.
  HIPCUB_HOST_DEVICE hipError_t operator()(void* temp, size_t& bytes) const {
    using namespace hipcub;
    size_t sizes[] = {bytes, bytes, bytes, bytes};
    const hipError_t results[] = {
        DeviceRadixSort::SortKeys(temp, sizes[0], items, sorted, count),
        DeviceAdjacentDifference::SubtractLeftCopy(temp, sizes[1], sorted, differences, count),
        DeviceScan::InclusiveSum(temp, sizes[2], differences, sums, count),
        DeviceReduce::Max(temp, sizes[3], sums, maximum, count)};
    for (int i = 0; i < 4; ++i) {
      if (results[i] != hipSuccess) return results[i];
      bytes = Max{}(bytes, sizes[i]);
    }
    return hipSuccess;
  }
};

TEST(FromKernel, ForwardedCalls) {
  const int n = 100'000;
  auto items = random_integers<int>(n, -99999, 99999);
  const auto in = input(items);
  const auto sorted = output<int>(n);
  const auto differences = output<int>(n);
  const auto sums = output<int>(n);
  const auto maximum = output<int>(1);
  run_from_kernel(
      EachAlgorithm{in.get(), n, sorted.get(), differences.get(), sums.get(), maximum.get()});
  std::sort(items.begin(), items.end());
  EXPECT_TRUE(equal(sums.read(), items));
  EXPECT_EQ(maximum.read()[0], items.back());
}

// Runs `call(storage, bytes, arguments...)` from a kernel. The call is a functor, since a lambda
// for both sides cannot stand in a test's body.
template <class Function, class... Arguments>
struct Bound {
  cuda::std::tuple<Arguments...> arguments;

  HIPCUB_HOST_DEVICE hipError_t operator()(void* temp, size_t& bytes) const {
    return cuda::std::apply([&](Arguments... each) { return Function{}(temp, bytes, each...); },
                            arguments);
  }
};

template <class Function, class... Arguments>
void from_kernel(Arguments... arguments) {
  run_from_kernel(Bound<Function, Arguments...>{{arguments...}});
}

#define FUNCTOR(Name, function)                                                                    \
  struct Name {                                                                                    \
    template <class... Arguments>                                                                  \
    HIPCUB_HOST_DEVICE hipError_t operator()(void* temp, size_t& bytes, Arguments... each) const { \
      return hipcub::function(temp, bytes, each...);                                               \
    }                                                                                              \
  }

FUNCTOR(ArgMin, DeviceReduce::ArgMin);
FUNCTOR(Bulk, DeviceFor::Bulk);
FUNCTOR(Copy, DeviceCopy::Batched);
FUNCTOR(CopyMdspan, DeviceCopy::Copy);
FUNCTOR(CsrMV, DeviceSpmv::CsrMV);
FUNCTOR(Encode, DeviceRunLengthEncode::Encode);
FUNCTOR(ExclusiveScan, DeviceScan::ExclusiveScan);
FUNCTOR(ExclusiveSumByKey, DeviceScan::ExclusiveSumByKey);
FUNCTOR(Fill, DeviceTransform::Fill);
FUNCTOR(FindIf, DeviceFind::FindIf);
FUNCTOR(ForEachInExtents, DeviceFor::ForEachInExtents);
FUNCTOR(ForEachN, DeviceFor::ForEachN);
FUNCTOR(LowerBound, DeviceFind::LowerBound);
FUNCTOR(Memcpy, DeviceMemcpy::Batched);
FUNCTOR(Merge, DeviceMerge::MergeKeys);
FUNCTOR(MergeSort, DeviceMergeSort::SortKeysCopy);
FUNCTOR(NonTrivialRuns, DeviceRunLengthEncode::NonTrivialRuns);
FUNCTOR(Partition, DevicePartition::If);
FUNCTOR(PartitionFlagged, DevicePartition::Flagged);
FUNCTOR(RadixSortDescending, DeviceRadixSort::SortKeysDescending);
FUNCTOR(ReduceByKey, DeviceReduce::ReduceByKey);
FUNCTOR(Replace, DeviceReplace::Replace);
FUNCTOR(ReplaceCopy, DeviceReplace::ReplaceCopy);
FUNCTOR(SegmentedMax, DeviceSegmentedReduce::Max);
FUNCTOR(SegmentedRadixSort, DeviceSegmentedRadixSort::SortKeys);
FUNCTOR(SegmentedSort, DeviceSegmentedSort::SortKeys);
FUNCTOR(Select, DeviceSelect::If);
FUNCTOR(SelectFlagged, DeviceSelect::Flagged);
FUNCTOR(SelectFlaggedIf, DeviceSelect::FlaggedIf);
FUNCTOR(TopK, DeviceTopK::MaxKeys);
FUNCTOR(Transform, DeviceTransform::Transform);
FUNCTOR(TransformIf, DeviceTransform::TransformIf);
FUNCTOR(TransformReduce, DeviceReduce::TransformReduce);
FUNCTOR(Unique, DeviceSelect::Unique);
FUNCTOR(UniqueByKey, DeviceSelect::UniqueByKey);

// The items 2, 7, 7, 1, 5, and room for the results of any call on them.
class FewItemsFromKernel : public testing::Test {
 private:
  const Buffer<int> items_ = input<int>({2, 7, 7, 1, 5});
  const Buffer<int> flags_ = input<int>({1, 0, 1, 0, 0});
  const Buffer<int> offsets_ = input<int>({0, 3, 5});
  const Buffer<int> out_ = output<int>(5);
  const Buffer<int> second_out_ = output<int>(5);
  const Buffer<int> count_ = output<int>(2);

 protected:
  // What `out`, `second_out` and `count` start with. Nothing else of them may have been written.
  void expect(const std::vector<int>& items, const std::vector<int>& second_items = {},
              const std::vector<int>& counts = {}) {
    EXPECT_TRUE(holds(out_, items));
    EXPECT_TRUE(holds(second_out_, second_items));
    EXPECT_TRUE(holds(count_, counts));
    inspect_buffers();
    restore_buffers();
  }

  int* const in = items_.get();
  int* const flags = flags_.get();
  int* const offsets = offsets_.get();
  int* const out = out_.get();
  int* const second_out = second_out_.get();
  int* const count = count_.get();
};

struct Negate {
  HIPCUB_HOST_DEVICE int operator()(int item) const { return -item; }
};

TEST_F(FewItemsFromKernel, ReduceAndScan) {
  from_kernel<ArgMin>(in, out, second_out, 5);
  expect({1}, {3});
  from_kernel<TransformReduce>(in, out, 5, hipcub::Sum{}, Negate{}, 100);
  expect({78});
  from_kernel<ReduceByKey>(in, out, flags, second_out, count, hipcub::Sum{}, 5);
  expect({2, 7, 1, 5}, {1, 1, 0, 0}, {4});
  from_kernel<SegmentedMax>(in, out, 2, offsets, offsets + 1);
  expect({7, 5});
  from_kernel<SegmentedMax>(in + 1, out, 2, 2);
  expect({7, 5});
  from_kernel<CsrMV>(in, offsets, flags, in, out, 2, 2, 5);
  expect({2 * 7 + 7 * 2 + 7 * 7, 1 * 2 + 5 * 2});
  from_kernel<ExclusiveScan>(in, out, hipcub::Sum{}, 10, 5);
  expect({10, 12, 19, 26, 27});
  from_kernel<ExclusiveSumByKey>(flags, in, out, 5);
  expect({0, 0, 0, 0, 1});
}

TEST_F(FewItemsFromKernel, SelectPartitionAndRuns) {
  from_kernel<Select>(in, out, count, 5, IsBelow{5});
  expect({2, 1}, {}, {2});
  from_kernel<SelectFlagged>(in, flags, out, count, 5);
  expect({2, 7}, {}, {2});
  from_kernel<SelectFlaggedIf>(in, flags, out, count, 5, IsBelow{1});
  expect({7, 1, 5}, {}, {3});
  from_kernel<Unique>(in, out, count, 5);
  expect({2, 7, 1, 5}, {}, {4});
  from_kernel<UniqueByKey>(in, flags, out, second_out, count, 5);
  expect({2, 7, 1, 5}, {1, 0, 0, 0}, {4});
  from_kernel<Partition>(in, out, count, 5, IsBelow{5});
  expect({2, 1, 5, 7, 7}, {}, {2});
  from_kernel<Partition>(in, out, second_out, out + 1, count, 5, IsBelow{2}, IsBelow{7});
  expect({1, 7, 7}, {2, 5}, {1, 2});
  from_kernel<PartitionFlagged>(in, flags, out, count, 5);
  expect({2, 7, 5, 1, 7}, {}, {2});
  from_kernel<Encode>(in, out, second_out, count, 5);
  expect({2, 7, 1, 5}, {1, 2, 1, 1}, {4});
  from_kernel<NonTrivialRuns>(in, out, second_out, count, 5);
  expect({1}, {2}, {1});
}

TEST_F(FewItemsFromKernel, SortAndMerge) {
  from_kernel<Merge>(in, 3, in + 3, 2, out);
  expect({1, 2, 5, 7, 7});
  from_kernel<MergeSort>(in, out, 5, Less{});
  expect({1, 2, 5, 7, 7});
  from_kernel<SegmentedSort>(in, out, 5, 1, offsets, offsets + 2);
  expect({1, 2, 5, 7, 7});
  from_kernel<SegmentedRadixSort>(in, out, 5, 1, offsets, offsets + 2, 0, 2);
  expect({1, 5, 2, 7, 7});
  from_kernel<RadixSortDescending>(reinterpret_cast<Boxed<int>*>(in),
                                   reinterpret_cast<Boxed<int>*>(out), 5, Unbox{});
  expect({7, 7, 5, 2, 1});
}

// So many segments, and one so long, take the steps that the host launches in other ways.
TEST(FromKernel, ManySegmentsAndALongOne) {
  constexpr int kShort = 10'000;
  constexpr int kItems = 300'000;
  const auto items = input(generate<int>(kItems, [](size_t i) { return kItems - int(i); }));
  const auto offsets =
      input(generate<int>(kShort + 2, [](size_t i) { return i > kShort ? kItems : int(i); }));

  const auto sorted = output<int>(kItems);
  from_kernel<SegmentedSort>(items.get(), sorted.get(), kItems, kShort + 1, offsets.get(),
                             offsets.get() + 1);
  EXPECT_TRUE(equal(sorted.read(), generate<int>(kItems, [](size_t i) {
                      return i < kShort ? kItems - int(i) : int(i) - kShort + 1;
                    })));

  const auto largest = output<int>(kShort + 1);
  from_kernel<SegmentedMax>(items.get(), largest.get(), kShort + 1, offsets.get(),
                            offsets.get() + 1);
  EXPECT_TRUE(
      equal(largest.read(), generate<int>(kShort + 1, [](size_t i) { return kItems - int(i); })));
}

struct Mark {
  int* out;

  HIPCUB_DEVICE void operator()(int index) const { out[index] = index; }
  HIPCUB_DEVICE void operator()(int index, int row, int column) const {
    out[index] = 10 * row + column;
  }
};

struct Double {
  HIPCUB_DEVICE void operator()(int& item) const { item *= 2; }
};

TEST_F(FewItemsFromKernel, TopK) {
  using namespace hipcub::execution;
  from_kernel<TopK>(in, out, 5, 2, require(determinism::not_guaranteed, output_ordering::unsorted));
  expect({7, 7});
}

TEST_F(FewItemsFromKernel, ItemByItem) {
  from_kernel<ReplaceCopy>(in, out, 5, 7, 0);
  from_kernel<Replace>(out, 5, 1, 9);
  expect({2, 0, 0, 9, 5});
  from_kernel<Transform>(in, out, 5, Negate{});
  expect({-2, -7, -7, -1, -5});
  from_kernel<Bulk>(4, Mark{out});
  from_kernel<ForEachN>(out, 3, Double{});
  expect({0, 2, 4, 3});
  from_kernel<ForEachInExtents>(hipcub::extents<int, 2, 2>{}, Mark{out});
  expect({0, 1, 10, 11});
  from_kernel<Fill>(out, 5, 3);
  from_kernel<TransformIf>(in, out, 5, IsBelow{5}, Negate{});
  expect({-2, 3, 3, -1, 3});
  from_kernel<CopyMdspan>(hipcub::mdspan(in, 2), hipcub::mdspan(out, 2));
  expect({2, 7});
  from_kernel<FindIf>(in, count, IsBelow{2}, 5);
  from_kernel<LowerBound>(offsets, 3, in, 5, out, Less{});
  expect({1, 3, 3, 1, 2}, {}, {3});

  const auto ends = input<int*>({in, out});
  const auto sizes = input<int>({2 * sizeof(int), 3});
  from_kernel<Memcpy>(ends.get(), ends.get() + 1, sizes.get(), 1);
  expect({2, 7});
  from_kernel<Copy>(ends.get(), ends.get() + 1, sizes.get() + 1, 1);
  expect({2, 7, 7});
}

}  // namespace
}  // namespace test
