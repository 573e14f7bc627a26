// The names of `cub` and `cuda` can be declared ahead, deduced, specialised and printed.
#include <cub/config.cuh>

CUB_NAMESPACE_BEGIN
struct ArgMin;
struct CachingDeviceAllocator;
struct DeviceRadixSort;
struct DeviceReduce;
template <class Key, class Value>
struct KeyValuePair;
template <class T>
struct DoubleBuffer;
template <class Input, class Offset, class Value>
class ArgIndexInputIterator;
template <class Key, int DimX, int Items, class Value, int DimY, int DimZ>
class BlockMergeSort;
CUB_NAMESPACE_END

#include <cub/block/block_shuffle.cuh>
#include <cub/cub.cuh>
#include <cuda/functional>
#include <sstream>
#include <type_traits>

#include "test/support/cuda_source.cuh"

// Later dates count as smaller, which only the specialisations below know.
struct Date {
  int day;

  __host__ __device__ bool operator<(const Date& other) const { return day < other.day; }
  __host__ __device__ bool operator==(const Date& other) const { return day == other.day; }
};

template <>
__host__ __device__ inline Date cuda::minimum<void>::operator()<Date, Date>(const Date& a,
                                                                            const Date& b) const {
  return a < b ? b : a;
}

template <>
__host__ __device__ constexpr Date cuda::maximum<Date>::operator()(const Date& a,
                                                                   const Date& b) const {
  return a.day < b.day ? a : b;
}

CUB_NAMESPACE_BEGIN

template <>
__host__ __device__ inline KeyValuePair<int, Date> ArgMin::operator()(
    const KeyValuePair<int, Date>& a, const KeyValuePair<int, Date>& b) const {
  return a.value < b.value ? b : a;
}

template <>
struct AlignBytes<Date> {
  static constexpr unsigned ALIGN_BYTES = 2;
};

template <>
struct CastOp<Date> {
  Date operator()(int week) const { return {7 * week}; }
};

template <>
class WarpReduce<Date> {
 public:
  static constexpr bool kIsTheClients = true;
};

template <class Key, class Value>
std::ostream& operator<<(std::ostream& out, const KeyValuePair<Key, Value>& pair) {
  return out << pair.key << " => " << pair.value;
}

template <class T>
std::ostream& operator<<(std::ostream& out, const DoubleBuffer<T>& buffer) {
  return out << "buffer " << buffer.selector;
}

// Only argument-dependent lookup finds it.
template <class T>
constexpr bool is_of_cub(const T* /*object*/) {
  return true;
}

CUB_NAMESPACE_END

// An output with no type of its own, which deduces that of the pairs.
struct KeysOnly {
  using value_type = void;
  using reference = KeysOnly;
  using pointer = void;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  int* key;

  template <class Key, class Value>
  __host__ __device__ KeysOnly& operator=(const cub::KeyValuePair<Key, Value>& pair) {
    *key = pair.key;
    return *this;
  }
  __host__ __device__ KeysOnly operator*() const { return *this; }
  __host__ __device__ KeysOnly operator[](difference_type n) const { return {key + n}; }
  __host__ __device__ KeysOnly operator+(difference_type n) const { return {key + n}; }
};

namespace {

using test::check;

template <class... Types>
constexpr bool kAreOfCub = (is_of_cub(static_cast<Types*>(nullptr)) && ...);

static_assert(kAreOfCub<cub::ArgMax, cub::DeviceScan, cub::DeviceSelect, cub::GridQueue<int>,
                        cub::GridEvenShare<int>, cub::Uninitialized<int>, cub::UnitWord<int>,
                        cub::Log2<8>, cub::PowerOfTwo<8>, cub::TexObjInputIterator<int>,
                        cub::InequalityWrapper<std::equal_to<>>>);
static_assert(cub::AlignBytes<Date>::ALIGN_BYTES == 2 && cub::WarpReduce<Date>::kIsTheClients);

// Each gives the product of the arguments that it deduces.
#define DEDUCES(Name, ...)                               \
  template <class T, int A, int B>                       \
  constexpr int product(const cub::Name<__VA_ARGS__>*) { \
    return sizeof(T) * A * B;                            \
  }
DEDUCES(BlockDiscontinuity, T, A, B)
DEDUCES(BlockExchange, T, A, B)
DEDUCES(BlockLoad, T, A, B)
DEDUCES(BlockMergeSort, T, A, B)
DEDUCES(BlockRadixSort, T, A, B)
DEDUCES(BlockReduce, T, A, cub::BLOCK_REDUCE_RAKING, B)
DEDUCES(BlockScan, T, A, cub::BLOCK_SCAN_RAKING, B)
DEDUCES(BlockShuffle, T, A, B)
DEDUCES(BlockStore, T, A, B)
DEDUCES(WarpExchange, T, B, A)
DEDUCES(WarpLoad, T, B, cub::WARP_LOAD_DIRECT, A)
DEDUCES(WarpMergeSort, T, B, A)
DEDUCES(WarpStore, T, B, cub::WARP_STORE_DIRECT, A)
#undef DEDUCES

template <class T, int Lanes>
constexpr int product(const cub::WarpReduce<T, Lanes>* /*reduce*/) {
  return sizeof(T) * Lanes;
}
template <class T, int Lanes>
constexpr int product(const cub::WarpScan<T, Lanes>* /*scan*/) {
  return sizeof(T) * Lanes;
}

template <class... Types>
constexpr bool kAreDeduced =
    ((product(static_cast<Types*>(nullptr)) == 128) && ...) && kAreOfCub<Types...>;

static_assert(
    kAreDeduced<cub::BlockDiscontinuity<short, 32, 2>, cub::BlockExchange<short, 32, 2>,
                cub::BlockLoad<short, 32, 2>, cub::BlockMergeSort<short, 32, 2>,
                cub::BlockRadixSort<short, 32, 2>,
                cub::BlockReduce<short, 32, cub::BLOCK_REDUCE_RAKING, 2>,
                cub::BlockScan<short, 32, cub::BLOCK_SCAN_RAKING, 2>,
                cub::BlockShuffle<short, 32, 2>, cub::BlockStore<short, 32, 2>,
                cub::WarpExchange<short, 2>, cub::WarpLoad<short, 2>, cub::WarpMergeSort<short, 2>,
                cub::WarpStore<short, 2>, cub::WarpReduce<int>, cub::WarpScan<double, 16>>);

template <class T>
std::string printed(const T& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

TEST(CubNames, TakeTheClientsSpecialisations) {
  EXPECT_EQ(cuda::minimum<>{}(Date{2}, Date{4}).day, 4);
  EXPECT_EQ(cuda::maximum<Date>{}(Date{2}, Date{4}).day, 2);
  EXPECT_EQ(cub::ArgMin{}(cub::KeyValuePair(0, Date{2}), cub::KeyValuePair(1, Date{4})).key, 1);
  EXPECT_EQ(cub::CastOp<Date>{}(2).day, 14);
}

TEST(CubNames, AreDeducedFromConstructorsAndFindTheClientsOperators) {
  int items[] = {5, 6, 7};
  EXPECT_EQ(printed(cub::KeyValuePair(1, 2.5)), "1 => 2.5");
  EXPECT_EQ(printed(cub::DoubleBuffer(items, items + 1)), "buffer 0");
  cub::ArgIndexInputIterator<int*> indexed(items);
  EXPECT_EQ(printed(*(++indexed + 1)), "2 => 7");
  EXPECT_EQ(printed(indexed[0]), "1 => 6");
  EXPECT_EQ(printed(indexed), "");
  cub::CacheModifiedInputIterator<cub::LOAD_LDG, int> loading(items);
  cub::CacheModifiedOutputIterator<cub::STORE_CG, int> storing(items);
  static_assert(std::is_same_v<decltype(loading + 1), decltype(loading)>);
  static_assert(std::is_same_v<decltype(storing++), decltype(storing)>);
  EXPECT_EQ((loading + 2) - loading, 2);
  EXPECT_EQ(printed(loading) + printed(storing), "");
  EXPECT_TRUE(cub::InequalityWrapper(std::equal_to<>{})(1, 2));
}

template <class T, int Items, int Lanes>
__device__ void stripe(cub::WarpExchange<T, Items, Lanes>& exchange, T (&items)[Items]) {
  exchange.BlockedToStriped(items, items);
}

__global__ void use_collectives(const float* values, int* results) {
  using Exchange = cub::WarpExchange<int, 2, 32>;
  __shared__ Exchange::TempStorage storage;
  const int lane = threadIdx.x;
  int items[2] = {2 * lane, 2 * lane + 1};
  Exchange exchange(storage);
  stripe(exchange, items);

  const cub::ArgIndexInputIterator<const float*, int> indexed(values);
  const auto largest =
      cub::BlockReduce<cub::KeyValuePair<int, float>, 32>().Reduce(indexed[lane], cub::ArgMax{});
  if (lane != 0) return;
  results[0] = items[1];
  results[1] = largest.key;
#ifdef __CUDA_ARCH__
  results[2] = __CUDA_ARCH__;
#endif
}

TEST(CubNames, WorkInKernels) {
  std::vector<float> values(32);
  values[21] = 1;
  const test::DeviceArray<float> input(values);
  const test::DeviceArray<int> results(3);
  use_collectives<<<1, 32>>>(input.get(), results.get());
  int ptx_version = 0, sm_version = 0;
  check(cub::PtxVersion(ptx_version));
  check(cub::SmVersion(sm_version));
  EXPECT_EQ(results.read(), (std::vector<int>{32, 21, ptx_version}));
  EXPECT_EQ(sm_version, ptx_version);
}

TEST(CubNames, AreWhatTheDeviceCallsWrite) {
  const test::DeviceArray<int> items({4, 2, 3, 9, 8, 7}), offsets({0, 3, 6}), keys(2);
  test::with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceSegmentedReduce::ArgMin(storage, bytes, items.get(), KeysOnly{keys.get()}, 2,
                                              offsets.get(), offsets.get() + 1);
  });
  EXPECT_EQ(keys.read(), (std::vector<int>{1, 2}));
}

}  // namespace
