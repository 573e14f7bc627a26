// The parts of cuda:: and cuda::std:: that CUB's clients use, in kernels.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/cmath>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda/type_traits>
#include <cuda/version>

#include "test/support/cuda_source.cuh"

namespace test {
namespace {

namespace cstd = cuda::std;

static_assert(cstd::is_same_v<cstd::remove_cvref_t<const cstd::int32_t&>, int>);
static_assert(cstd::is_integral_v<char> && !cstd::is_signed<unsigned>::value);
static_assert(cstd::is_same_v<decltype(cuda::maximum<>{}(1, 2.5)), double>);
static_assert(cstd::is_same_v<cstd::tuple_element_t<1, cstd::tuple<int, char&>>, char&>);
static_assert(cstd::tuple_size_v<cstd::array<int, 3>> == 3 && sizeof(cstd::array<int, 3>) == 12);
static_assert(cstd::numeric_limits<const short>::lowest() == -32768);

enum Tile { kTile = 8 };
static_assert(cuda::ceil_div(0, 4) == 0 && cuda::ceil_div(17, kTile) == 3);
static_assert(cuda::ceil_div(2147483647, 2) == 1 << 30);
#if CCCL_MAJOR_VERSION >= 3
static_assert(cuda::round_up(17, 8) == 24 && cuda::round_down(17U, 8U) == 16);
#endif

template <class Write>
__global__ void call(Write write, float* out) {
  write(out);
}

template <class Write>
void expect_written(Write write, const std::vector<float>& expected) {
  const DeviceArray<float> out(expected.size());
  call<<<1, 1>>>(write, out.get());
  EXPECT_EQ(out.read(), expected);
}

template <class... Values>
__device__ void put(float* out, Values... values) {
  ((*out++ = float(values)), ...);
}

struct UseTuples {
  __device__ void operator()(float* out) const {
    auto both = cstd::make_tuple(1, 2.5F);
    both = cstd::tuple<int, float>(int(out[0]) + 3, 4.5F);
    auto other = cstd::tuple{7, 8.0F};
    cstd::swap(both, other);
    int first = 0;
    cstd::tie(first, cstd::ignore) = other;
    const auto [a, b, c] = cstd::tuple_cat(both, cstd::make_tuple('\t'));
    put(out, first, a, b, c, cstd::get<1>(other), other < both, cstd::apply(cstd::plus<>(), both));
  }
};

TEST(CudaStd, Tuples) { expect_written(UseTuples{}, {3, 7, 8, 9, 4.5, 1, 15}); }

struct UsePairs {
  __device__ void operator()(float* out) const {
    cstd::pair<int, float> pair;
    pair = cstd::make_pair(int(out[0]) + 1, 2.0F);
    const auto [a, b] = cstd::exchange(pair, cstd::pair{5, 6.0F});
    put(out, a, b, cstd::get<0>(pair), pair.second, pair == cstd::make_pair(5, 6.0F));
  }
};

TEST(CudaStd, Pairs) { expect_written(UsePairs{}, {1, 2, 5, 6, 1}); }

struct UseArrays {
  cstd::array<int, 3> given;

  __device__ void operator()(float* out) const {
    cstd::array<int, 3> filled{};
    filled.fill(4);
    auto copy = given;
    copy.swap(filled);
    int sum = 0;
    for (const int item : filled) sum += item;
    const auto [a, b, c] = filled;
    put(out, sum, a + b * c, cstd::get<1>(copy), filled.back(), filled < copy, filled == given,
        copy.size());
  }
};

TEST(CudaStd, Arrays) { expect_written(UseArrays{{1, 2, 3}}, {6, 7, 4, 3, 1, 1, 3}); }

struct Ranked {
  int rank;
  int name;
  __device__ bool operator<(const Ranked& other) const { return rank < other.rank; }
};

struct UseOperators {
  __device__ void operator()(float* out) const {
    const float zero = out[0];
    const auto halve = cuda::proclaim_return_type<float>([](int n) { return float(n) / 2; });
    put(out, cuda::maximum<>{}(1, 2.5F), cuda::minimum<int>{}(4, 3), halve(5),
        cuda::maximum<Ranked>{}({0, 1}, {0, 2}).name, cstd::identity{}(6), cstd::sqrt(zero + 9),
        cuda::maximum<>{}(__half(1.0F), __half(2.0F)), cstd::plus<>{}(__half(1.0F), __half(2.0F)));
  }
};

TEST(CudaStd, Operators) { expect_written(UseOperators{}, {2.5, 3, 2.5, 1, 6, 3, 2, 3}); }

#if CCCL_VERSION >= 3004000
static_assert(cuda::is_floating_point_v<const __half> && !cuda::is_floating_point<int>::value);

template <class T>
struct PickBesideNan {
  __device__ void operator()(float* out) const {
    const T nan = cstd::numeric_limits<T>::quiet_NaN();
    const T two = T(out[0] + 2);
    put(out, cuda::maximum<>{}(nan, two), cuda::maximum<T>{}(two, nan), cuda::minimum<>{}(nan, two),
        cuda::minimum<T>{}(two, nan));
  }
};

TEST(CudaStd, MaximumAndMinimumSkipNan) {
  expect_written(PickBesideNan<float>{}, {2, 2, 2, 2});
  expect_written(PickBesideNan<double>{}, {2, 2, 2, 2});
  expect_written(PickBesideNan<__half>{}, {2, 2, 2, 2});
  expect_written(PickBesideNan<__nv_bfloat16>{}, {2, 2, 2, 2});
}
#endif

template <class T>
struct UseLimits {
  __device__ void operator()(float* out) const {
    using Limits = cstd::numeric_limits<T>;
    put(out, Limits::max(), Limits::lowest(), Limits::min(), Limits::epsilon(), Limits::infinity(),
        cstd::isnan(float(Limits::quiet_NaN())), Limits::digits, Limits::min_exponent,
        Limits::max_exponent);
  }
};

TEST(CudaStd, LimitsOf16BitFloats) {
  expect_written(UseLimits<__half>{}, {65504, -65504, 0x1p-14, 0x1p-10, INFINITY, 1, 11, -13, 16});
  expect_written(UseLimits<__nv_bfloat16>{},
                 {0x1.fep127, -0x1.fep127, 0x1p-126, 0x1p-7, INFINITY, 1, 8, -125, 128});
}

}  // namespace
}  // namespace test
