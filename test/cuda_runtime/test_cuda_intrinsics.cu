// Device functions and types, against values worked out from NVIDIA's documentation.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <device_launch_parameters.h>
#include <math_constants.h>
#include <mma.h>

#include <nv/target>

#include "test/support/cuda_source.cuh"

// What CUDA lacks, and clients therefore define.
__device__ float atomicMax(float* address, float value) {
  return __int_as_float(atomicMax(reinterpret_cast<int*>(address), __float_as_int(value)));
}
__host__ __device__ inline float3 operator*(float3 a, float3 b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
__host__ __device__ inline float3 operator*(float3 a, float b) { return a * make_float3(b, b, b); }
__host__ __device__ inline float3 operator-(const float3& a) { return a * -1.0F; }
__host__ __device__ inline void operator+=(float3& a, float3 b) {
  a = make_float3(a.x + b.x, a.y + b.y, a.z + b.z);
}

namespace {

struct Outcome {
  int line;
  double actual;
  double expected;
};

struct Outcomes {
  int count;
  Outcome items[100];
};

// DEVICE_TEST(suite, name) { DEVICE_EQ(a, b); ... } runs its body on one thread.
#define DEVICE_EQ(actual, expected) \
  outcomes->items[outcomes->count++] = {__LINE__, double(actual), double(expected)}
#define DEVICE_TEST(suite, name)                   \
  __global__ void suite##name(Outcomes* outcomes); \
  TEST(suite, name) { expect_equal(suite##name); } \
  __global__ void suite##name(Outcomes* outcomes)

void expect_equal(void (*kernel)(Outcomes*)) {
  const test::DeviceArray<Outcomes> on_device(1);
  kernel<<<1, 1>>>(on_device.get());
  const Outcomes outcomes = on_device.read()[0];
  ASSERT_GT(outcomes.count, 0);
  for (int i = 0; i < outcomes.count; ++i) {
    EXPECT_EQ(outcomes.items[i].actual, outcomes.items[i].expected)
        << "line " << outcomes.items[i].line;
  }
}

// Keeps the compiler from working the result out.
template <class T>
__device__ T opaque(T value) {
  volatile T hidden = value;
  return hidden;
}

DEVICE_TEST(Packed, Arithmetic) {
  // As signed bytes: 127, -128, 1, -2 and 1, 1, -3, -4.
  const unsigned a = opaque(0x7f8001feU);
  const unsigned b = opaque(0x0101fdfcU);
  DEVICE_EQ(__vadd4(a, b), 0x8081fefaU);
  DEVICE_EQ(__vsub4(a, b), 0x7e7f0402U);
  DEVICE_EQ(__vaddss4(a, b), 0x7f81fefaU);
  DEVICE_EQ(__vsubss4(a, b), 0x7e800402U);
  DEVICE_EQ(__vaddus4(a, b), 0x8081feffU);
  DEVICE_EQ(__vsubus4(a, b), 0x7e7f0002U);
  DEVICE_EQ(__vhaddu4(a, b), 0x40407ffdU);
  DEVICE_EQ(__vavgu4(a, b), 0x40417ffdU);
  DEVICE_EQ(__vavgs4(a, b), 0x40c0fffdU);
  DEVICE_EQ(__vabsdiffu4(a, b), 0x7e7ffc02U);
  DEVICE_EQ(__vabsdiffs4(a, b), 0x7e810402U);
  DEVICE_EQ(__vmaxs4(a, b), 0x7f0101feU);
  DEVICE_EQ(__vminu4(a, b), 0x010101fcU);
  DEVICE_EQ(__vabs4(a), 0x7f800102U);
  DEVICE_EQ(__vabsss4(a), 0x7f7f0102U);
  DEVICE_EQ(__vneg4(a), 0x8180ff02U);
  DEVICE_EQ(__vnegss4(a), 0x817fff02U);
  DEVICE_EQ(__vsadu4(a, b), 126 + 127 + 252 + 2);
  DEVICE_EQ(__vsads4(a, b), 126 + 129 + 4 + 2);
  DEVICE_EQ(__vadd2(a, b), 0x8081fffaU);
  DEVICE_EQ(__vaddss2(a, b), 0x7ffffffaU);
  DEVICE_EQ(__vsubus2(a, b), 0x7e7f0000U);
  DEVICE_EQ(__vmins2(a, b), 0x0101fdfcU);
}

DEVICE_TEST(Packed, ComparisonsAndDotProducts) {
  const unsigned a = opaque(0x7f8001feU);
  const unsigned b = opaque(0x0101fdfcU);
  DEVICE_EQ(__vcmpeq4(a, 0x7f0001ff), 0xff00ff00U);
  DEVICE_EQ(__vcmpne4(a, 0x7f0001ff), 0x00ff00ffU);
  DEVICE_EQ(__vcmpgts4(a, b), 0xff00ffffU);
  DEVICE_EQ(__vcmpleu4(a, b), 0x0000ff00U);
  DEVICE_EQ(__vcmpltu2(a, b), 0x0000ffffU);
  DEVICE_EQ(__vsetgeu4(a, b), 0x01010001U);
  DEVICE_EQ(__dp4a(int(a), int(b), 10), 10 + 127 - 128 - 3 + 8);
  DEVICE_EQ(__dp4a(a, b, 10U), 10 + 127 + 128 + 253 + 254 * 252);
  DEVICE_EQ(__dp4a(make_char4(1, -2, 3, 4), make_char4(5, 6, 7, -8), opaque(0)), -18);
  DEVICE_EQ(__dp2a_lo(int(a), int(b), 1), 1 + 0x01fe * -4 + 0x7f80 * -3);
  DEVICE_EQ(__dp2a_hi(a, b, 1U), 1 + 0x01fe + 0x7f80);
}

DEVICE_TEST(Scalars, HaveCudasTypesAndRounding) {
  DEVICE_EQ(__popc(opaque(1U)) - 2, -1);
  DEVICE_EQ(__popcll(opaque(1ULL << 40)) - 2, -1);
  DEVICE_EQ(__umul24(opaque(0xff800000U), 0x100), 0x80000000U);
  DEVICE_EQ(umin(opaque(3U), 0x80000000U), 3);
  DEVICE_EQ(llmax(opaque(-5LL), 1LL << 40), 1LL << 40);
  DEVICE_EQ(__saturatef(opaque(CUDART_NAN_F)), 0);
  DEVICE_EQ(__saturatef(opaque(1.5F)), 1);
  DEVICE_EQ(__fsqrt_rn(opaque(2.0F)), CUDART_SQRT_TWO_F);
  // A fused multiply-add would keep the last term of the square.
  const float x = opaque(1 + 0x1p-13F);
  DEVICE_EQ(__fmul_rn(x, x) - opaque(1 + 0x1p-12F), 0);
  const double y = opaque(1 + 0x1p-30);
  DEVICE_EQ(__dadd_rn(y * y, opaque(-1 - 0x1p-29)), 0);
  __nanosleep(opaque(500U));
  if (opaque(false)) __trap();
}

// The operands' top bits stay out of a product that is added to 64 bits, such as to a pointer.
DEVICE_TEST(Scalars, ShortProductsInWideSums) {
  const unsigned long long base = opaque((1ULL << 40) + threadIdx.x);
  const unsigned long long wide = opaque(0x12345678fe000007ULL + threadIdx.x);
  DEVICE_EQ(opaque(base + __umul24(unsigned(wide), 6)) - 7 * threadIdx.x, (1ULL << 40) + 42);
  DEVICE_EQ(opaque(base + __mul24(int(wide), -6)) + 5 * threadIdx.x, (1ULL << 40) - 42);
}

__device__ int4 stored_vector;
__device__ unsigned char stored_byte;
__device__ __half2 stored_pair;

DEVICE_TEST(Memory, HintsKeepValues) {
  __stcg(&stored_vector, make_int4(1, 2, 3, 4));
  DEVICE_EQ(__ldcg(opaque(&stored_vector)).w, 4);
  __stcs(&stored_vector, make_int4(5, 6, 7, 8));
  DEVICE_EQ(__ldcs(opaque(&stored_vector)).z + __ldca(opaque(&stored_vector)).x, 12);
  __stwt(&stored_byte, static_cast<unsigned char>(200));
  DEVICE_EQ(__ldcv(opaque(&stored_byte)), 200);
  __stwb(&stored_pair, __floats2half2_rn(1, 2));
  DEVICE_EQ(__high2float(__ldcg(opaque(&stored_pair))), 2);
  __shared__ int in_shared;
  DEVICE_EQ(__isShared(&in_shared), 1);
  DEVICE_EQ(__isGlobal(&in_shared), 0);
  DEVICE_EQ(__isGlobal(outcomes), 1);
}

struct Totals {
  __half halves[2];
  __half2 half_pair;
  __nv_bfloat16 brains[2];
  __nv_bfloat162 brain_pair;
  double sum;
  long long bits;
  float greatest;
  int in_block;
  unsigned wrapped;
};

__global__ void accumulate(Totals* totals) {
  const int t = threadIdx.x;
  atomicAdd(&totals->halves[t % 2], __int2half_rn(1 + t % 2));
  atomicAdd(&totals->half_pair, __floats2half2_rn(1, 2));
  atomicAdd(&totals->brains[t % 2], __int2bfloat16_rn(1 + t % 2));
  atomicAdd(&totals->brain_pair, __floats2bfloat162_rn(1, 2));
  atomicAdd(&totals->sum, 1);
  atomicOr(&totals->bits, 1LL << (t % 40));
  atomicMax(&totals->greatest, float(t));
  atomicAdd_block(&totals->in_block, 3);
  atomicInc_block(&totals->wrapped, 29);
}

TEST(Memory, AtomicsCountEveryThread) {
  const test::DeviceArray<Totals> on_device(1);
  accumulate<<<1, 100>>>(on_device.get());
  const Totals totals = on_device.read()[0];
  EXPECT_EQ(__half2float(totals.halves[0]), 50);
  EXPECT_EQ(__half2float(totals.halves[1]), 100);
  EXPECT_EQ(__high2float(totals.half_pair), 200);
  EXPECT_EQ(__bfloat162float(totals.brains[0]), 50);
  EXPECT_EQ(__bfloat162float(totals.brains[1]), 100);
  EXPECT_EQ(__low2float(totals.brain_pair), 100);
  EXPECT_EQ(totals.sum, 100);
  EXPECT_EQ(totals.bits, (1LL << 40) - 1);
  EXPECT_EQ(totals.greatest, 99);
  EXPECT_EQ(totals.in_block, 300);
  EXPECT_EQ(totals.wrapped, 10U);
}

__device__ __half half_of(float x) { return __float2half(opaque(x)); }
__device__ __nv_bfloat16 brain_of(float x) { return __float2bfloat16(opaque(x)); }
__device__ float widen(__half x) { return __half2float(x); }
__device__ float widen(__nv_bfloat16 x) { return __bfloat162float(x); }

DEVICE_TEST(Float16, ConversionsRoundAsNamed) {
  DEVICE_EQ(__half2int_rn(half_of(2.75F)), 3);
  DEVICE_EQ(__half2int_rn(half_of(2.5F)), 2);
  DEVICE_EQ(__half2int_rd(half_of(-2.25F)), -3);
  DEVICE_EQ(__half2int_ru(half_of(2.25F)), 3);
  DEVICE_EQ(__half2int_rz(half_of(-2.75F)), -2);
  DEVICE_EQ(__half2int_rn(half_of(CUDART_NAN_F)), 0);
  DEVICE_EQ(__half2short_rz(half_of(40000)), 32767);
  DEVICE_EQ(__half2uint_rn(half_of(-3)), 0);
  DEVICE_EQ(__half2ull_rn(half_of(CUDART_NAN_F)), 1ULL << 63);
  DEVICE_EQ(__bfloat162int_rn(brain_of(3.5F)), 4);
  DEVICE_EQ(__bfloat162ll_rd(brain_of(-0.5F)), -1);
  DEVICE_EQ(widen(__int2half_rn(opaque(2049))), 2048);
  DEVICE_EQ(widen(__int2half_ru(opaque(2049))), 2050);
  DEVICE_EQ(widen(__int2half_rd(opaque(-2049))), -2050);
  DEVICE_EQ(widen(__int2half_rz(opaque(2051))), 2050);
  DEVICE_EQ(widen(__int2half_rz(opaque(100000))), 65504);
  DEVICE_EQ(widen(__float2half_ru(opaque(1e-30F))), 0x1p-24);
  DEVICE_EQ(widen(__float2half_rd(opaque(-1e-30F))), -0x1p-24);
  DEVICE_EQ(widen(__double2half(opaque(1 + 0x1p-11 + 0x1p-40))), 1 + 0x1p-10);
  DEVICE_EQ(widen(__float2bfloat16_rz(opaque(259.9F))), 258);
  DEVICE_EQ(widen(__float2bfloat16_ru(opaque(256.1F))), 258);
  DEVICE_EQ(widen(__float2bfloat16_rn(opaque(257.0F))), 256);
  // Rounding to float first would lose the last bit, and then tie to even.
  DEVICE_EQ(widen(__ll2bfloat16_rn(opaque((257LL << 32) + 1))), 258LL << 32);
  DEVICE_EQ(widen(__uint2bfloat16_ru(opaque(0x80000001U))), 0x81000000U);
}

template <class T, class Pair>
__device__ void check_float16(Outcomes* outcomes, T (*of)(float)) {
  const T nan = of(CUDART_NAN_F);
  const Pair a(of(1), of(5));
  const Pair b(of(2), of(3));
  const Pair with_nan(nan, of(5));
  DEVICE_EQ(__hne(nan, of(1)), false);
  DEVICE_EQ(__hneu(nan, of(1)), true);
  DEVICE_EQ(__hisinf(of(-CUDART_INF_F)), -1);
  DEVICE_EQ(__high2float(__hgt2(b, a)), 0);
  DEVICE_EQ(__low2float(__hgt2(b, a)), 1);
  DEVICE_EQ(__high2float(__hisnan2(with_nan)), 0);
  DEVICE_EQ(__hlt2_mask(a, b), 0xffff);
  DEVICE_EQ(__hbequ2(with_nan, a), true);
  DEVICE_EQ(__hbeq2(with_nan, a), false);
  DEVICE_EQ(__hbneu2(with_nan, a), false);
  DEVICE_EQ(a < Pair(of(2), of(4)), false);
  DEVICE_EQ(a < Pair(of(2), of(6)), true);
  DEVICE_EQ(__low2float(__hmax2(a, b)), 2);
  DEVICE_EQ(__high2float(__hmin2(a, b)), 3);
  DEVICE_EQ(widen(__hmax(nan, of(1))), 1);
  DEVICE_EQ(__hisnan(__hmax_nan(nan, of(1))), true);
  DEVICE_EQ(widen(__hadd_sat(nan, of(1))), 0);
  DEVICE_EQ(__high2float(__hmul2_sat(a, b)), 1);
  DEVICE_EQ(widen(__hfma_relu(of(2), of(-3), of(1))), 0);
  DEVICE_EQ(__high2float(__hfma2_relu(a, b, a)), 20);
  DEVICE_EQ(widen(htanh(of(20))), 1);
}

DEVICE_TEST(Float16, HalfFunctions) { check_float16<__half, __half2>(outcomes, half_of); }

DEVICE_TEST(Float16, Bfloat16Functions) {
  check_float16<nv_bfloat16, nv_bfloat162>(outcomes, brain_of);
}

static_assert(sizeof(float3) == 12 && alignof(float3) == 4 && alignof(float4) == 16);
static_assert(alignof(char2) == 2 && std::is_trivially_copyable_v<float4>);
static_assert(!std::is_convertible_v<float, float4>);

DEVICE_TEST(Vectors, TakeTheClientsOperators) {
  float3 sum = {1, 2, 3};
  sum += -(make_float3(4, 5, opaque(6.0F)) * sum) * 2;
  DEVICE_EQ(sum.x, -7);
  DEVICE_EQ(sum.z, -33);
  const cuFloatComplex z = make_cuFloatComplex(opaque(3.0F), 4);
  DEVICE_EQ(cuCrealf(cuCmulf(z, cuConjf(z))), 25);
  DEVICE_EQ(cuCimag(cuCadd(cuComplexFloatToDouble(z), make_cuDoubleComplex(0, 1))), 5);
}

__host__ __device__ int side_by_macro() {
#ifdef __CUDA_ARCH__
  return __CUDA_ARCH__;
#else
  return 0;
#endif
}

__host__ __device__ int side_by_target() {
  int side = 0;
  NV_IF_TARGET(NV_IS_DEVICE, (const int a = 1, b = 0; side += a + b;), (side += 2;))
  NV_IF_TARGET(NV_IS_HOST, side += 20;)
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_60, (side += 100;), (side += 200;))
  NV_DISPATCH_TARGET(NV_IS_EXACTLY_SM_35, (side += 3000;), NV_IS_DEVICE, (side += 1000;),
                     NV_ANY_TARGET, (side += 2000;))
  return side;
}

DEVICE_TEST(Target, DeviceTakesItsBranch) {
  DEVICE_EQ(side_by_macro() >= 600, true);
  DEVICE_EQ(side_by_target(), 1101);
}

TEST(Target, HostTakesItsBranch) {
  EXPECT_EQ(side_by_macro(), 0);
  EXPECT_EQ(side_by_target(), 2222);
}

}  // namespace
