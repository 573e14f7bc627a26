// The layout and the ways of initialisation of CUDA's types.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cub/util_type.cuh>

#include "test/support/cuda_source.cuh"

// Clients declare these ahead.
struct float3;
struct dim3;
// NOLINTBEGIN(bugprone-reserved-identifier)
struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;
// NOLINTEND(bugprone-reserved-identifier)

// A client's operators, which must be called even where an operand needs a conversion.
__host__ __device__ inline float2 operator*(float2 a, float2 b) {
  return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
__host__ __device__ inline float2 operator+(float2 a, float real) { return {a.x + real, a.y}; }
__host__ __device__ inline void operator+=(float2& a, float real) { a.x += real; }
template <class T, class = decltype(T::z)>
__host__ __device__ int operator-(const T& a, const T& b) {
  return a.z - b.z;
}

// A client's functions whose names a library might use too.
__host__ __device__ inline float to_float(__half /*x*/) { return -1; }
__host__ __device__ inline bool is_nan(__nv_bfloat16 /*x*/) { return true; }

namespace {

template <class T, size_t Size, size_t Alignment>
constexpr bool is_laid_out = sizeof(T) == Size && alignof(T) == Alignment &&
                             std::is_standard_layout_v<T> && std::is_trivially_destructible_v<T>;

template <class T, size_t Size, size_t Alignment>
constexpr bool is_plain = is_laid_out<T, Size, Alignment> && std::is_trivial_v<T> &&
                          std::is_aggregate_v<T> && !std::is_convertible_v<int, T>;

template <class Vector, class Element, size_t Rank, size_t Alignment>
constexpr bool is_vector = is_plain<Vector, Rank * sizeof(Element), Alignment> &&
                           std::is_same_v<decltype(Vector::x), Element>;

// The alignments are those of two and of four elements.
#define ASSERT_VECTORS(name, T, of_2, of_4)                                              \
  static_assert(is_vector<name##1, T, 1, sizeof(T)> && is_vector<name##2, T, 2, of_2> && \
                is_vector<name##3, T, 3, sizeof(T)> && is_vector<name##4, T, 4, of_4> && \
                offsetof(name##4, w) == 3 * sizeof(T));                                  \
  static_assert(std::is_same_v<decltype(&make_##name##1), name##1 (*)(T)> &&             \
                std::is_same_v<decltype(&make_##name##2), name##2 (*)(T, T)> &&          \
                std::is_same_v<decltype(&make_##name##3), name##3 (*)(T, T, T)> &&       \
                std::is_same_v<decltype(&make_##name##4), name##4 (*)(T, T, T, T)>);     \
  static_assert(std::is_same_v<cub::CubVector<T, 2>::Type, name##2>)

ASSERT_VECTORS(char, signed char, 2, 4);
ASSERT_VECTORS(uchar, unsigned char, 2, 4);
ASSERT_VECTORS(short, short, 4, 8);
ASSERT_VECTORS(ushort, unsigned short, 4, 8);
ASSERT_VECTORS(int, int, 8, 16);
ASSERT_VECTORS(uint, unsigned, 8, 16);
ASSERT_VECTORS(float, float, 8, 16);
ASSERT_VECTORS(long, long, 16, 16);
ASSERT_VECTORS(ulong, unsigned long, 16, 16);
ASSERT_VECTORS(longlong, long long, 16, 16);
ASSERT_VECTORS(ulonglong, unsigned long long, 16, 16);
ASSERT_VECTORS(double, double, 16, 16);

// NVIDIA has these from CUDA 13.
#if CUDART_VERSION >= 13000 || defined(__HIP__)
#define ASSERT_NAMED_ALIGNMENTS(name, T)                                         \
  static_assert(is_vector<decltype(make_##name##4_16a(1, 2, 3, 4)), T, 4, 16> && \
                is_vector<decltype(make_##name##4_32a(1, 2, 3, 4)), T, 4, 32> && \
                is_vector<name##4_16a, T, 4, 16> && is_vector<name##4_32a, T, 4, 32>)
ASSERT_NAMED_ALIGNMENTS(long, long);
ASSERT_NAMED_ALIGNMENTS(ulong, unsigned long);
ASSERT_NAMED_ALIGNMENTS(longlong, long long);
ASSERT_NAMED_ALIGNMENTS(ulonglong, unsigned long long);
ASSERT_NAMED_ALIGNMENTS(double, double);
#endif

struct Particle {
  int id;
  double4 position;
};
static_assert(is_plain<Particle, 48, 16>);

static_assert(is_laid_out<dim3, 12, 4> && std::is_trivially_copyable_v<dim3> &&
              !std::is_aggregate_v<dim3> && std::is_same_v<decltype(dim3::x), unsigned>);
static_assert(dim3().z == 1 && dim3(5).x == 5 && dim3(5).y == 1 && dim3(uint3{1, 2, 3}).z == 3 &&
              uint3(dim3(4, 5)).y == 5);

// NOLINTNEXTLINE(misc-redundant-expression): the types are to be the same.
static_assert(std::is_same_v<cuComplex, float2> && std::is_same_v<cuFloatComplex, float2> &&
              std::is_same_v<cuDoubleComplex, double2>);

template <class T, class Raw, class Pair, class RawPair>
constexpr bool is_family =
    is_laid_out<T, 2, 2> && std::is_trivial_v<T> && !std::is_aggregate_v<T> &&
    is_laid_out<Pair, 4, 4> && std::is_trivially_default_constructible_v<Pair> &&
    !std::is_aggregate_v<Pair> && std::is_same_v<decltype(Pair::y), T> &&
    !std::is_convertible_v<T, Pair> && !std::is_convertible_v<Pair, float> &&
    is_vector<Raw, unsigned short, 1, 2> && is_vector<RawPair, unsigned short, 2, 4> &&
    std::is_convertible_v<T, double> && std::is_convertible_v<bool, T> &&
    // Constant expressions
    T(Raw{1}) && !T(Raw{0x8000}) && Pair(Raw{0}, Raw{1}).y;

static_assert(is_family<half, __half_raw, half2, __half2_raw>);
static_assert(is_family<nv_half, __nv_half_raw, __nv_half2, __nv_half2_raw>);
static_assert(is_family<nv_bfloat16, __nv_bfloat16_raw, nv_bfloat162, __nv_bfloat162_raw>);
static_assert(!std::is_convertible_v<half, nv_bfloat16> &&
              !std::is_convertible_v<nv_bfloat16, half>);

using Numbers = std::vector<double>;

struct Writer {
  template <class... T>
  __host__ __device__ void operator()(T... numbers) {
    ((*next++ = numbers), ...);
  }

  double* next;
};

template <class Body>
__global__ void run_body(double* numbers) {
  Body{}(Writer{numbers});
}

template <class Body>
void expect_on_both_sides(const Numbers& expected) {
  Numbers on_host(expected.size(), -1);
  const test::DeviceArray<double> on_device(on_host);
  Body{}(Writer{on_host.data()});
  EXPECT_EQ(on_host, expected);
  run_body<Body><<<1, 1>>>(on_device.get());
  EXPECT_EQ(on_device.read(), expected);
}

#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wc++20-designator"
#endif

struct Initialise {
  __host__ __device__ void operator()(Writer write) const {
    struct Ball {
      struct float3 centre;
      float radius;
    };
    const float4 zeros[4] = {0};
    const int2 steps[2] = {1, 2, 3, 4};
    const Ball ball = {5, 6, 7, 8};
    const short3 partly = {9};
    const uchar4 named = {.x = 10, .z = 11};
    const auto [x, y, z] = make_longlong3(12, 13, 14);
    const cuDoubleComplex roots[] = {15, 16, 17, 18};
    union {
      uint2 pair;
      char4 bytes[2];
    } overlaid = {19, 20};
    write(zeros[3].w, steps[1].x, ball.centre.z, ball.radius, partly.x, partly.y, named.y, named.z);
    write(x, y, z, roots[1].y, overlaid.pair.y, double4().w, make_char4(1, 2, 3, -4).w);
  }
};

TEST(Vectors, AreInitialisedAsPlainStructs) {
  expect_on_both_sides<Initialise>({0, 3, 7, 8, 9, 0, 0, 11, 12, 13, 14, 18, 20, 0, -4});
}

struct UseOperators {
  __host__ __device__ void operator()(Writer write) const {
    float2 z = float2{1, 2} * float2{3, 4} + 1.0;
    z += 2;
    write(z.x, z.y, int3{1, 2, 9} - int3{4, 5, 6});
  }
};

TEST(Vectors, TakeTheClientsOperators) { expect_on_both_sides<UseOperators>({-2, 10, 3}); }

TEST(Vectors, DescribeTheirChannels) {
  const cudaChannelFormatDesc floats = cudaCreateChannelDesc<float4>();
  EXPECT_EQ(floats.w, 32);
  EXPECT_EQ(floats.f, cudaChannelFormatKindFloat);
  const cudaChannelFormatDesc bytes = cudaCreateChannelDesc<char2>();
  EXPECT_EQ(bytes.y, 8);
  EXPECT_EQ(bytes.z, 0);
  EXPECT_EQ(bytes.f, cudaChannelFormatKindSigned);
}

__device__ float4 on_device[2] = {1, 2, 3, 4, 5};
__constant__ Particle in_constants = {6, 7, 8, 9, 10};

__global__ void read_variables(Particle argument, Writer write) {
  __shared__ float3 shared[2];
  shared[1] = {11, 12, 13};
  const float4 loaded = __ldg(&on_device[1]);
  write(loaded.x, loaded.y, in_constants.position.w, shared[1].y, argument.position.z);
}

TEST(Vectors, LiveInEveryMemory) {
  const test::DeviceArray<double> numbers(5);
  read_variables<<<1, 1>>>({14, 15, 16, 17, 18}, Writer{numbers.get()});
  EXPECT_EQ(numbers.read(), (Numbers{5, 0, 10, 12, 17}));
}

template <class T>
__device__ T larger(const T& a, const T& b) {
  return a < b ? b : a;
}

template <class Index>
__device__ unsigned volume(const Index& index) {
  return index.x * index.y * index.z;
}

__global__ void read_indices(Writer write) {
  if (volume(threadIdx) != 3 * 2 * 1 || volume(blockIdx) != 1 * 2 * 3) return;
  auto x = threadIdx.x;
  static_assert(std::is_same_v<decltype(x), unsigned>);
  static_assert(std::is_same_v<std::decay_t<decltype(gridDim.z)>, unsigned>);
  const uint3 thread = threadIdx;
  const dim3 block(blockIdx);
  const uint3 threads = blockDim;
  dim3 blocks = gridDim;
  write(x, thread.y, block.z, threads.x, blocks.y);
  blocks = thread;
  write(blocks.x, min(threadIdx.x, 2U), larger(threadIdx.y, 1U), threadIdx.x - 4 > 100);
}

TEST(Indices, AreUnsignedVectors) {
  const test::DeviceArray<double> numbers(9);
  const dim3 blockDim(4, 3, 2);
  const uint3 gridDim = {2, 3, 4};
  read_indices<<<gridDim, blockDim>>>(Writer{numbers.get()});
  EXPECT_EQ(numbers.read(), (Numbers{3, 2, 3, 4, 3, 3, 2, 2, 1}));
}

template <class T, class Raw, class Pair, class RawPair>
struct UseFloat16 {
  __host__ __device__ void operator()(Writer write) const {
    const T two = Raw{0x4000};
    const T some[3] = {1, 2.5};
    const Pair pair = {3, 4.0F};
    const Pair raw_pair = RawPair{0x4000, 0xc000};
    const auto [low, high] = pair;
    volatile T shared;
    T read;
    read = shared = two;
    write(two, some[1], some[2], T(), Pair().y, low, high, raw_pair.y, read);
    write(Raw(-two).x, RawPair(raw_pair).y, two * two, __hmax(two, low));
  }
};

TEST(Float16, AreInitialisedFromNumbersAndBits) {
  const Numbers expected = {2, 2.5, 0, 0, 0, 3, 4, -2, 2, 0xc000, 0xc000, 4, 3};
  expect_on_both_sides<UseFloat16<__half, __half_raw, __half2, __half2_raw>>(expected);
  expect_on_both_sides<
      UseFloat16<__nv_bfloat16, __nv_bfloat16_raw, __nv_bfloat162, __nv_bfloat162_raw>>(expected);
}

// Each item goes to the next place.
template <class T>
__global__ void pass_along(T* items) {
  __stwb(items + 1, __ldcv(items));
  __stcg(items + 2, __ldcg(items + 1));
  __stcs(items + 3, __ldca(items + 2));
  __stwt(items + 4, __ldcs(items + 3));
  items[5] = __ldlu(items + 4);
  items[6] = __ldg(items);
}

template <class T, class Bits>
void expect_passed_along(Bits bits) {
  const test::DeviceArray<Bits> items(std::vector<Bits>{bits, 0, 0, 0, 0, 0, 0, 0});
  pass_along<<<1, 1>>>(reinterpret_cast<T*>(items.get()));
  EXPECT_EQ(items.read(), (std::vector<Bits>{bits, bits, bits, bits, bits, bits, bits, 0}));
}

TEST(Float16, KeepTheirBitsInLoadsAndStoresWithHints) {
  expect_passed_along<__half>(uint16_t{0xfc01});
  expect_passed_along<__nv_bfloat16>(uint16_t{0xff81});
  expect_passed_along<__half2>(0x0001fc01U);
  expect_passed_along<__nv_bfloat162>(0x0001ff81U);
}

TEST(Float16, ConversionsCanBePassedToAlgorithms) {
  std::vector<float> numbers = {0.1F, 70000};
  std::vector<__half> halves(2);
  std::transform(numbers.begin(), numbers.end(), halves.begin(), __float2half);
  std::transform(halves.begin(), halves.end(), numbers.begin(), __half2float);
  EXPECT_EQ(numbers, (std::vector<float>{0x1.998p-4F, INFINITY}));
}

TEST(Float16, HaveTheirConstants) {
  EXPECT_EQ(
      (Numbers{CUDART_INF_FP16, CUDART_MAX_NORMAL_FP16, CUDART_MIN_DENORM_FP16, CUDART_ONE_FP16,
               1 / float(CUDART_ZERO_FP16), 1 / float(CUDART_NEG_ZERO_FP16)}),
      (Numbers{INFINITY, 65504, 0x1p-24, 1, INFINITY, -INFINITY}));
  EXPECT_EQ(
      (Numbers{CUDART_INF_BF16, CUDART_MAX_NORMAL_BF16, CUDART_MIN_DENORM_BF16, CUDART_ONE_BF16,
               1 / float(CUDART_ZERO_BF16), 1 / float(CUDART_NEG_ZERO_BF16)}),
      (Numbers{INFINITY, 0x1.fep127, 0x1p-133, 1, INFINITY, -INFINITY}));
  EXPECT_EQ(__half_as_ushort(CUDART_NAN_FP16), 0x7fff);
  EXPECT_EQ(__bfloat16_as_ushort(CUDART_NAN_BF16), 0x7fff);
}

}  // namespace
