// The iterators, operators and thread functions with the types and operators of ordinary code.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "hipcub/device/device_spmv.hpp"
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_output_iterator.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/thread/thread_reduce.hpp"
#include "hipcub/thread/thread_scan.hpp"
#include "hipcub/util_macro.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

using hipcub::internal::ThreadScanExclusive;
using hipcub::internal::ThreadScanInclusive;

// The kernel gets the items 1, 2, 3, 4, and writes its results in turn.
void expect_results(void (*kernel)(const int*, int*), const std::vector<int>& expected) {
  const auto in = input(std::vector<int>{1, 2, 3, 4});
  const auto out = output<int>(expected.size());
  run_kernel(kernel, 1, 1, in.get(), out.get());
  EXPECT_TRUE(equal(out.read(), expected));
}

// It has no default constructor, and nothing of it exists on the host.
struct Length {
  int value;

  HIPCUB_DEVICE explicit Length(int metres) : value(metres) {}
  HIPCUB_DEVICE Length operator+(const Length& other) const { return Length(value + other.value); }
  HIPCUB_DEVICE bool operator<(const Length& other) const { return value < other.value; }
  HIPCUB_DEVICE bool operator>(const Length& other) const { return value > other.value; }
  HIPCUB_DEVICE bool operator==(const Length& other) const { return value == other.value; }
};

__global__ void iterate_lengths(const int* in, int* out) {
  const auto* const lengths = reinterpret_cast<const Length*>(in);
  using Cast = hipcub::CastOp<Length>;
  out[0] = hipcub::TransformInputIterator<Length, Cast, const int*>(in, {})[1].value;
  out[1] = hipcub::ConstantInputIterator<Length>(Length(7))[5].value;
  const hipcub::ArgIndexInputIterator<const Length*, int> indexed(lengths);
  out[2] = hipcub::ArgMax{}(indexed[3], indexed[1]).key;
  out[3] = hipcub::CacheModifiedInputIterator<hipcub::LOAD_CG, Length>(lengths)[2].value;
  auto* const results = reinterpret_cast<Length*>(out);
  hipcub::CacheModifiedOutputIterator<hipcub::STORE_CG, Length>{results}[4] = Length(9);
  hipcub::ThreadStore<hipcub::STORE_VOLATILE>(results + 5,
                                              hipcub::ThreadLoad<hipcub::LOAD_VOLATILE>(lengths));
}

TEST(DeviceOnlyType, GoesThroughIterators) { expect_results(iterate_lengths, {2, 7, 3, 3, 9, 1}); }

__global__ void combine_lengths(const int* in, int* out) {
  Length lengths[] = {Length(in[0]), Length(in[1]), Length(in[2])};
  out[0] = hipcub::ThreadReduce(lengths, hipcub::Max{}).value;
  out[1] = hipcub::ThreadReduce(lengths, hipcub::Sum{}, Length(10)).value;
  out[2] = hipcub::ThreadReduce<2>(lengths + 1, hipcub::Min{}, Length(10)).value;
  out[3] = ThreadScanExclusive(lengths, lengths, hipcub::Sum{}, Length(20)).value;
  out[4] = hipcub::min(lengths[2], lengths[1]).value;
  out[5] = hipcub::SwizzleScanOp<hipcub::Sum>({})(lengths[0], lengths[1]).value;
}

TEST(DeviceOnlyType, IsCombined) { expect_results(combine_lengths, {3, 16, 2, 26, 21, 41}); }

__global__ void hold_const_lambdas(const int* in, int* out) {
  const auto square = [](int item) { return item * item; };
  const auto minus = [](int a, int b) { return a - b; };
  using Square = decltype(square);
  using Minus = decltype(minus);
  const hipcub::CountingInputIterator<const int> numbers(in[1]);
  hipcub::TransformInputIterator<int, Square, decltype(numbers)> squares(numbers, square);
  out[0] = *++squares;
  out[1] = hipcub::TransformInputIterator<int, Square&, const int*>(in, square)[3];
  out[2] = hipcub::BinaryFlip<Minus>(minus)(1, 3);
  out[3] = hipcub::SwizzleScanOp<Minus>(minus)(1, 4);
  out[4] = hipcub::InequalityWrapper<Minus>(minus)(2, 2);
  using Pair = hipcub::KeyValuePair<int, int>;
  out[5] = hipcub::ReduceByKeyOp<Minus>(minus)(Pair(1, 9), Pair(1, 4)).value;
  out[6] = hipcub::ReduceBySegmentOp<Minus>(minus)(Pair(1, 9), Pair(0, 3)).value;
}

TEST(ConstLambda, IsHeldByItsDeclaredType) {
  expect_results(hold_const_lambdas, {9, 16, 2, 3, 1, 5, 6});
}

__global__ void take_references(const int* in, int* out) {
  int items[] = {in[0], in[1], in[2]};
  const auto add = [](int& a, int& b) { return a + b; };
  const auto twice = [](int& item) { return 2 * item; };
  out[0] = hipcub::TransformInputIterator<int, decltype(twice), int*>(items, twice)[2];
  out[1] = ThreadScanInclusive(items, items, add);
  out[2] = ThreadScanExclusive(items, items, add, 10);
  out[3] = hipcub::SwizzleScanOp<decltype(add)>(add)(1, 2);
}

TEST(Operator, TakesNonConstReferences) { expect_results(take_references, {6, 6, 20, 3}); }

__global__ void use_volatile(const int* in, int* out) {
  const volatile int* const from = in;
  volatile int* const to = out;
  hipcub::ThreadStore(to, hipcub::ThreadLoad(from));
  to[1] = hipcub::CacheModifiedInputIterator<hipcub::LOAD_CG, int>(from)[1];
  hipcub::CacheModifiedOutputIterator<hipcub::STORE_CG, int>{to}[2] = 7;
  to[3] = hipcub::ArgIndexInputIterator<const volatile int*>(from)[3].value;
  to[4] = hipcub::Max{}(from[2], from[1]);
  to[5] = hipcub::ThreadLoad<hipcub::LOAD_CG>(from + 3);
  hipcub::ThreadStore<hipcub::STORE_CG>(to + 6, 8);
  to[7] = hipcub::ThreadReduce<3>(from, hipcub::Sum{});
}

TEST(VolatilePointer, IsReadAndWritten) { expect_results(use_volatile, {1, 2, 7, 4, 3, 4, 8, 6}); }

// Has only an index and a sum, and gives a proxy in place of a reference.
struct Tenfold {
  struct Item {
    const int* address;
    HIPCUB_DEVICE operator int() const { return 10 * *address; }
  };
  using value_type = int;
  using reference = Item;
  using pointer = void;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  const int* first;

  HIPCUB_DEVICE Item operator[](difference_type n) const { return {first + n}; }
  HIPCUB_DEVICE Tenfold operator+(difference_type n) const { return {first + n}; }
};

__global__ void read_proxies(const int* in, int* out) {
  const hipcub::TransformInputIterator<int, hipcub::CastOp<int>, Tenfold> items({in}, {});
  out[0] = (items + 1)[2];
  out[1] = (hipcub::ArgIndexInputIterator<Tenfold>({in}) + 1)[1].value;
}

TEST(MinimalIterator, IsAdapted) { expect_results(read_proxies, {40, 30}); }

TEST(CastOp, TurnsAPointerIntoANumber) {
  const int item = 0;
  EXPECT_EQ(hipcub::CastOp<uintptr_t>{}(&item), reinterpret_cast<uintptr_t>(&item));
}

__global__ void scale_vector(hipcub::DeviceSpmv::SpmvParams<float, int> params) {
  params.d_vector_y[threadIdx.x] = params.alpha * params.t_vector_x[threadIdx.x];
}

TEST(SpmvParams, ReachAKernel) {
  const auto x = input(std::vector<float>{1, 2});
  const auto y = output<float>(2);
  hipcub::DeviceSpmv::SpmvParams<float, int> params{};
  params.d_vector_y = y.get();
  params.alpha = 3;
  check(params.t_vector_x.BindTexture(x.get()));
  run_kernel(scale_vector, 1, 2, params);
  EXPECT_TRUE(equal(y.read(), std::vector<float>{3, 6}));
}

}  // namespace
}  // namespace test
