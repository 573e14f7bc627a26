// Our iterators in Thrust's algorithms, which get no policy and so choose where to run by them.
// They come before Thrust's headers on purpose.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_output_iterator.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
//
#include <thrust/copy.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/tuple.h>

#include "test/support/support.hpp"
#include "test/thrust/vector_iterators.hpp"

namespace test {
namespace {

using Ints = std::vector<int>;
using hipcub::CountingInputIterator;

// The emulator would let the host read device memory, so the result says where it was computed.
struct NegateOnDevice {
  HIPCUB_HOST_DEVICE int operator()(int item) const {
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
    return -item;
#else
    return item;
#endif
  }
};

template <class Input>
auto negated_on_device(Input input) {
  return hipcub::TransformInputIterator<int, NegateOnDevice, Input>(input, {});
}

struct IndexTimesValue {
  template <class Pair>
  HIPCUB_HOST_DEVICE int operator()(const Pair& pair) const {
    return int(pair.key) * pair.value;
  }
};

TEST(InThrustAlgorithms, AloneTheyRunOnTheDevice) {
  const auto items = input(Ints{3, 4, 5});
  const auto negated = negated_on_device(items.get());
  EXPECT_EQ(thrust::reduce(negated, negated + 3), -12);
}

TEST(InThrustAlgorithms, TheyGoWhereTheOtherArgumentsAre) {
  const auto numbers = negated_on_device(CountingInputIterator<int>(1));
  thrust::device_vector<int> on_device(3);
  thrust::copy(numbers, numbers + 3, on_device.begin());
  EXPECT_EQ(read(on_device), (Ints{-1, -2, -3}));
  Ints on_host(3);
  thrust::copy(numbers, numbers + 3, on_host.begin());
  EXPECT_EQ(on_host, (Ints{1, 2, 3}));
}

TEST(InThrustAlgorithms, OverThrustsIteratorsAndBesideThem) {
  const auto items = input(Ints{3, 4, 5});
  const auto out = output<int>(3);
  const auto negated = negated_on_device(begin_of(items));
  thrust::transform(negated, negated + 3, hipcub::ConstantInputIterator<int>(10), begin_of(out),
                    thrust::plus<int>());
  EXPECT_EQ(out.read(), (Ints{7, 6, 5}));

  const hipcub::ArgIndexInputIterator<decltype(begin_of(items))> indexed(begin_of(items));
  thrust::transform(indexed, indexed + 3, begin_of(out), IndexTimesValue{});
  EXPECT_EQ(out.read(), (Ints{0, 4, 10}));

  const auto other = output<int>(3);
  const auto pairs =
      thrust::make_zip_iterator(thrust::make_tuple(negated, CountingInputIterator<int>(7)));
  thrust::copy(pairs, pairs + 3,
               thrust::make_zip_iterator(thrust::make_tuple(begin_of(out), begin_of(other))));
  EXPECT_EQ(out.read(), (Ints{-3, -4, -5}));
  EXPECT_EQ(other.read(), (Ints{7, 8, 9}));
}

TEST(InThrustAlgorithms, CacheModifiedOnesAreDeviceMemory) {
  const auto items = input(Ints{3, 4, 5});
  const auto out = output<int>(3);
  const hipcub::CacheModifiedInputIterator<hipcub::LOAD_CS, int> loaded(items.get());
  const hipcub::CacheModifiedOutputIterator<hipcub::STORE_CG, int> stored(out.get());
  static_assert(std::is_same_v<thrust::iterator_system<std::decay_t<decltype(loaded)>>::type,
                               thrust::device_system_tag>);
  thrust::transform(loaded, loaded + 3, stored, NegateOnDevice{});
  EXPECT_EQ(out.read(), (Ints{-3, -4, -5}));
}

TEST(InThrustAlgorithms, DiscardCountsWhatItDrops) {
  const auto items = input(Ints{3, 0, 5});
  const hipcub::DiscardOutputIterator<> discard;
  EXPECT_EQ(
      thrust::copy_if(begin_of(items), end_of(items), discard, thrust::placeholders::_1 != 0) -
          discard,
      2);
}

}  // namespace
}  // namespace test
