// The iterators of <cuda/iterator>, by themselves and as the arguments of device calls.

#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>

#include <cub/cub.cuh>

#include "test/cub/data.cuh"

// Older versions of CCCL lack some or all of them.
#if CUB_VERSION >= 300400
#include <cuda/iterator>

namespace test {
namespace {

namespace cstd = cuda::std;

constexpr int kRows = 9;
constexpr int kColumns = 401;
constexpr int kItems = kRows * kColumns;

struct Times {
  int factor;
  __host__ __device__ int operator()(int item) const { return item * factor; }
};

struct Halve {
  __host__ __device__ int operator()(int item) const { return item / 2; }
};

struct Product {
  __host__ __device__ int operator()(int a, int b) const { return a * b; }
};

// NVIDIA's strided iterator compares its bases, so that with a negative stride `first > last`.
#ifdef __HIP__
constexpr bool kNegativeStridesHaveOrder = true;
#else
constexpr bool kNegativeStridesHaveOrder = false;
#endif

template <class Iterator>
void expect_items(Iterator first, const std::vector<int>& expected, bool has_order = true) {
  const auto count = std::ptrdiff_t(expected.size());
  Iterator last = first;
  last = first + count;
  EXPECT_EQ(last - first, count);
  EXPECT_EQ(first - last, -count);
  EXPECT_TRUE(first != last && last - count == first);
  if (has_order) {
    EXPECT_TRUE(first < last);
  }
  EXPECT_EQ(int(first[count - 1]), expected.back());
  EXPECT_EQ(int(*--last), expected.back());
  for (const int item : expected) EXPECT_EQ(int(*first++), item);
}

TEST(CudaIterators, ReadOnTheHost) {
  int items[] = {10, 11, 12, 13, 14, 15};
  const int order[] = {4, 0, 4};
  expect_items(cuda::counting_iterator<unsigned>{7}, {7, 8, 9});
  expect_items(cuda::counting_iterator{-1}, {-1, 0, 1});
  expect_items(cuda::constant_iterator{5}, {5, 5});
  expect_items(cuda::strided_iterator{&items[0], 2}, {10, 12, 14});
  expect_items(cuda::make_strided_iterator(cuda::make_counting_iterator(3), -4), {3, -1, -5},
               kNegativeStridesHaveOrder);
  expect_items(cuda::make_strided_iterator<cstd::integral_constant<int, 3>>(&items[0]), {10, 13});
  expect_items(cuda::permutation_iterator{&items[0], &order[0]}, {14, 10, 14});
  expect_items(cuda::transform_iterator{&items[0], Times{2}}, {20, 22, 24});
  expect_items(cuda::make_transform_iterator(&order[0], [&](int i) { return items[i]; }), {14, 10});
  expect_items(cuda::transform_input_output_iterator{&items[0], Halve{}, Times{2}}, {5, 5, 6});
  expect_items(cuda::zip_transform_iterator{Product{}, &items[0], &order[0]}, {40, 0, 48});
  expect_items(cuda::make_transform_iterator(cuda::zip_iterator{&items[1], &order[0]},
                                             cuda::zip_function{Product{}}),
               {44, 0, 52});
  expect_items(cstd::make_reverse_iterator(cuda::make_counting_iterator(3)), {2, 1, 0});

  EXPECT_EQ((cuda::make_constant_iterator(5, 2) + 3).index(), 5);
  EXPECT_EQ((cuda::make_discard_iterator(2) + 3).index(), 5);
  EXPECT_EQ((cuda::make_permutation_iterator(&items[0], &order[0]) + 2).index(), 4);
  EXPECT_EQ((cuda::make_strided_iterator(&items[0], 2) + 2).base(), &items[4]);
  EXPECT_EQ(cuda::make_counting_iterator(int64_t{1})[int64_t{1} << 40], (int64_t{1} << 40) + 1);
}

TEST(CudaIterators, WriteOnTheHost) {
  std::vector<int> items(8);
  const int order[] = {7, 1};
  cuda::make_strided_iterator(items.data(), 2)[1] = 1;
  cuda::make_permutation_iterator(items.data(), &order[0])[1] = 2;
  cuda::transform_output_iterator{items.data(), Times{3}}[3] = 4;
  cuda::tabulate_output_iterator{[&](std::ptrdiff_t i, int item) { items[i] = -item; }}[4] = 5;
  cuda::make_zip_iterator(cstd::make_tuple(&items[4], &items[5]))[1] = cstd::make_tuple(6, 7);
  const auto both = cuda::make_transform_input_output_iterator(items.data(), Halve{}, Times{5});
  both[7] = both[3];
  EXPECT_EQ(items, (std::vector<int>{0, 2, 1, 12, -5, 6, 7, 30}));
}

// As inference engines sort the rows of a matrix.
TEST(CudaIterators, StridedCountsAreTheOffsetsOfASegmentedSort) {
  const auto host = random_items<int>(kItems, -999, 999);
  const DeviceArray<int> keys(host), sorted(kItems);
  const auto offsets = cuda::make_strided_iterator(cuda::make_counting_iterator(0), kColumns);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceSegmentedRadixSort::SortKeys(temp, bytes, keys.get(), sorted.get(), kItems,
                                                   kRows, offsets, offsets + 1);
  });
  std::vector<int> expected;
  for (const int index : sorted_order(host, kColumns)) expected.push_back(host[index]);
  EXPECT_EQ(sorted.read(), expected);
}

struct StoreBackwards {
  int* last;
  __host__ __device__ void operator()(std::ptrdiff_t index, int item) const { last[-index] = item; }
};

struct RowOfItem {
  __host__ __device__ int operator()(int item) const { return item / kColumns; }
};

TEST(CudaIterators, RunsAreCountedWithoutTheirKeys) {
  const DeviceArray<int> lengths(kRows), runs(1);
  const auto keys = cuda::make_transform_iterator(cuda::counting_iterator<int>{5}, RowOfItem{});
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceReduce::ReduceByKey(
        temp, bytes, keys, cuda::discard_iterator(), cuda::make_constant_iterator(2),
        cuda::make_tabulate_output_iterator(StoreBackwards{lengths.get() + kRows - 1}), runs.get(),
        cstd::plus<>{}, kItems - 5);
  });
  std::vector<int> expected(kRows, 2 * kColumns);
  expected.back() -= 10;
  EXPECT_EQ(lengths.read(), expected);
  EXPECT_EQ(runs.read()[0], kRows);
}

// nvcc allows no such lambda in the body of a test.
void scan_and_triple(const int* items, const int* indices, int* out) {
  const auto products =
      cuda::make_zip_transform_iterator([] __host__ __device__(int a, int b) { return a * b; },
                                        items, cuda::make_permutation_iterator(items, indices));
  const auto tripled = cuda::make_transform_output_iterator(
      out, [] __host__ __device__(int sum) { return 3 * sum; });
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceScan::InclusiveSum(temp, bytes, products, tripled, kItems);
  });
}

TEST(CudaIterators, GatheredProductsAreScannedAndScaled) {
  const auto host = random_items<int>(kItems, -9, 9);
  const auto order = random_items<int>(kItems, 0, kItems - 1, 2);
  const DeviceArray<int> items(host), indices(order), out(kItems);
  scan_and_triple(items.get(), indices.get(), out.get());
  std::vector<int> expected(kItems);
  for (int i = 0, sum = 0; i < kItems; ++i) expected[i] = 3 * (sum += host[i] * host[order[i]]);
  EXPECT_EQ(out.read(), expected);
}

struct SumAndLargest {
  using Both = cstd::tuple<int, int>;
  __host__ __device__ Both operator()(const Both& a, const Both& b) const {
    return {cstd::get<0>(a) + cstd::get<0>(b), cstd::max(cstd::get<1>(a), cstd::get<1>(b))};
  }
};

TEST(CudaIterators, TuplesAreScanned) {
  const auto host = random_items<int>(kItems, 0, 9999);
  const DeviceArray<int> items(host), sums(kItems), largest(kItems);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceScan::InclusiveScan(
        temp, bytes, cuda::make_zip_iterator(items.get(), items.get()),
        cuda::make_zip_iterator(sums.get(), largest.get()), SumAndLargest{}, kItems);
  });
  std::vector<int> expected(kItems);
  std::partial_sum(host.begin(), host.end(), expected.begin());
  EXPECT_EQ(sums.read(), expected);
  std::partial_sum(host.begin(), host.end(), expected.begin(), cuda::maximum<>{});
  EXPECT_EQ(largest.read(), expected);
}

struct FirstIsOdd {
  __host__ __device__ bool operator()(const cstd::tuple<int, int>& both) const {
    return cstd::get<0>(both) % 2 != 0;
  }
};

TEST(CudaIterators, TuplesAreSelectedAndHalfDiscarded) {
  const auto host = random_items<int>(kItems, 0, 9);
  const DeviceArray<int> items(host), places(kItems), count(1);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceSelect::If(
        temp, bytes, cuda::make_zip_iterator(items.get(), cuda::make_counting_iterator(0)),
        cuda::make_zip_iterator(cuda::make_discard_iterator(), places.get()), count.get(), kItems,
        FirstIsOdd{});
  });
  std::vector<int> expected;
  for (int i = 0; i < kItems; ++i) {
    if (host[i] % 2 != 0) expected.push_back(i);
  }
  EXPECT_EQ(count.read()[0], int(expected.size()));
  expected.resize(kItems);
  EXPECT_EQ(places.read(), expected);
}

TEST(CudaIterators, ServeThrust) {
  const auto host = random_items<int>(kItems, -9, 9);
  const thrust::device_vector<int> items(host);
  const auto doubled = cuda::make_transform_iterator(items.begin(), Times{2});
  const DeviceArray<int> out(kItems);
  thrust::copy(thrust::device, doubled, doubled + kItems,
               cuda::make_tabulate_output_iterator(StoreBackwards{out.get() + kItems - 1}));
  std::vector<int> expected(kItems);
  std::transform(host.rbegin(), host.rend(), expected.begin(), Times{2});
  EXPECT_EQ(out.read(), expected);
}

}  // namespace
}  // namespace test

#endif
