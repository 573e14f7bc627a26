// The floats of 8, 6 and 4 bits, to the bit, on the host and in kernels. The reference searches the
// list of a format's values.
#include <cuda_fp4.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

#include "test/conformance/formats.cuh"
#include "test/support/cuda_source.cuh"

namespace conformance {
template <>
inline constexpr Format kFormat<__half> = {16, 10, true};
template <>
inline constexpr Format kFormat<__nv_bfloat16> = {16, 7, true};
}  // namespace conformance

namespace {

using namespace conformance;

struct Narrow {
  Bits sign() const { return Bits{1} << (width - 1); }

  // As if the format went on past its largest value.
  Real magnitude(Bits code) const {
    if (fraction_bits == 0) return ldexpl(1, int(code) - bias);
    const int exponent = int(code >> fraction_bits);
    const Real fraction = ldexpl(code % (1 << fraction_bits), -fraction_bits);
    return exponent == 0 ? ldexpl(fraction, 1 - bias) : ldexpl(1 + fraction, exponent - bias);
  }

  Real value(Bits code) const {
    if (fraction_bits == 0) return code == 0xff ? NAN : magnitude(code);
    const Bits size = code % sign();
    const bool is_infinite = size == 0x7c && largest == 0x7b;
    const Real found = size <= largest ? magnitude(size) : is_infinite ? INFINITY : NAN;
    return (code & sign()) != 0 ? -found : found;
  }

  // Of the magnitude, toward zero, up or to nearest even.
  Bits code(Real x, Rounding rounding, bool saturates) const {
    if (std::isnan(x)) return fraction_bits == 0 ? 0xff : sign() - 1;
    const Real size = fabsl(x);
    Bits below = 0;
    for (Bits step = 128; step != 0; step /= 2) {
      if (below + step <= largest && magnitude(below + step) <= size) below += step;
    }
    const Real middle = (magnitude(below) + magnitude(below + 1)) / 2;
    const bool goes_up = rounding == ru   ? size > magnitude(below)
                         : rounding == rn ? size > middle || (size == middle && below % 2 == 1)
                                          : std::isinf(x);
    const Bits own_sign = fraction_bits != 0 && std::signbit(x) ? sign() : 0;
    return own_sign | std::min(below + goes_up, largest + !saturates);
  }

  // What the types' constructors give.
  Bits code(Real x) const { return code(x, fraction_bits == 0 ? ru : rn, true); }

  int width, fraction_bits, bias;
  Bits largest;
};

constexpr Narrow kE4m3 = {8, 3, 7, 0x7e}, kE5m2 = {8, 2, 15, 0x7b}, kE8m0 = {8, 0, 127, 0xfe};
constexpr Narrow kE2m3 = {6, 3, 1, 0x1f}, kE3m2 = {6, 2, 3, 0x1f}, kE2m1 = {4, 1, 1, 7};

constexpr int kMostResults = 20;
struct Results {
  Bits bits[kMostResults];
};

template <class Job>
__global__ void run(const Bits* inputs, size_t count, Results* results) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) results[i] = Job::compute(inputs[i]);
}

template <class Job, class Reference>
void expect_results(const std::vector<Bits>& inputs, Reference reference) {
  const test::DeviceArray<Bits> on_device(inputs);
  const test::DeviceArray<Results> results(inputs.size());
  run<Job><<<inputs.size() / 256 + 1, 256>>>(on_device.get(), inputs.size(), results.get());
  const std::vector<Results> from_device = results.read();
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Results expected = reference(inputs[i]), from_host = Job::compute(inputs[i]);
    for (int k = 0; k < kMostResults; ++k) {
      const Bits on_host = from_host.bits[k], in_kernel = from_device[i].bits[k];
      if (on_host == expected.bits[k] && in_kernel == on_host) continue;
      FAIL() << "result " << k << std::hex << " of " << inputs[i] << " is " << on_host
             << " on the host and " << in_kernel << " in a kernel, not " << expected.bits[k];
    }
  }
}

// Every value of every format and every tie between two, with their neighbours in T.
template <class T>
std::vector<Bits> edges() {
  constexpr Format kIts = kFormat<T>;
  std::vector<Bits> found = {1, kIts.infinity() - 1, kIts.infinity(), kIts.infinity() | kIts.sign(),
                             kIts.sign() - 1};
  for (const Narrow& format : {kE4m3, kE5m2, kE8m0, kE2m3, kE3m2, kE2m1}) {
    for (Bits code = 0; code <= format.largest + 1; ++code) {
      const Real value = format.magnitude(code);
      for (const Real edge : {value, -value, (value + format.magnitude(code + 1)) / 2}) {
        for (const int offset : {-1, 0, 1}) {
          const Bits bits = (encode(kIts, edge) + offset) & kIts.mask();
          if (!std::isnan(decode(kIts, bits))) found.push_back(bits);
        }
      }
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// The functions for one source type. In a pair the other number is 1.
#define NARROWING(Job, T, Raw, Pair, one, two, e8m0_pair, e8m0_of_x)                               \
  struct Job {                                                                                     \
    __host__ __device__ static Results compute(Bits bits) {                                        \
      const Raw x = from_bits<Raw>(bits);                                                          \
      const auto pair = [&] {                                                                      \
        const T both[] = {T(1.0F), from_bits<T>(bits)};                                            \
        Pair whole;                                                                                \
        memcpy(static_cast<void*>(&whole), both, sizeof(whole));                                   \
        return whole;                                                                              \
      }();                                                                                         \
      return {{__nv_cvt_##one##_to_fp8(x, __NV_SATFINITE, __NV_E4M3),                              \
               __nv_cvt_##one##_to_fp8(x, __NV_NOSAT, __NV_E4M3),                                  \
               __nv_cvt_##one##_to_fp8(x, __NV_SATFINITE, __NV_E5M2),                              \
               __nv_cvt_##one##_to_fp8(x, __NV_NOSAT, __NV_E5M2),                                  \
               __nv_cvt_##one##_to_fp6(x, __NV_E2M3, cudaRoundNearest),                            \
               __nv_cvt_##one##_to_fp6(x, __NV_E2M3, cudaRoundZero),                               \
               __nv_cvt_##one##_to_fp6(x, __NV_E3M2, cudaRoundNearest),                            \
               __nv_cvt_##one##_to_fp6(x, __NV_E3M2, cudaRoundZero),                               \
               __nv_cvt_##one##_to_fp4(x, __NV_E2M1, cudaRoundNearest),                            \
               __nv_cvt_##one##_to_fp4(x, __NV_E2M1, cudaRoundZero),                               \
               __nv_cvt_##two##_to_fp8x2(pair, __NV_SATFINITE, __NV_E4M3),                         \
               __nv_cvt_##two##_to_fp6x2(pair, __NV_E3M2, cudaRoundZero),                          \
               __nv_cvt_##two##_to_fp4x2(pair, __NV_E2M1, cudaRoundNearest), e8m0_pair,            \
               e8m0_of_x(__NV_SATFINITE, cudaRoundPosInf), e8m0_of_x(__NV_NOSAT, cudaRoundPosInf), \
               e8m0_of_x(__NV_SATFINITE, cudaRoundZero), e8m0_of_x(__NV_NOSAT, cudaRoundZero)}};   \
    }                                                                                              \
  };                                                                                               \
  TEST(NarrowFloats, Job) { expect_results<Job>(edges<T>(), narrowed<T>); }
// NOLINTEND(bugprone-macro-parentheses)

template <class T>
Results narrowed(Bits bits) {
  const Real x = decode(kFormat<T>, bits);
  return {{kE4m3.code(x), kE4m3.code(x, rn, false), kE5m2.code(x), kE5m2.code(x, rn, false),
           kE2m3.code(x), kE2m3.code(x, rz, true), kE3m2.code(x), kE3m2.code(x, rz, true),
           kE2m1.code(x), kE2m1.code(x, rz, true), kE4m3.code(x) << 8 | 0x38,
           kE3m2.code(x, rz, true) << 8 | 0x0c, kE2m1.code(x) << 4 | 2, kE8m0.code(x) << 8 | 0x7f,
           kE8m0.code(x), kE8m0.code(x, ru, false), kE8m0.code(x, rz, true),
           kE8m0.code(x, rz, false)}};
}

#define OF_FLOAT(...) __nv_cvt_float_to_e8m0(x, __VA_ARGS__)
#define OF_DOUBLE(...) __nv_cvt_double_to_e8m0(x, __VA_ARGS__)
#define OF_BFLOAT16(...) __nv_cvt_bfloat16raw_to_e8m0(x, __VA_ARGS__)
// A half has no such function of its own.
#define OF_HALF(...) __nv_cvt_float_to_e8m0(__half2float(__half(x)), __VA_ARGS__)
NARROWING(FromFloat, float, float, float2, float, float2,
          __nv_cvt_float2_to_e8m0x2(pair, __NV_SATFINITE, cudaRoundPosInf), OF_FLOAT)
NARROWING(FromDouble, double, double, double2, double, double2,
          __nv_cvt_double2_to_e8m0x2(pair, __NV_SATFINITE, cudaRoundPosInf), OF_DOUBLE)
NARROWING(FromHalf, __half, __half_raw, __half2_raw, halfraw, halfraw2,
          __nv_fp8x2_e8m0(__half2(pair)).__x, OF_HALF)
NARROWING(FromBfloat16, __nv_bfloat16, __nv_bfloat16_raw, __nv_bfloat162_raw, bfloat16raw,
          bfloat16raw2, __nv_cvt_bfloat162raw_to_e8m0x2(pair, __NV_SATFINITE, cudaRoundPosInf),
          OF_BFLOAT16)

template <class T>
constexpr Bits kInfinity = kFormat<T>.infinity();
template <class T>
constexpr Bits kMagnitude = kFormat<T>.sign() - 1;

// CUDA leaves the bits of a wider NaN open.
template <class T>
__host__ __device__ Bits settled(T x) {
  return (to_bits(x) & kMagnitude<T>) > kInfinity<T> ? kMagnitude<T> : to_bits(x);
}

template <class T>
Bits widened(Real value) {
  return settled(from_bits<T>(encode(kFormat<T>, value)));
}

template <class Integer>
Bits truncated(Real value) {
  if (std::isnan(value) && sizeof(Integer) == 8) return Bits{1} << 63;
  return encode(kFormat<Integer>, value, rz);
}

struct Widening {
  __host__ __device__ static Results compute(Bits bits) {
    const auto one = static_cast<unsigned char>(bits);
    const auto two = static_cast<unsigned short>((one << 8) | 1);
    return {{settled<__half>(__nv_cvt_fp8_to_halfraw(one, __NV_E4M3)),
             settled(__half2(__nv_cvt_fp8x2_to_halfraw2(two, __NV_E5M2)).y),
             __nv_cvt_fp6_to_halfraw(one % 64, __NV_E2M3).x,
             __nv_cvt_fp6x2_to_halfraw2(two & 0x3f3f, __NV_E3M2).y,
             __nv_cvt_fp4_to_halfraw(one % 16, __NV_E2M1).x,
             __nv_cvt_fp4x2_to_halfraw2(one, __NV_E2M1).y, __nv_cvt_e8m0_to_bf16raw(one).x,
             __nv_cvt_e8m0x2_to_bf162raw(two).y}};
  }
};

std::vector<Bits> codes(int width) {
  std::vector<Bits> all(size_t{1} << width);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

TEST(NarrowFloats, ToRawTypes) {
  expect_results<Widening>(codes(8), [](Bits code) {
    const Bits power = widened<__nv_bfloat16>(kE8m0.value(code));
    return Results{{widened<__half>(kE4m3.value(code)), widened<__half>(kE5m2.value(code)),
                    widened<__half>(kE2m3.value(code % 64)),
                    widened<__half>(kE3m2.value(code % 64)),
                    widened<__half>(kE2m1.value(code % 16)),
                    widened<__half>(kE2m1.value(code / 16)), power, power}};
  });
}

// Each type with its first or its last lane set to a code.
template <class One, class Two, class Four, int Step>
struct Operators {
  __host__ __device__ static Results compute(Bits code) {
    const auto one = from_bits<One>(code);
    const auto two = from_bits<Two>(code << Step);
    const auto four = from_bits<Four>(code << (3 * Step));
    return {{settled(float(one)), settled(double(one)), settled(__half(one)),
             settled(__nv_bfloat16(one)), bool(one), to_bits(static_cast<signed char>(one)),
             static_cast<unsigned char>(one), to_bits(short(one)), static_cast<unsigned short>(one),
             to_bits(int(one)), unsigned(one), to_bits(long(one)),
             static_cast<unsigned long long>(one), settled(float2(two).y), settled(__half2(two).y),
             settled(float4(four).w)}};
  }
};

// The operand is an integer. Its low bits also serve as the floating types.
template <class One, class Two, class Four>
struct Constructors {
  __host__ __device__ static Results compute(Bits n) {
    const auto f = from_bits<float>(n);
    const auto h = from_bits<__half>(n);
    const auto b = from_bits<__nv_bfloat16>(n);
    const __half2 halves(h, __half(1.0F));
    const __nv_bfloat162 bfloats(b, __nv_bfloat16(1.0F));
    const auto d = static_cast<double>(static_cast<int>(n)) / 0x1p28;
    return {{One(n).__x, One(static_cast<long long>(n)).__x, One(int(n)).__x, One(unsigned(n)).__x,
             One(short(n)).__x, One(static_cast<unsigned short>(n)).__x, One(f).__x, One(h).__x,
             One(b).__x, One(d).__x, Two(float2{f, 1}).__x, Two(double2{d, 1}).__x, Two(halves).__x,
             Two(bfloats).__x, Four(float4{f, 1, 2, 4}).__x, Four(double4{d, 1, 2, 4}).__x,
             Four(__half2(__half(2.0F), __half(4.0F)), halves).__x,
             Four(__nv_bfloat162(__nv_bfloat16(2.0F), __nv_bfloat16(4.0F)), bfloats).__x}};
  }
};

std::vector<Bits> integers() {
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::vector<Bits> found = codes(6);
  for (int shift = 0; shift < 64; ++shift) {
    const Bits power = Bits{1} << shift;
    found.insert(found.end(), {power - 1, power, power + 1, -power, power + power / 8, random(),
                               random() >> shift});
  }
  return found;
}

template <class One, class Two, class Four, int Step>
void check_types(const Narrow& format) {
  static_assert(sizeof(One) == 1 && sizeof(Two) == Step / 4 && sizeof(Four) == Step / 2);
  static_assert(alignof(Two) == sizeof(Two) && alignof(Four) == sizeof(Four));
  static_assert(std::is_trivial_v<One> && std::is_trivial_v<Two> && std::is_trivial_v<Four>);
  static_assert(!std::is_convertible_v<One, float> && !std::is_convertible_v<float, One>);
  expect_results<Operators<One, Two, Four, Step>>(codes(format.width), [&](Bits code) {
    const Real x = format.value(code);
    return Results{{widened<float>(x), widened<double>(x), widened<__half>(x),
                    widened<__nv_bfloat16>(x), x != 0, truncated<signed char>(x),
                    truncated<unsigned char>(x), truncated<short>(x), truncated<unsigned short>(x),
                    truncated<int>(x), truncated<unsigned>(x), truncated<long>(x),
                    truncated<unsigned long long>(x), widened<float>(x), widened<__half>(x),
                    widened<float>(x)}};
  });
  expect_results<Constructors<One, Two, Four>>(integers(), [&](Bits n) {
    const auto lanes = [&](std::initializer_list<Real> values) {
      Bits packed = 0;
      int shift = 0;
      for (const Real value : values)
        packed |= format.code(value) << std::exchange(shift, shift + Step);
      return packed;
    };
    const Real f = decode(kFormat<float>, n), h = decode(kFormat<__half>, n);
    const Real b = decode(kFormat<__nv_bfloat16>, n), d = int(n) / 0x1p28L;
    return Results{{format.code(n), format.code(static_cast<long long>(n)), format.code(int(n)),
                    format.code(unsigned(n)), format.code(short(n)), format.code(n % 65536),
                    lanes({f}), lanes({h}), lanes({b}), lanes({d}), lanes({f, 1}), lanes({d, 1}),
                    lanes({h, 1}), lanes({b, 1}), lanes({f, 1, 2, 4}), lanes({d, 1, 2, 4}),
                    lanes({2, 4, h, 1}), lanes({2, 4, b, 1})}};
  });
}

#define TYPES(family, name, step, format)                                                          \
  TEST(NarrowFloats, TypesOf_##name) {                                                             \
    check_types<__nv_##family##_##name, __nv_##family##x2_##name, __nv_##family##x4_##name, step>( \
        format);                                                                                   \
  }
TYPES(fp8, e4m3, 8, kE4m3)
TYPES(fp8, e5m2, 8, kE5m2)
TYPES(fp8, e8m0, 8, kE8m0)
TYPES(fp6, e2m3, 8, kE2m3)
TYPES(fp6, e3m2, 8, kE3m2)
TYPES(fp4, e2m1, 4, kE2m1)

}  // namespace
