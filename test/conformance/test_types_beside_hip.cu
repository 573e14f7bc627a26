// On AMD only: HIP's own ways with the types that the layer replaces.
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

}  // namespace
