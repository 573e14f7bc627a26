// The single-call form of each overload, on known values. The count is a `size_t` variable
// throughout, since an array and such a count look like temporary storage and its size.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/support.hpp"

// Runs `function(arguments..., environment)`, in an environment that requires `level`.
#define CHECK_REQUIRING(level, verify, function, ...)                                      \
  do {                                                                                     \
    SCOPED_TRACE(#function "(" #__VA_ARGS__ ")");                                          \
    run_without_storage(                                                                   \
        [&](hipStream_t stream) {                                                          \
          return function(__VA_ARGS__,                                                     \
                          execution::env{stream, execution::require(determinism::level)}); \
        },                                                                                 \
        verify);                                                                           \
    restore_buffers();                                                                     \
    EXPECT_EQ(function(__VA_ARGS__), hipSuccess);                                          \
    (verify)();                                                                            \
  } while (false)

#define CHECK_FORM(...) CHECK_REQUIRING(gpu_to_gpu, __VA_ARGS__)

namespace test {
namespace {

using namespace hipcub;  // NOLINT(google-build-using-namespace): every family is named here.
namespace determinism = execution::determinism;

using Ints = std::vector<int>;
using Verify = std::function<void()>;

Verify is(const Buffer<int>& buffer, const Ints& expected) {
  return [&buffer, expected] {
    Ints actual = buffer.read();
    actual.resize(expected.size());
    EXPECT_TRUE(equal(actual, expected));
  };
}

Verify operator&&(const Verify& first, const Verify& second) {
  return [=] {
    first();
    second();
  };
}

struct Below {
  int limit;
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return item < limit; }
};

struct Greater {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a > b; }
};

struct Twice {
  HIPCUB_HOST_DEVICE int operator()(int item) const { return 2 * item; }
};

class SingleCallForms : public testing::Test {
 protected:
  const Ints items = {5, 3, 3, 8, 1, 1};
  const Buffer<int> in_buffer = input(items);
  const Buffer<int> data_buffer = in_out(items);
  const Buffer<int> index_buffer = in_out(Ints{0, 1, 2, 3, 4, 5});
  const Buffer<int> out_buffer = output<int>(12);
  const Buffer<int> second_buffer = output<int>(12);
  const Buffer<int> count_buffer = output<int>(2);

  int* const in = in_buffer.get();
  int* const data = data_buffer.get();
  int* const indices = index_buffer.get();
  int* const out = out_buffer.get();
  int* const second = second_buffer.get();
  int* const count = count_buffer.get();
  size_t n = items.size();
};

TEST_F(SingleCallForms, AdjacentDifference) {
  using Device = DeviceAdjacentDifference;
  const Ints left = {5, -2, 0, 5, -7, 0};
  const Ints right = {2, 0, -5, 7, 0, 1};
  CHECK_FORM(is(out_buffer, left), Device::SubtractLeftCopy, in, out, n, Difference{});
  CHECK_FORM(is(out_buffer, right), Device::SubtractRightCopy, in, out, n, Difference{});
  CHECK_FORM(is(data_buffer, left), Device::SubtractLeft, data, n, Difference{});
  CHECK_FORM(is(data_buffer, right), Device::SubtractRight, data, n, Difference{});

  restore_buffers();
  EXPECT_EQ(Device::SubtractLeft(data, n), hipSuccess);
  is(data_buffer, left)();
}

TEST_F(SingleCallForms, Reduce) {
  using Device = DeviceReduce;
  CHECK_FORM(is(out_buffer, {21}), Device::Sum, in, out, n);
  CHECK_FORM(is(out_buffer, {31}), Device::Reduce, in, out, n, Sum{}, 10);
  CHECK_FORM(is(out_buffer, {52}), Device::TransformReduce, in, out, n, Sum{}, Twice{}, 10);
  CHECK_FORM(is(out_buffer, {1}), Device::Min, in, out, n);
  CHECK_FORM(is(out_buffer, {8}), Device::Max, in, out, n);
  const Verify least = is(out_buffer, {1}) && is(second_buffer, {4});
  const Verify greatest = is(out_buffer, {8}) && is(second_buffer, {3});
  CHECK_FORM(least, Device::ArgMin, in, out, second, n);
  CHECK_FORM(greatest, Device::ArgMax, in, out, second, n);
  CHECK_FORM(greatest, Device::ArgMin, in, out, second, n, Greater{});
  CHECK_FORM(least, Device::ArgMax, in, out, second, n, Greater{});
}

TEST_F(SingleCallForms, Runs) {
  const auto runs = [&](const Ints& first, const Ints& other) {
    return is(out_buffer, first) && is(second_buffer, other) &&
           is(count_buffer, {int(first.size())});
  };
  CHECK_FORM(runs({5, 3, 8, 1}, {0, 3, 3, 9}), DeviceReduce::ReduceByKey, in, out, indices, second,
             count, Sum{}, n);
  CHECK_FORM(runs({5, 3, 8, 1}, {1, 2, 1, 2}), DeviceRunLengthEncode::Encode, in, out, second,
             count, n);
  CHECK_FORM(runs({1, 4}, {2, 2}), DeviceRunLengthEncode::NonTrivialRuns, in, out, second, count,
             n);
}

TEST_F(SingleCallForms, Scan) {
  using Device = DeviceScan;
  const Ints inclusive = {5, 8, 11, 19, 20, 21};
  const Ints exclusive = {0, 5, 8, 11, 19, 20};
  const Ints from_five = {5, 10, 13, 16, 24, 25};
  const FutureValue<int> five(in);
  CHECK_FORM(is(out_buffer, inclusive), Device::InclusiveSum, in, out, n);
  CHECK_FORM(is(data_buffer, inclusive), Device::InclusiveSum, data, n);
  CHECK_FORM(is(out_buffer, inclusive), Device::InclusiveScan, in, out, Sum{}, n);
  CHECK_FORM(is(data_buffer, inclusive), Device::InclusiveScan, data, Sum{}, n);
  CHECK_FORM(is(out_buffer, {6, 9, 12, 20, 21, 22}), Device::InclusiveScanInit, in, out, Sum{}, 1,
             n);
  CHECK_FORM(is(out_buffer, exclusive), Device::ExclusiveSum, in, out, n);
  CHECK_FORM(is(data_buffer, exclusive), Device::ExclusiveSum, data, n);
  CHECK_FORM(is(out_buffer, from_five), Device::ExclusiveScan, in, out, Sum{}, 5, n);
  CHECK_FORM(is(data_buffer, from_five), Device::ExclusiveScan, data, Sum{}, 5, n);
  CHECK_FORM(is(out_buffer, from_five), Device::ExclusiveScan, in, out, Sum{}, five, n);
  CHECK_FORM(is(data_buffer, from_five), Device::ExclusiveScan, data, Sum{}, five, n);
}

TEST_F(SingleCallForms, ScanByKey) {
  using Device = DeviceScan;
  const Verify inclusive = is(out_buffer, {0, 1, 3, 3, 4, 9});
  CHECK_FORM(inclusive, Device::InclusiveSumByKey, in, indices, out, n, Equality{});
  CHECK_FORM(inclusive, Device::InclusiveScanByKey, in, indices, out, Sum{}, n, Equality{});
  CHECK_FORM(is(out_buffer, {0, 0, 1, 0, 0, 4}), Device::ExclusiveSumByKey, in, indices, out, n,
             Equality{});
  CHECK_FORM(is(out_buffer, {7, 7, 8, 7, 7, 11}), Device::ExclusiveScanByKey, in, indices, out,
             Sum{}, 7, n, Equality{});
}

TEST_F(SingleCallForms, Partition) {
  using Device = DevicePartition;
  const Buffer<int> rest = output<int>(6);
  CHECK_FORM(is(out_buffer, {3, 3, 8, 1, 1, 5}) && is(count_buffer, {5}), Device::Flagged, in,
             indices, out, count, n);
  CHECK_FORM(is(out_buffer, {3, 3, 1, 1, 8, 5}) && is(count_buffer, {4}), Device::If, in, out,
             count, n, Below{4});
  const Verify three_parts = is(out_buffer, {1, 1}) && is(second_buffer, {5, 3, 3}) &&
                             is(rest, {8}) && is(count_buffer, {2, 3});
  CHECK_FORM(three_parts, Device::If, in, out, second, rest.get(), count, n, Below{2}, Below{6});
}

TEST_F(SingleCallForms, Histogram) {
  using Device = DeviceHistogram;
  const Buffer<int> level_buffer = input(Ints{0, 2, 9});
  const int* const levels = level_buffer.get();
  const size_t two = 2;
  const size_t one = 1;
  const size_t stride = 4 * sizeof(int);  // So the region of two rows is 5, 3 and 1, 1.
  CHECK_FORM(is(out_buffer, {4, 2}), Device::HistogramEven, in, out, 3, 0, 10, n);
  CHECK_FORM(is(out_buffer, {3, 1}), Device::HistogramEven, in, out, 3, 0, 10, two, two, stride);
  CHECK_FORM(is(out_buffer, {2, 4}), Device::HistogramRange, in, out, 3, levels, n);
  CHECK_FORM(is(out_buffer, {2, 2}), Device::HistogramRange, in, out, 3, levels, two, two, stride);

  int* const counts[] = {out};
  const std::array<int, 1> three = {3};
  const std::array<int, 1> lower = {0};
  const std::array<int, 1> upper = {10};
  const std::array<const int*, 1> ranges = {levels};
  const auto even = [&](auto... shape) {
    return Device::MultiHistogramEven<2, 1>(in, counts, three, lower, upper, shape...);
  };
  const auto range = [&](auto... shape) {
    return Device::MultiHistogramRange<2, 1>(in, counts, three, ranges, shape...);
  };
  CHECK_FORM(is(out_buffer, {2, 1}), even, n / 2);
  CHECK_FORM(is(out_buffer, {1, 1}), even, one, two, stride);
  CHECK_FORM(is(out_buffer, {1, 2}), range, n / 2);
  CHECK_FORM(is(out_buffer, {1, 1}), range, one, two, stride);
}

TEST_F(SingleCallForms, Memcpy) {
  const Buffer<void*> sources = input(std::vector<void*>{in + 3, in});
  const Buffer<void*> targets = input(std::vector<void*>{out, out + 2});
  const Buffer<int> sizes = input(Ints{8, 4});
  CHECK_FORM(is(out_buffer, {8, 1, 5}), DeviceMemcpy::Batched, sources.get(), targets.get(),
             sizes.get(), 2);
}

TEST_F(SingleCallForms, Merge) {
  size_t three = 3;
  size_t two = 2;
  const Verify keys = is(out_buffer, {8, 5, 3, 3, 1});
  CHECK_REQUIRING(run_to_run, keys, DeviceMerge::MergeKeys, in, three, in + 3, two, out, Greater{});
  const Buffer<int> values = input(Ints{50, 30, 30, 80, 10});
  CHECK_REQUIRING(run_to_run, keys && is(second_buffer, {80, 50, 30, 30, 10}),
                  DeviceMerge::MergePairs, in, values.get(), three, in + 3, values.get() + 3, two,
                  out, second, Greater{});
}

TEST_F(SingleCallForms, MergeSort) {
  using Device = DeviceMergeSort;
  const Ints sorted = {8, 5, 3, 3, 1, 1};
  const Ints order = {3, 0, 1, 2, 4, 5};
  const Verify pairs = is(data_buffer, sorted) && is(index_buffer, order);
  CHECK_FORM(is(data_buffer, sorted), Device::SortKeys, data, n, Greater{});
  CHECK_FORM(is(data_buffer, sorted), Device::StableSortKeys, data, n, Greater{});
  CHECK_FORM(is(out_buffer, sorted), Device::SortKeysCopy, in, out, n, Greater{});
  CHECK_FORM(is(out_buffer, sorted), Device::StableSortKeysCopy, in, out, n, Greater{});
  CHECK_FORM(pairs, Device::SortPairs, data, indices, n, Greater{});
  CHECK_FORM(pairs, Device::StableSortPairs, data, indices, n, Greater{});
  CHECK_FORM(is(out_buffer, sorted) && is(second_buffer, order), Device::SortPairsCopy, in, indices,
             out, second, n, Greater{});
}

TEST_F(SingleCallForms, Replace) {
  run_without_storage(
      [&](hipStream_t stream) {
        return DeviceReplace::Replace(data, n, 3, 0, execution::env{stream});
      },
      is(data_buffer, {5, 0, 0, 8, 1, 1}));
}

TEST_F(SingleCallForms, SparseMatrixTimesVector) {
  const Buffer<int> rows = input(Ints{0, 2, 6});
  CHECK_FORM(is(out_buffer, {34, 75}), DeviceSpmv::CsrMV, in, rows.get(), indices, in, out, 2, 6,
             6);
}

}  // namespace
}  // namespace test
