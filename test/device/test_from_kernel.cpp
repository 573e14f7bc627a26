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

FUNCTOR(Replace, DeviceReplace::Replace);
FUNCTOR(ReplaceCopy, DeviceReplace::ReplaceCopy);
FUNCTOR(Select, DeviceSelect::If);
FUNCTOR(Partition, DevicePartition::If);
FUNCTOR(Encode, DeviceRunLengthEncode::Encode);
FUNCTOR(NonTrivialRuns, DeviceRunLengthEncode::NonTrivialRuns);
FUNCTOR(Merge, DeviceMerge::MergeKeys);
FUNCTOR(MergeSort, DeviceMergeSort::SortKeysCopy);
FUNCTOR(SegmentedMax, DeviceSegmentedReduce::Max);
FUNCTOR(SegmentedSort, DeviceSegmentedSort::SortKeys);
FUNCTOR(Memcpy, DeviceMemcpy::Batched);

struct Less {
  HIPCUB_DEVICE bool operator()(int a, int b) const { return a < b; }
};

TEST(FromKernel, OtherFamilies) {
  const auto items = input<int>({2, 7, 7, 1, 5});
  const auto offsets = input<int>({0, 3, 5});
  const auto result = output<int>(5);
  const auto lengths = output<int>(5);
  const auto number = output<int>(1);
  int* const in = items.get();
  int* const out = result.get();
  int* const count = number.get();
  const auto expect = [&](const std::vector<int>& expected) {
    EXPECT_TRUE(holds(result, expected));
    restore_buffers();
  };

  from_kernel<ReplaceCopy>(in, out, 5, 7, 0);
  from_kernel<Replace>(out, 5, 1, 9);
  expect({2, 0, 0, 9, 5});
  from_kernel<Select>(in, out, count, 5, IsBelow{5});
  expect({2, 1});
  from_kernel<Partition>(in, out, count, 5, IsBelow{5});
  expect({2, 1, 5, 7, 7});
  from_kernel<Encode>(in, out, lengths.get(), count, 5);
  expect({2, 7, 1, 5});
  from_kernel<NonTrivialRuns>(in, out, lengths.get(), count, 5);
  expect({1});
  from_kernel<Merge>(in, 3, in + 3, 2, out);
  expect({1, 2, 5, 7, 7});
  from_kernel<MergeSort>(in, out, 5, Less{});
  expect({1, 2, 5, 7, 7});
  from_kernel<SegmentedMax>(in, out, 2, offsets.get(), offsets.get() + 1);
  expect({7, 5});
  from_kernel<SegmentedSort>(in, out, 5, 1, offsets.get(), offsets.get() + 2);
  expect({1, 2, 5, 7, 7});
  const auto ends = input<int*>({in, out});
  const auto size = input<int>({2 * sizeof(int)});
  from_kernel<Memcpy>(ends.get(), ends.get() + 1, size.get(), 1);
  expect({2, 7});
}

}  // namespace
}  // namespace test
