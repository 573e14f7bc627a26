// A framework's own number types, with CUB wrapped in the framework's namespace.

#define CUB_WRAPPED_NAMESPACE framework

#include <cstdint>
#include <cub/cub.cuh>
#include <cuda/std/array>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/tuple>

#include "hipcub/device/device_segmented_radix_sort.hpp"
#include "test/cub/data.cuh"

// The top half of a float.
struct Brain {
  uint16_t bits;
};

// Hundredths, with limits that only cuda::std knows.
struct Money {
  int cents;

  __host__ __device__ bool operator<(Money other) const { return cents < other.cents; }
  __host__ __device__ bool operator>(Money other) const { return cents > other.cents; }
};

namespace cuda::std {

template <>
class numeric_limits<Brain> {
 public:
  static constexpr bool is_specialized = true;
  __host__ __device__ static Brain max() { return {0x7f7f}; }
  __host__ __device__ static Brain lowest() { return {0xff7f}; }
};

template <>
class numeric_limits<Money> {
 public:
  static constexpr bool is_specialized = true;
  __host__ __device__ static Money max() { return {1'000'000}; }
  __host__ __device__ static Money lowest() { return {-1'000'000}; }
};

template <>
struct is_floating_point<Brain> : true_type {};

}  // namespace cuda::std

#if CUB_VERSION >= 300200
template <>
inline constexpr bool cuda::is_floating_point_v<Brain> = true;
#endif

namespace framework {
template <>
#if CUB_VERSION >= 300000
struct cub::NumericTraits<Brain> : cub::BaseTraits<cub::FLOATING_POINT, true, uint16_t, Brain> {
};
#else
struct cub::NumericTraits<Brain>
    : cub::BaseTraits<cub::FLOATING_POINT, true, false, uint16_t, Brain> {
};
#endif
}  // namespace framework

// The name is free, since CUB's namespace is wrapped.
int cub = 0;

namespace test {
namespace {

namespace cub = CUB_NS_QUALIFIER;

// Keys of every kind of bit pattern, and the order that their bits give.
class BrainKeys : public testing::Test {
 protected:
  static constexpr int kCount = 6000;

  BrainKeys() : keys(make_keys()), spare_keys(kCount), indices(sequence(kCount)), order(kCount) {}

  std::vector<Brain> make_keys() const {
    std::vector<Brain> result(kCount);
    std::transform(bits.begin(), bits.end(), result.begin(), [](uint16_t b) { return Brain{b}; });
    return result;
  }

  std::vector<int> expected(int row_length) const {
    const auto rank = [](int key) { return key & 0x8000 ? -(key & 0x7fff) : key; };
    return sorted_order(bits, row_length, [&](int a, int b) { return rank(a) < rank(b); });
  }

  const std::vector<uint16_t> bits = random_items<uint16_t>(kCount, 0, 0xffff);
  const DeviceArray<Brain> keys, spare_keys;
  const DeviceArray<int> indices, order;
};

TEST_F(BrainKeys, DeviceSort) {
  EXPECT_EQ(cub::Traits<const Brain>::TwiddleIn(0x3f80), 0xbf80);
  cub::DoubleBuffer<Brain> key_halves(keys.get(), spare_keys.get());
  cub::DoubleBuffer<int> index_halves(indices.get(), order.get());
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortPairs(temp, bytes, key_halves, index_halves, kCount);
  });
  const auto sorted = (key_halves.selector == 0 ? keys : spare_keys).read();
  const auto places = expected(kCount);
  ASSERT_EQ((index_halves.selector == 0 ? indices : order).read(), places);
  for (int i = 0; i < kCount; ++i) ASSERT_EQ(sorted[i].bits, bits[places[i]]);
}

TEST_F(BrainKeys, SegmentedSort) {
  const DeviceArray<int> offsets(std::vector<int>{0, kCount / 2, kCount});
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceSegmentedRadixSort::SortPairs(temp, bytes, keys.get(), spare_keys.get(),
                                                    indices.get(), order.get(), kCount, 2,
                                                    offsets.get(), offsets.get() + 1);
  });
  EXPECT_EQ(order.read(), expected(kCount / 2));
}

// The segment is several of CUB's tiles long, and 16 bits take CUB an odd number of passes. CUB's
// own call then loses keys, and on NVIDIA `cub::` is that call, so this names ours.
TEST_F(BrainKeys, SegmentedSortInPlace) {
  constexpr int kLength = 0x7000;
  std::vector<Brain> falling(kLength);
  for (int i = 0; i < kLength; ++i) falling[i] = Brain{uint16_t(kLength - 1 - i)};
  const DeviceArray<Brain> both(falling);
  const DeviceArray<int> offsets(std::vector<int>{0, kLength});
  const DeviceArray<int> origins(sequence(kLength)), sorted_origins(kLength);
  with_storage([&](void* temp, size_t& bytes) {
    return hipcub::DeviceSegmentedRadixSort::SortPairs(temp, bytes, both.get(), both.get(),
                                                       origins.get(), sorted_origins.get(), kLength,
                                                       1, offsets.get(), offsets.get() + 1);
  });
  const auto sorted = both.read();
  const auto places = sorted_origins.read();
  for (int i = 0; i < kLength; ++i) {
    ASSERT_EQ(sorted[i].bits, i);
    ASSERT_EQ(places[i], kLength - 1 - i);
  }
}

template <class Key, class... Decomposer>
__global__ void sort_rows(const Key* keys, int* indices, Decomposer... decomposer) {
  const int first = (blockIdx.x * 100 + threadIdx.x) * 2;
  Key own_keys[] = {keys[first], keys[first + 1]};
  int own_indices[] = {first, first + 1};
  cub::BlockRadixSort<Key, 100, 2, int>().Sort(own_keys, own_indices, decomposer...);
  cub::StoreDirectBlocked(0, indices + first, own_indices);
}

TEST_F(BrainKeys, BlockSort) {
  sort_rows<<<kCount / 200, 100>>>(keys.get(), order.get());
  EXPECT_EQ(order.read(), expected(200));
}

TEST(ClientTypes, MinStartsFromTheLimitInCudaStd) {
#if CUB_VERSION < 300000
  GTEST_SKIP() << "CUB 2 does not look there";
#else
  const DeviceArray<Money> items(std::vector<Money>{{500}, {250}, {900}}), least(1);
  for (const int count : {3, 0}) {
    with_storage([&](void* temp, size_t& bytes) {
      return cub::DeviceReduce::Min(temp, bytes, items.get(), least.get(), count);
    });
    EXPECT_EQ(least.read()[0].cents, count == 0 ? 1'000'000 : 250);
  }
#endif
}

struct Hit {
  float score;
  int document;
};

struct HitFields {
  __host__ __device__ cuda::std::tuple<float&, int&> operator()(Hit& hit) const {
    return {hit.score, hit.document};
  }
};

TEST(ClientTypes, DecomposerReturnsACudaStdTuple) {
  const auto numbers = random_items<int>(4000, -20, 20);
  std::vector<Hit> host;
  for (size_t i = 0; i < numbers.size(); i += 2)
    host.push_back({float(numbers[i]), numbers[i + 1]});
  const auto less = [](const Hit& a, const Hit& b) {
    return std::tie(a.score, a.document) < std::tie(b.score, b.document);
  };
  const DeviceArray<Hit> hits(host), sorted(host.size());
  const DeviceArray<int> indices(sequence(host.size())), order(host.size());
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortPairs(temp, bytes, hits.get(), sorted.get(), indices.get(),
                                           order.get(), 2000, HitFields{});
  });
  EXPECT_EQ(order.read(), sorted_order(host, host.size(), less));
  sort_rows<<<10, 100>>>(hits.get(), order.get(), HitFields{});
  EXPECT_EQ(order.read(), sorted_order(host, 200, less));
}

TEST(ClientTypes, TransformTakesACudaStdTuple) {
  const DeviceArray<int> a(std::vector<int>{1, 5, 3}), b(std::vector<int>{4, 2, 6}), out(3);
  check(cub::DeviceTransform::Transform(cuda::std::tuple{a.get(), b.get()}, out.get(), 3,
                                        cuda::minimum<>{}));
  EXPECT_EQ(out.read(), (std::vector<int>{1, 2, 3}));
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceTransform::TransformStableArgumentAddresses(
        temp, bytes, cuda::std::make_tuple(a.get(), b.get()), out.get(), 3,
        cuda::std::multiplies<int>{});
  });
  EXPECT_EQ(out.read(), (std::vector<int>{4, 10, 18}));
  check(cub::DeviceTransform::Transform(a.get(), out.get(), 3, cuda::std::negate<>{}));
  EXPECT_EQ(out.read(), (std::vector<int>{-1, -5, -3}));
}

struct WritePlace {
  int* out;

  __device__ void operator()(int index, int row, int column) const {
    out[index] = 10 * row + column;
  }
};

TEST(ClientTypes, ForEachTakesCudaStdExtents) {
  const DeviceArray<int> out(6);
  check(cub::DeviceFor::ForEachInExtents(cuda::std::dextents<int, 2>(2, 3), WritePlace{out.get()}));
  EXPECT_EQ(out.read(), (std::vector<int>{0, 1, 2, 10, 11, 12}));
}

#if CUB_VERSION >= 300400
struct Order {
  __device__ auto operator()(int a, int b) const {
    return cuda::std::make_tuple(a < b ? a : b, a < b ? b : a);
  }
};

TEST(ClientTypes, TransformWritesACudaStdTuple) {
  const DeviceArray<int> a(std::vector<int>{1, 5, 3}), b(std::vector<int>{4, 2, 6});
  const cuda::std::tuple both{a.get(), b.get()};
  check(cub::DeviceTransform::Transform(both, both, 3, Order{}));
  EXPECT_EQ(a.read(), (std::vector<int>{1, 2, 3}));
  EXPECT_EQ(b.read(), (std::vector<int>{4, 5, 6}));
}

TEST(ClientTypes, CallsTakeCudaStdLayouts) {
  const DeviceArray<int> columns(6), rows(7);
  const cuda::std::dims<2, int> shape(2, 3);
  const cuda::std::layout_left::mapping packed(shape);
  const cuda::std::layout_stride::mapping padded(shape, cuda::std::array{4, 1});
  check(cub::DeviceFor::ForEachInLayout(packed, WritePlace{columns.get()}));
  EXPECT_EQ(columns.read(), (std::vector<int>{0, 10, 1, 11, 2, 12}));
  check(cub::DeviceCopy::Copy(cuda::std::mdspan(columns.get(), packed),
                              cuda::std::mdspan(rows.get(), padded)));
  EXPECT_EQ(rows.read(), (std::vector<int>{0, 1, 2, 0, 10, 11, 12}));
}

TEST(ClientTypes, ArgMaxOfRowsWritesCudaStdPairs) {
  const DeviceArray<int> rows(std::vector<int>{1, 5, 3, 9, 2, 9});
  const DeviceArray<cuda::std::pair<int, int>> best(2);
  check(cub::DeviceSegmentedReduce::ArgMax(rows.get(), best.get(), 2, 3));
  EXPECT_TRUE(best.read()[0] == cuda::std::make_pair(1, 5));
  EXPECT_TRUE(best.read()[1] == cuda::std::make_pair(0, 9));
}

TEST(ClientTypes, BoundsTakeCudaStdLess) {
  const DeviceArray<int> sorted(std::vector<int>{2, 4, 4, 8}), bounds(4);
  check(cub::DeviceFind::UpperBound(sorted.get(), 4, sorted.get(), 4, bounds.get(),
                                    cuda::std::less{}));
  EXPECT_EQ(bounds.read(), (std::vector<int>{1, 3, 3, 4}));
}
#endif

}  // namespace
}  // namespace test
