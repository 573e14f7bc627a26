// In the manner of CuPy, which specialises the operators' members and std::numeric_limits.
#include <hip/hip_fp16.h>

#include <cmath>
#include <hipcub/device/device_reduce.hpp>
#include <hipcub/device/device_segmented_reduce.hpp>
#include <hipcub/thread/thread_operators.hpp>
#include <limits>

#include "test/support/harness.hpp"

struct Complex {
  float real, imaginary;

  __host__ __device__ bool operator==(const Complex& other) const {
    return real == other.real && imaginary == other.imaginary;
  }
  __host__ __device__ bool operator<(const Complex& other) const {
    return real == other.real ? imaginary < other.imaginary : real < other.real;
  }
  __host__ __device__ bool operator>(const Complex& other) const { return other < *this; }
};

// Each is an error if hipcub/ has specialised or instantiated it.
template <>
struct std::numeric_limits<Complex> : std::numeric_limits<int> {
  static constexpr Complex max() { return {1e30F, 1e30F}; }
  static constexpr Complex lowest() { return {-1e30F, -1e30F}; }
};

template <>
struct std::numeric_limits<__half> : std::numeric_limits<float> {
  __host__ __device__ static __half max() { return __half(65504.0F); }
  __host__ __device__ static __half lowest() { return __half(-65504.0F); }
};

using namespace hipcub;
using Indexed = KeyValuePair<int, float>;

// NumPy's rule: NaN wins. Each is an error unless the signature is hipCUB's.
template <>
__host__ __device__ inline float Max::operator()(const float& t, const float& u) const {
  return __builtin_isnan(t) || t > u ? t : u;
}

template <>
__host__ __device__ inline float Min::operator()(const float& t, const float& u) const {
  return __builtin_isnan(t) || t < u ? t : u;
}

template <>
__host__ __device__ inline Indexed ArgMax::operator()(const Indexed& a, const Indexed& b) const {
  return __builtin_isnan(a.value) || a.value > b.value ? a : b;
}

template <>
__host__ __device__ inline Indexed ArgMin::operator()(const Indexed& a, const Indexed& b) const {
  return __builtin_isnan(a.value) || a.value < b.value ? a : b;
}

using IndexedComplex = KeyValuePair<int, Complex>;

template <>
__host__ __device__ inline IndexedComplex ArgMax::operator()(const IndexedComplex& a,
                                                             const IndexedComplex& b) const {
  if (__builtin_isnan(a.value.real)) return a;
  return __builtin_isnan(b.value.real) || b.value > a.value ? b : a;
}

namespace {

using namespace test;

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

TEST(HipcubClient, SpecialisesTheOperators) {
  const float one = 1;
  EXPECT_TRUE(std::isnan(Max()(one, kNan)));
  EXPECT_TRUE(std::isnan(Min()(one, kNan)));
  EXPECT_EQ(ArgMax()(Indexed(0, 1), Indexed(1, kNan)).key, 1);
  EXPECT_EQ(ArgMin()(Indexed(0, 1), Indexed(1, kNan)).key, 1);
}

TEST(HipcubClient, ReduceUsesASpecialisedOperator) {
  std::vector<Indexed> items;
  items.reserve(3000);
  for (int i = 0; i < 3000; ++i) items.emplace_back(i, i == 1234 ? kNan : float(i));
  const auto in = input(items);
  const auto out = output<Indexed>(1);
  run(DEVICE_CALL(DeviceReduce::Reduce(temp, temp_bytes, in.get(), out.get(), 3000, ArgMax(),
                                       Indexed(-1, -1), stream)),
      [&] { EXPECT_EQ(out.read()[0].key, 1234); });
}

TEST(HipcubClient, NanWinsInTheCallsOfThoseNamesToo) {
  std::vector<float> items(3000, -INFINITY);
  items[1234] = items[2345] = kNan;
  const auto in = input(items);
  const auto offsets = input<int>({0, 1000, 3000});
  const auto largest = output<float>(1);
  const auto least = output<Indexed>(2);
  for (const int count : {3000, 1000}) {
    run(DEVICE_CALL(DeviceReduce::Max(temp, temp_bytes, in.get(), largest.get(), count, stream)),
        [&] {
          EXPECT_TRUE(count == 3000 ? std::isnan(largest.read()[0])
                                    : largest.read()[0] == -INFINITY);
        });
  }
  run(DEVICE_CALL(DeviceSegmentedReduce::ArgMin(temp, temp_bytes, in.get(), least.get(), 2,
                                                offsets.get(), offsets.get() + 1, stream)),
      [&] {
        EXPECT_EQ(least.read()[0].key, 0);
        EXPECT_EQ(least.read()[1].key, 234);
      });
}

TEST(HipcubClient, ArgMaxOfItsOwnTypeUsesItsOperator) {
  std::vector<Complex> items(3000, {1, 1});
  items[1234].real = items[2345].real = kNan;
  const auto in = input(items);
  const auto out = output<IndexedComplex>(1);
  run(DEVICE_CALL(DeviceReduce::ArgMax(temp, temp_bytes, in.get(), out.get(), 3000, stream)),
      [&] { EXPECT_EQ(out.read()[0].key, 1234); });
}

TEST(HipcubClient, LimitsComeFromNumericLimits) {
  const auto in = input<Complex>({{-3, 1}, {-2, -5}, {-2, -4}, {-7, 9}});
  const auto out = output<Complex>(1);
  for (const int count : {4, 0}) {
    const Complex expected = count == 0 ? Complex{-1e30F, -1e30F} : Complex{-2, -4};
    run(DEVICE_CALL(DeviceReduce::Max(temp, temp_bytes, in.get(), out.get(), count, stream)),
        [&] { EXPECT_EQ(out.read()[0], expected); });
  }
}

}  // namespace
