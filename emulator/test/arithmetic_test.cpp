// The same C++ on host and device must give the same results.
#include <cmath>
#include <cstdint>
#include <cstring>
#include <random>
#include <type_traits>

#include "support.hpp"

namespace {

constexpr unsigned kCases = 2048;
constexpr unsigned kBlockThreads = 256;

template <class T>
struct Inputs {
  T a;
  T b;
  T c;
};

/// The values that one case computes.
template <class T>
struct Results {
  __host__ __device__ void add(T value) { values[count++] = value; }

  T values[32] = {};
  int count = 0;
};

template <class T, class Compute>
__global__ void compute_per_lane(const Inputs<T>* inputs, Results<T>* results, Compute compute) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  results[index] = compute(inputs[index].a, inputs[index].b, inputs[index].c);
}

/// With one case for a whole wave, the compiler chooses scalar instructions where it can.
template <class T, class Compute>
__global__ void compute_per_wave(const Inputs<T>* __restrict inputs, Results<T>* __restrict results,
                                 Compute compute) {
  const unsigned index = blockIdx.x;
  results[index] = compute(inputs[index].a, inputs[index].b, inputs[index].c);
}

template <class T>
constexpr bool kIsFloat = T(0.5) != T(0);

/// Random bits; or for integers a small value, and for floats a moderate or a special one.
template <class T>
T random_value(std::mt19937_64& random) {
  const std::uint64_t bits[] = {random(), random()};
  T value;
  std::memcpy(&value, bits, sizeof(T));
  if (random() % 3 == 0) return value;
  if constexpr (kIsFloat<T>) {
    constexpr float kSpecial[] = {0.0F, -0.0F, 1.0F, -1.0F, 0.5F, 2.5F, INFINITY, -INFINITY, NAN};
    if (random() % 4 == 0) return T(kSpecial[random() % std::size(kSpecial)]);
    return T(std::uniform_real_distribution<double>(-100, 100)(random));
  } else {
    return value >> random() % (8 * sizeof(T));
  }
}

/// Floats may differ by `tolerance`, relative to the expected value or to 1 if that is more.
template <class T>
bool agree(T expected, T actual, double tolerance) {
  if constexpr (kIsFloat<T>) {
    const auto x = static_cast<double>(expected);
    const auto y = static_cast<double>(actual);
    if (std::isnan(x)) return std::isnan(y);
    if (tolerance == 0 || std::isinf(x)) return x == y && std::signbit(x) == std::signbit(y);
    return std::fabs(x - y) <= tolerance * std::fmax(1, std::fabs(x));
  } else {
    return expected == actual;
  }
}

template <class T, class Compute>
void compare_with_host(Compute compute, double tolerance = 0) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937_64 random(sizeof(T));
  std::vector<Inputs<T>> inputs(kCases);
  for (Inputs<T>& input : inputs) {
    input = {random_value<T>(random), random_value<T>(random), random_value<T>(random)};
  }
  const DeviceArray<Inputs<T>> device_inputs(inputs);
  const DeviceArray<Results<T>> per_lane(kCases);
  const DeviceArray<Results<T>> per_wave(kCases);
  compute_per_lane<<<kCases / kBlockThreads, kBlockThreads>>>(device_inputs.data(), per_lane.data(),
                                                              compute);
  compute_per_wave<<<kCases, 1>>>(device_inputs.data(), per_wave.data(), compute);

  for (const std::vector<Results<T>>& actual : {per_lane.read(), per_wave.read()}) {
    for (unsigned index = 0; index < kCases; ++index) {
      const auto [a, b, c] = inputs[index];
      const Results<T> expected = compute(a, b, c);
      for (int i = 0; i < expected.count; ++i) {
        ASSERT_TRUE(agree(expected.values[i], actual[index].values[i], tolerance))
            << "result " << i << " of case " << index << " (" << double(a) << ", " << double(b)
            << ", " << double(c) << ") is " << double(actual[index].values[i]) << ", not "
            << double(expected.values[i]);
      }
    }
  }
}

struct IntegerOperations {
  template <class T>
  __host__ __device__ Results<T> operator()(T a, T b, T c) const {
    using Wrapping =
        std::conditional_t<sizeof(T) <= 4, std::uint32_t,
                           std::conditional_t<sizeof(T) == 8, std::uint64_t, __uint128_t>>;
    const Wrapping x = static_cast<Wrapping>(+a);
    const Wrapping y = static_cast<Wrapping>(+b);
    const Wrapping z = static_cast<Wrapping>(+c);
    const unsigned shift = z % (8 * sizeof(T));
    const T divisor = b == 0 || b == T(-1) ? T(3) : b;
    Results<T> results;
    results.add(x + y + z);
    results.add(x - y);
    results.add(x * y + z);
    results.add(a / divisor);
    results.add(a % divisor);
    results.add(a / 7);
    results.add(x << shift);
    results.add(a >> shift);
    results.add((a & b) | (~a & c));
    results.add((x ^ y) + (z << 2));
    results.add(a >> 3 & 15);
    results.add(a < b ? a : b);
    results.add(a >= c ? b : c);
    results.add(a < 5 ? 5 : (a > 100 ? 100 : a));
    results.add(__builtin_popcountg(x));
    results.add(__builtin_clzg(x, -1));
    results.add(__builtin_ctzg(x, -1));
    results.add(static_cast<T>(static_cast<float>(a) / 4));
    results.add(static_cast<T>(static_cast<double>(a) / 4));
    T product = 0;
    results.add(__builtin_mul_overflow(a, b, &product));
    if constexpr (sizeof(T) <= 8) {
      results.add(__builtin_elementwise_add_sat(a, b));
      results.add(__builtin_elementwise_sub_sat(a, b));
      results.add(__builtin_elementwise_bitreverse(x));
    }
    return results;
  }
};

template <class T>
class Integers : public testing::Test {};
using IntegerTypes =
    testing::Types<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                   std::uint32_t, std::int64_t, std::uint64_t, __int128_t, __uint128_t>;
TYPED_TEST_SUITE(Integers, IntegerTypes);

TYPED_TEST(Integers, MatchTheHost) { compare_with_host<TypeParam>(IntegerOperations{}); }

struct FloatOperations {
  template <class T>
  __host__ __device__ Results<T> operator()(T a, T b, T c) const {
    using Wide = std::conditional_t<sizeof(T) == 8, double, float>;
    const Wide x = a;
    const bool is_moderate = x > -1e9F && x < 1e9F;
    Results<T> results;
    results.add(a + b);
    results.add(a - c);
    results.add(a * b);
    results.add(a / b);
    results.add(a < b ? -c : c);
    results.add(!(a >= b) ? a : b);
    results.add(T(__builtin_isnan(x) + 2 * __builtin_isinf(x) + 4 * __builtin_isnormal(x)));
    results.add(T(std::floor(x)));
    results.add(T(std::ceil(x)));
    results.add(T(std::trunc(x)));
    results.add(T(std::rint(x)));
    results.add(T(std::round(x)));
    results.add(T(std::copysign(x, Wide{b})));
    results.add(T(static_cast<float>(a)));
    results.add(T(is_moderate ? static_cast<Wide>(static_cast<std::int32_t>(x)) : 0));
    results.add(T(is_moderate ? static_cast<Wide>(static_cast<std::int64_t>(x * 16)) : 0));
    if constexpr (sizeof(T) >= 4) {
      int exponent = 0;
      results.add(std::sqrt(a));
      results.add(std::fma(a, b, c));
      results.add(std::fmod(a, b));
      results.add(std::frexp(a, &exponent));
      results.add(T(is_moderate ? exponent : 0));
      results.add(std::ldexp(b, is_moderate ? static_cast<int>(x) : 0));
    }
    return results;
  }
};

TEST(Floats, HalfMatchesTheHost) { compare_with_host<_Float16>(FloatOperations{}); }
TEST(Floats, Bfloat16MatchesTheHost) { compare_with_host<__bf16>(FloatOperations{}); }
TEST(Floats, FloatMatchesTheHost) { compare_with_host<float>(FloatOperations{}); }
TEST(Floats, DoubleMatchesTheHost) { compare_with_host<double>(FloatOperations{}); }

struct MathFunctions {
  template <class T>
  __host__ __device__ Results<T> operator()(T a, T b, T c) const {
    const T unit = c / 128;
    Results<T> results;
    for (const T result :
         {std::exp(a),      std::exp2(a),     std::expm1(a),        std::log(a),
          std::log2(a),     std::log10(a),    std::log1p(a),        std::logb(a),
          std::sin(a),      std::cos(b),      std::tan(b),          std::asin(unit),
          std::acos(unit),  std::atan(c),     std::atan2(a, b),     std::sinh(c),
          std::cosh(c),     std::tanh(c),     std::asinh(a),        std::acosh(a),
          std::atanh(unit), std::cbrt(c),     std::hypot(a, b),     std::pow(a, b),
          std::erf(unit),   std::erfc(c),     std::remainder(a, b), std::nextafter(a, b),
          std::fdim(a, b),  std::nearbyint(a)}) {
      results.add(result);
    }
    return results;
  }
};

TEST(MathLibrary, FloatIsCloseToTheHost) { compare_with_host<float>(MathFunctions{}, 1e-6); }
TEST(MathLibrary, DoubleIsCloseToTheHost) { compare_with_host<double>(MathFunctions{}, 2e-15); }

/// Those that the device library computes less exactly, and the fast intrinsics.
struct RoughFunctions {
  __host__ __device__ Results<double> operator()(double a, double, double) const {
    const double x = std::isfinite(a) ? std::fmod(std::fabs(a), 20) + 0.125 : 1;
    const auto single = static_cast<float>(x);
    Results<double> results;
    for (const double result : {std::tgamma(x), std::lgamma(x), j0(x), j1(x), y0(x), y1(x)})
      results.add(result);
    for (const float result :
         {tgammaf(single), lgammaf(single), j0f(single), y1f(single),
#ifdef __HIP_DEVICE_COMPILE__
          __sinf(single), __cosf(single), __expf(single), __logf(single), __powf(single, 1.5F),
          __fdividef(3, single), rsqrtf(single), sinpif(single), erff(erfinvf(single / 21)),
          normcdff(single), __saturatef(single)
#else
          sinf(single), cosf(single), expf(single), logf(single), powf(single, 1.5F), 3 / single,
          1 / sqrtf(single), float(std::sin(M_PI * single)), single / 21,
          erfcf(-single / sqrtf(2)) / 2, fminf(single, 1)
#endif
         }) {
      results.add(result);
    }
    return results;
  }
};

TEST(MathLibrary, RoughFunctionsAreCloseToTheHost) {
  compare_with_host<double>(RoughFunctions{}, 1e-5);
}

__host__ __device__ __noinline__ unsigned fibonacci(unsigned n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

/// Needs scratch, a call stack, and loops whose lengths differ from lane to lane.
struct ControlFlow {
  __host__ __device__ Results<unsigned> operator()(unsigned a, unsigned b, unsigned c) const {
    unsigned table[256];
    for (unsigned i = 0; i < 256; ++i) table[i] = i * a;
    for (unsigned rest = b; rest != 0; rest /= 5) table[rest % 256] += table[(rest + c) % 256];
    Results<unsigned> results;
    results.add(table[b % 256]);
    results.add(fibonacci(c % 10));
    for (unsigned i = 0; i < a % 8; ++i) results.add(table[(c + i) % 256]);
    return results;
  }
};

TEST(ControlFlowAndCalls, MatchTheHost) { compare_with_host<unsigned>(ControlFlow{}); }

/// Packed instructions, and those that reach into one half of a register.
struct PairOperations {
  template <class T>
  __host__ __device__ Results<T> operator()(T a, T b, T c) const {
    using Pair = T __attribute__((ext_vector_type(2)));
    const Pair x = {a, b};
    const Pair y = {c, a};
    Results<T> results;
    for (const Pair& pair : {x + y, x - y.yx, x * y.xx, x * T(2) + T(1), -x.yx * y,
                             x < y ? x : y.yx, x == y.yx ? Pair{1, 2} : y}) {
      results.add(pair.y);
      results.add(pair.x);
    }
    return results;
  }
};

TEST(Pairs, ShortsMatchTheHost) { compare_with_host<std::uint16_t>(PairOperations{}); }
TEST(Pairs, HalvesMatchTheHost) { compare_with_host<_Float16>(PairOperations{}); }

/// The compiler keeps a vector in registers, and indexes those.
struct RegisterIndexing {
  __host__ __device__ Results<unsigned> operator()(unsigned a, unsigned b, unsigned c) const {
    unsigned __attribute__((ext_vector_type(32))) table = {};
    for (unsigned i = 0; i < 32; ++i) table[i] = i * a + b;
    table[c % 32] = a;
    Results<unsigned> results;
    results.add(table[b % 32]);
    results.add(table[a % 16 + 3]);
    return results;
  }
};

TEST(IndexedRegisters, MatchTheHost) { compare_with_host<unsigned>(RegisterIndexing{}); }

template <class T>
struct Counters {
  T sum = 0;
  T minimum = 100;
  T maximum = 0;
  T swapped_sum = 0;
  T exchanged = 0;
  T sum_of_exchanged = 0;
};

template <class T>
__device__ void update(Counters<T>& counters) {
  const T value = threadIdx.x + 1;
  atomicAdd(&counters.sum, value);
  atomicMin(&counters.minimum, value);
  atomicMax(&counters.maximum, value);
  T expected = 0;
  for (T seen; (seen = atomicCAS(&counters.swapped_sum, expected, expected + value)) != expected;) {
    expected = seen;
  }
  atomicAdd(&counters.sum_of_exchanged, atomicExch(&counters.exchanged, value));
}

/// Updates the first counters in global memory, and the second by way of LDS.
template <class T>
__global__ void update_counters(Counters<T>* counters) {
  extern __shared__ double dynamic_lds[];
  auto& in_lds = *reinterpret_cast<Counters<T>*>(dynamic_lds);
  if (threadIdx.x == 0) in_lds = counters[1];
  __syncthreads();
  update(counters[0]);
  update(in_lds);
  __syncthreads();
  if (threadIdx.x == 0) counters[1] = in_lds;
}

template <class T>
class Atomics : public testing::Test {};
using AtomicTypes = testing::Types<int, unsigned, unsigned long long, float, double>;
TYPED_TEST_SUITE(Atomics, AtomicTypes);

TYPED_TEST(Atomics, LoseNoUpdate) {
  using T = TypeParam;
  const DeviceArray<Counters<T>> on_device(std::vector<Counters<T>>(2));
  update_counters<<<1, kBlockThreads, sizeof(Counters<T>)>>>(on_device.data());
  constexpr unsigned kSum = kBlockThreads * (kBlockThreads + 1) / 2;
  for (const Counters<T>& counters : on_device.read()) {
    EXPECT_EQ(counters.sum, T(kSum));
    EXPECT_EQ(counters.minimum, T(1));
    EXPECT_EQ(counters.maximum, T(kBlockThreads));
    EXPECT_EQ(counters.swapped_sum, T(kSum));
    EXPECT_EQ(counters.exchanged + counters.sum_of_exchanged, T(kSum));
  }
}

}  // namespace
