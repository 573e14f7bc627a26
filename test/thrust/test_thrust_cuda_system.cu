// Thrust as CUDA source knows it: by the names of its CUDA system, and with libcu++'s tuple.

// NVIDIA's CMake package passes this.
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA

#include <thrust/device_vector.h>
#include <thrust/for_each.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/random.h>
#include <thrust/reverse.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system/cuda/memory.h>
#include <thrust/system/cuda/vector.h>
#include <thrust/system_error.h>
#include <thrust/transform.h>

#include <algorithm>

#include "test/support/cuda_source.cuh"

// NVIDIA's Thrust has these from 3.1.
#if __has_include( \
    <thrust/iterator/shuffle_iterator.h>) && __has_include(<thrust/iterator/strided_iterator.h>)
#include <thrust/iterator/offset_iterator.h>
#include <thrust/iterator/shuffle_iterator.h>
#include <thrust/iterator/strided_iterator.h>
#define HAS_NEWER_THRUST
#endif

namespace test {
namespace {

using Items = std::vector<int>;

static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA);
static_assert(THRUST_DEVICE_SYSTEM != THRUST_DEVICE_SYSTEM_CPP);
static_assert(std::is_same_v<thrust::device_system_tag, thrust::system::cuda::tag>);
static_assert(std::is_same_v<thrust::cuda::tag, thrust::cuda_cub::tag>);
// No header of libcu++ is included above.
static_assert(cuda::maximum<int>()(cuda::std::plus<int>()(1, 2), cuda::std::min(2, 5)) == 3);

template <class Vector>
Items read(const Vector& vector) {
  const thrust::host_vector<int> items = vector;
  return {items.begin(), items.end()};
}

TEST(ThrustCudaSystem, HasErrors) {
  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category(), "in a test");
  EXPECT_EQ(error.code().value(), int(thrust::cuda::errc::invalid_value));
  EXPECT_NE(std::string(error.what()).find("invalid argument"), std::string::npos);
}

TEST(ThrustCudaSystem, HasMemoryAndPolicies) {
  const thrust::cuda::vector<int> items(Items{1, 2, 3});
  const thrust::cuda::pointer<int> negated = thrust::cuda::malloc<int>(3);
  thrust::transform(thrust::cuda::par.on(nullptr), items.begin(), items.end(), negated,
                    cuda::std::negate<int>());
  EXPECT_EQ(int(negated[2]), -3);
  thrust::cuda::free(negated);

  using Pointer = thrust::cuda::pointer<void>;
  thrust::system::cuda::detail::cuda_memory_resource<cudaMalloc, cudaFree, Pointer> resource;
  const Pointer bytes = resource.allocate(8);
  EXPECT_EQ(cudaMemset(bytes.get(), 0, 8), cudaSuccess);
  resource.deallocate(bytes, 8);
}

TEST(ThrustCudaSystem, TransformsWithTheIdentityOfLibcudacxx) {
  const thrust::device_vector<int> items(Items{4, 5});
  EXPECT_EQ(thrust::make_transform_iterator(items.begin(), cuda::std::identity())[1], 5);
}

#if __has_include(<cuda/std/version>)
static_assert(std::is_same_v<thrust::tuple<int, char>, cuda::std::tuple<int, char>>);
static_assert(std::is_same_v<thrust::pair<int, char>, cuda::std::pair<int, char>>);

struct AddFirstToSecond {
  template <class References>
  __device__ void operator()(References both) const {
    auto [first, second] = both;
    second += first + cuda::std::get<0>(both);
  }
};

struct Rotate {
  using Nested = cuda::std::tuple<cuda::std::tuple<int, int>, int>;
  __device__ cuda::std::tuple<int, int> operator()(const Nested& items) const {
    return {cuda::std::get<1>(items), cuda::std::get<0>(cuda::std::get<0>(items))};
  }
};

TEST(ThrustCudaSystem, ZipsToTuplesOfLibcudacxx) {
  thrust::device_vector<int> a(Items{1, 2, 3}), b(Items{10, 20, 30});
  const auto both = thrust::make_zip_iterator(cuda::std::make_tuple(a.begin(), b.begin()));
  thrust::for_each(both, both + 3, AddFirstToSecond());
  EXPECT_EQ(read(b), (Items{12, 24, 36}));

  thrust::reverse(both, both + 3);
  const cuda::std::tuple<int, int> first = *both;
  EXPECT_TRUE(first == cuda::std::make_tuple(3, 36));

  const auto nested = thrust::make_zip_iterator(both, b.begin());
  thrust::transform(nested, nested + 3, both, Rotate());
  EXPECT_EQ(read(a), (Items{36, 24, 12}));
  EXPECT_EQ(read(b), (Items{3, 2, 1}));
}

TEST(ThrustCudaSystem, SortsZippedItemsOnTheHost) {
  Items a{2, 1, 2, 0}, b{5, 6, 4, 7};
  const auto both = thrust::make_zip_iterator(a.begin(), b.begin());
  thrust::sort(both, both + 4);
  EXPECT_EQ(a, (Items{0, 1, 2, 2}));
  EXPECT_EQ(b, (Items{7, 6, 4, 5}));
}

TEST(ThrustCudaSystem, KnowsWhereTheIteratorsOfLibcudacxxPoint) {
  using Reversed = cuda::std::reverse_iterator<thrust::device_vector<int>::iterator>;
#if defined(__HIP__) || CCCL_VERSION >= 3001000
  static_assert(std::is_same_v<thrust::iterator_system<Reversed>::type, thrust::device_system_tag>);
  thrust::device_vector<int> items(Items{1, 2, 3}), out(3);
  thrust::copy_n(Reversed(items.end()), 3, out.begin());
  EXPECT_EQ(read(out), (Items{3, 2, 1}));
#else
  GTEST_SKIP() << "NVIDIA's Thrust knows them from 3.1";
#endif
}
#endif

#ifdef HAS_NEWER_THRUST
TEST(ThrustCudaSystem, HasTheIteratorsOfThrust3) {
  const thrust::device_vector<int> items(Items{2, 11, 12, 13, 14, 15});
  thrust::device_vector<int> out(3, thrust::no_init);
  const auto strided = thrust::make_strided_iterator(items.begin(), 2);
  thrust::copy(strided, strided + 3, out.begin());
  EXPECT_EQ(read(out), (Items{2, 12, 14}));
  EXPECT_EQ(thrust::make_strided_iterator<-2>(items.end() - 1)[2], 11);

  thrust::copy_n(thrust::offset_iterator(items.begin(), items.begin()) + 1, 3, out.begin());
  EXPECT_EQ(read(out), (Items{13, 14, 15}));
  EXPECT_EQ((thrust::offset_iterator(items.begin(), 1) + 2).offset(), 3);

  constexpr int kSize = 37;
  out.resize(kSize, thrust::default_init);
  thrust::copy_n(thrust::make_shuffle_iterator(kSize, thrust::default_random_engine(1)), kSize,
                 out.begin());
  Items order = read(out);
  EXPECT_FALSE(std::is_sorted(order.begin(), order.end()));
  std::sort(order.begin(), order.end());
  for (int i = 0; i < kSize; ++i) EXPECT_EQ(order[i], i);
}
#endif

}  // namespace
}  // namespace test
