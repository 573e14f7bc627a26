// With all of CUDA's switches set, the 16-bit types lose their operators, conversions and short
// names. The client then has its own, and cub:: still serves.

// NOLINTBEGIN(bugprone-reserved-identifier)
#define CUDA_NO_HALF
#define CUDA_NO_BFLOAT16
#define __CUDA_NO_HALF_CONVERSIONS__
#define __CUDA_NO_HALF_OPERATORS__
#define __CUDA_NO_HALF2_OPERATORS__
#define __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __CUDA_NO_BFLOAT16_OPERATORS__
#define __CUDA_NO_BFLOAT162_OPERATORS__
#define __CUDA_NO_FP8_CONVERSIONS__
#define __CUDA_NO_FP4_CONVERSION_OPERATORS__
// NOLINTEND(bugprone-reserved-identifier)

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>

#include <cub/block/block_radix_sort.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>

#include "test/support/cuda_source.cuh"

static_assert(!std::is_constructible_v<__nv_fp8_e4m3, float>);
static_assert(std::is_constructible_v<float, __nv_fp6_e2m3>);
static_assert(std::is_constructible_v<__nv_fp4_e2m1, float>);
static_assert(!std::is_constructible_v<float, __nv_fp4_e2m1>);

template <class T, class = void>
constexpr bool kDivides = false;
template <class T>
constexpr bool kDivides<T, decltype(void(T() / T()))> = true;

template <class T>
constexpr bool kIsBare = !kDivides<T> && !std::is_constructible_v<T, float> &&
                         !std::is_constructible_v<T, int> && !std::is_constructible_v<float, T> &&
                         !std::is_constructible_v<bool, T> && !std::is_assignable_v<T&, double>;

static_assert(kIsBare<__half> && kIsBare<__half2> && kIsBare<__nv_bfloat16> &&
              kIsBare<__nv_bfloat162>);

struct half {};
struct half2 {};
struct nv_bfloat16 {};

// Unlike CUDA's, these subtract.
__host__ __device__ inline __half2 operator*(const __half2& a, const __half2& b) {
  return __hsub2(a, b);
}
__host__ __device__ inline __nv_bfloat162 operator*(__nv_bfloat162 a, __nv_bfloat162 b) {
  return __hsub2(a, b);
}

namespace {

using test::DeviceArray;

template <class T>
T from_float(float x) {
  if constexpr (std::is_same_v<T, __half>) {
    return __float2half(x);
  } else {
    return __float2bfloat16(x);
  }
}

template <class T>
std::vector<T> from_floats(const std::vector<float>& floats) {
  std::vector<T> items;
  items.reserve(floats.size());
  for (const float x : floats) items.push_back(from_float<T>(x));
  return items;
}

float widened(__half x) { return __half2float(x); }
float widened(__nv_bfloat16 x) { return __bfloat162float(x); }

template <class T>
std::vector<float> read(const DeviceArray<T>& items) {
  std::vector<float> floats;
  for (const T x : items.read()) floats.push_back(widened(x));
  return floats;
}

constexpr int kCount = 64;

// The whole numbers from -32, in order if `stride` is 1.
std::vector<float> numbers(int stride) {
  std::vector<float> floats(kCount);
  for (int i = 0; i < kCount; ++i) floats[i] = i * stride % kCount - 32;
  return floats;
}

template <class T>
__global__ void sort_in_block(T* items) {
  T own[] = {items[threadIdx.x]};
  cub::BlockRadixSort<T, kCount, 1>().Sort(own);
  items[threadIdx.x] = own[0];
}

struct AddByFunction {
  template <class T>
  __device__ T operator()(T a, T b) const {
    return __hadd(a, b);
  }
};

template <class T>
class Switched : public testing::Test {};
using Float16Types = testing::Types<__half, __nv_bfloat16>;
TYPED_TEST_SUITE(Switched, Float16Types);

TYPED_TEST(Switched, Sorts) {
  const DeviceArray<TypeParam> items(from_floats<TypeParam>(numbers(7)));
  const DeviceArray<TypeParam> sorted(kCount);
  test::with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(temp, bytes, items.get(), sorted.get(), kCount);
  });
  EXPECT_EQ(read(sorted), numbers(1));
  sort_in_block<<<1, kCount>>>(items.get());
  EXPECT_EQ(read(items), numbers(1));
}

TYPED_TEST(Switched, Reduces) {
  const DeviceArray<TypeParam> items(from_floats<TypeParam>({3, -7, 12, 0.5}));
  const DeviceArray<TypeParam> result(1);
  test::with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceReduce::Reduce(temp, bytes, items.get(), result.get(), 4, AddByFunction{},
                                     from_float<TypeParam>(1));
  });
  EXPECT_EQ(read(result), std::vector<float>{9.5});
}

__global__ void multiply(float* results, float x) {
  results[0] = __low2float(__float2half2_rn(x) * __float2half2_rn(2));
  results[1] = __high2float(__float2bfloat162_rn(x) * __float2bfloat162_rn(3));
}

TEST(Switches, LeaveRoomForTheClientsOperators) {
  const DeviceArray<float> results(2);
  multiply<<<1, 1>>>(results.get(), 10);
  EXPECT_EQ(results.read(), (std::vector<float>{8, 7}));
}

}  // namespace
