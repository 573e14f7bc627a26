// The device functions that test/conformance cannot check by their operands and result alone.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <device_launch_parameters.h>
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

DEVICE_TEST(Control, SleepsAndGoesOn) {
  __nanosleep(opaque(500U));
  if (opaque(false)) __trap();
  DEVICE_EQ(threadIdx.x, 0);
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

static_assert(sizeof(float3) == 12 && alignof(float3) == 4 && alignof(float4) == 16);
static_assert(alignof(char2) == 2 && std::is_trivially_copyable_v<float4>);
static_assert(!std::is_convertible_v<float, float4>);

DEVICE_TEST(Vectors, TakeTheClientsOperators) {
  float3 sum = {1, 2, 3};
  sum += -(make_float3(4, 5, opaque(6.0F)) * sum) * 2;
  DEVICE_EQ(sum.x, -7);
  DEVICE_EQ(sum.z, -33);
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
