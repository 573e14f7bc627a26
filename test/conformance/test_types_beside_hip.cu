// On AMD only: HIP's own ways with the types that the layer replaces, and what clients define for
// the older versions of CUDA that the layer may stand for.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

#include <rocprim/device/device_partition.hpp>

#include "test/support/cuda_source.cuh"

static_assert(std::is_same_v<__hip_bfloat16, nv_bfloat16> && std::is_same_v<rocprim::half, half>);

// The emulator has no textures, so these are only compiled, and only for a GPU that has them.
#ifndef __HIP_NO_IMAGE_SUPPORT
__global__ void copy_texels(cudaTextureObject_t texture, cudaSurfaceObject_t surface, float2 step) {
  surf2Dwrite(tex2D<float4>(texture, 1, 2), surface, 0, 0);
  surf2Dwrite(tex2DGrad<char2>(texture, 1, 2, step, step), surface, 16, 0);
}
#endif

// CUDA 12.0 lacks these below sm_53, sm_70 or sm_80. The first two mark their results.
// NOLINTBEGIN(bugprone-reserved-identifier)
static __device__ inline half atomicAdd(half* /*address*/, half /*value*/) { return 1; }
__device__ inline nv_bfloat16 operator*(nv_bfloat16 /*a*/, nv_bfloat16 /*b*/) { return 2; }
__device__ inline half __hmax(const half a, const half b) { return a < b ? b : a; }
static __device__ inline nv_bfloat162 __hadd2(nv_bfloat162 a, nv_bfloat162 b) {
  return {float(a.x) + float(b.x), float(a.y) + float(b.y)};
}
__device__ inline float2 __bfloat1622float2(const nv_bfloat162 a) { return {a.x, a.y}; }
__device__ inline nv_bfloat162 make_bfloat162(nv_bfloat16 x, nv_bfloat16 y) { return {x, y}; }
// NOLINTEND(bugprone-reserved-identifier)
using double4_16a = double4;

namespace {

using test::DeviceArray;

__global__ void use_operators(int4* results, int4 a) {
  results[0] = 2 * a + a / 2 - 1;
  results[1] = (a << 2 | 1) % a;
  a *= a;
  results[2] = a;
  results[3] = {a == a, a != a, a == 1, amd_mixed_dot(short2{1, 2}, short2{3, 4}, 5, false)};
}

TEST(TypesBesideHip, VectorsHaveHipsOperators) {
  const DeviceArray<int> results(16);
  use_operators<<<1, 1>>>(reinterpret_cast<int4*>(results.get()), {1, 2, 3, 4});
  EXPECT_EQ(results.read(), (std::vector<int>{1, 4, 6, 9, 0, 1, 1, 1, 1, 4, 9, 16, 1, 0, 0, 16}));
}

struct IsBelow {
  __device__ bool operator()(int x) const { return x < bound; }

  int bound;
};

// rocPRIM counts two parts in a uint2.
TEST(TypesBesideHip, RocprimAddsVectors) {
  const DeviceArray<int> items(std::vector<int>{5, 1, 9, 2, 6, 3});
  const DeviceArray<int> parts(6);
  const DeviceArray<unsigned> counts(2);
  test::with_storage([&](void* temp, size_t& bytes) {
    return rocprim::partition_three_way(temp, bytes, items.get(), parts.get(), parts.get() + 3,
                                        parts.get() + 5, counts.get(), 6, IsBelow{4}, IsBelow{8});
  });
  EXPECT_EQ(counts.read(), (std::vector<unsigned>{3, 2}));
  EXPECT_EQ(parts.read(), (std::vector<int>{1, 2, 3, 5, 6, 9}));
}

TEST(TypesBesideHip, EightBitFloatsConvert) {
  using One = __hip_fp8_e4m3_fnuz;
  using Two = __hip_fp8x2_e4m3_fnuz;
  EXPECT_EQ(__half2float(static_cast<__half>(One(__half(1.5F)))), 1.5F);
  EXPECT_EQ(float(One(__hip_bfloat16(-3.0F))), -3.0F);
  EXPECT_EQ(__high2float(static_cast<__half2>(Two(__half2(2, 0.25F)))), 0.25F);
  EXPECT_EQ(static_cast<float2>(Two(__hip_bfloat162(2, 6))).y, 6.0F);
  EXPECT_EQ(static_cast<float4>(__hip_fp8x4_e4m3_fnuz(float4{1, 2, 3, 4})).z, 3.0F);
}

__global__ void use_native_types(float* results, __half2 a) {
  const _Float16 low = a.x;
  const _Float16_2 both = a;
  results[0] = __half(low * both.y);
  results[1] = amd_mixed_dot(a, a, 0.5F, true);
}

TEST(TypesBesideHip, HalvesConvertToClangsOwn) {
  const DeviceArray<float> results(2);
  use_native_types<<<1, 1>>>(results.get(), {0.5, 0.25});
  EXPECT_EQ(results.read(), (std::vector<float>{0.125, 0.8125}));
}

// NVIDIA dropped these at sm_70.
__global__ void shuffle_without_a_mask(float* results) {
  const half own = threadIdx.x;
  const float found[] = {__shfl(own, 1), __shfl_up(own, 2), __shfl_down(half2(0, own), 3).y,
                         __shfl_xor(nv_bfloat16(own), 4)};
  if (threadIdx.x == 40) memcpy(results, found, sizeof(found));
}

TEST(OlderCuda, HalvesShuffleWithoutAMask) {
  const DeviceArray<float> results(4);
  shuffle_without_a_mask<<<1, 64>>>(results.get());
  EXPECT_EQ(results.read(), (std::vector<float>{33, 38, 43, 44}));
}

__global__ void use_fallbacks(float* results, half h, nv_bfloat16 b) {
  results[0] = atomicAdd(&h, h);
  results[1] = b * b;
  results[2] = __hmax(h, half(0));
  results[3] = __bfloat1622float2(__hadd2(make_bfloat162(b, b), make_bfloat162(b, b))).y;
}

TEST(OlderCuda, TheClientsFallbacksDoNotClash) {
  const DeviceArray<float> results(4);
  use_fallbacks<<<1, 1>>>(results.get(), 3, 5);
  EXPECT_EQ(results.read(), (std::vector<float>{1, 2, 3, 10}));
}

}  // namespace
