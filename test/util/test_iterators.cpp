#include <cstdint>
#include <iterator>
#include <sstream>
#include <type_traits>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_output_iterator.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/iterator/tex_obj_input_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

template <class Iterator>
void check_random_access(const Iterator first) {
  Iterator it = first;
  EXPECT_TRUE(it++ == first);
  EXPECT_TRUE(++it == first + 2);
  EXPECT_TRUE(it-- == 2 + first);
  EXPECT_TRUE(--it == first);
  it += 7;
  it -= 2;
  EXPECT_EQ(std::distance(first, it), 5);
  EXPECT_EQ(first - it, -5);
  EXPECT_TRUE(it - 5 == first && it != first);
  EXPECT_TRUE(first < it && first <= it && it > first && it >= first);
  EXPECT_FALSE(it < first || it <= first || first > it || first >= it);
}

struct Halve {
  HIPCUB_HOST_DEVICE double operator()(int item) const { return item / 2.0; }
};

TEST(Iterators, Counting) {
  const hipcub::CountingInputIterator<uint32_t> counting(10);
  check_random_access(counting);
  EXPECT_EQ(*counting, 10U);
  EXPECT_EQ(counting[-3], 7U);
  EXPECT_TRUE(counting + 5 == hipcub::CountingInputIterator<uint32_t>(15));
}

TEST(Iterators, Constant) {
  const hipcub::ConstantInputIterator<Custom> constant(Custom(3));
  check_random_access(constant);
  EXPECT_EQ(constant[1000], Custom(3));
}

TEST(Iterators, Transform) {
  const int items[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const hipcub::TransformInputIterator<double, Halve, const int*> halves(items, {});
  check_random_access(halves);
  EXPECT_EQ(halves[2], 1.5);
}

TEST(Iterators, ArgIndexAddsItsOffset) {
  const int items[] = {5, 6, 7, 8};
  hipcub::ArgIndexInputIterator<const int*> indexed(items, 1);
  check_random_access(indexed);
  EXPECT_EQ(indexed->value, 6);
  EXPECT_EQ(indexed[1].key, 2);
  EXPECT_EQ(indexed[1].value, 7);
  EXPECT_EQ((indexed + 2) - indexed, 2);
  indexed.normalize();
  EXPECT_EQ((*indexed).key, 0);
  EXPECT_EQ((*indexed).value, 6);
}

TEST(Iterators, ArgIndexWithArgMaxOnTheDevice) {
  using Pair = hipcub::KeyValuePair<int, int>;
  const auto items = random_integers<int>(9000, 0, 50);
  const auto in = input(items);
  const auto out = output<Pair>(1);
  run(DEVICE_CALL(hipcub::DeviceReduce::Reduce(
          temp, temp_bytes, hipcub::ArgIndexInputIterator<int*, int>(in.get()), out.get(), 9000,
          hipcub::ArgMax{}, Pair(-1, -1), stream)),
      [&] {
        EXPECT_EQ(out.read()[0].key, int(reference::first_extreme(items, std::greater<>())));
      });
}

// Counts the runs of 0, 0, 1, 1, 2, 2, ... and keeps nothing else.
TEST(Iterators, GeneratedInputAndDiscardedOutputOnTheDevice) {
  using Counting = hipcub::CountingInputIterator<int>;
  const hipcub::DiscardOutputIterator<> discard;
  check_random_access(discard);
  EXPECT_EQ(static_cast<void*>(discard), nullptr);
  const hipcub::TransformInputIterator<int, Halve, Counting> keys(Counting(0), {});
  const auto runs = output<int>(1);
  run(DEVICE_CALL(hipcub::DeviceReduce::ReduceByKey(temp, temp_bytes, keys, discard,
                                                    hipcub::ConstantInputIterator<int>(1), discard,
                                                    runs.get(), hipcub::Sum{}, 9001, stream)),
      [&] { EXPECT_EQ(runs.read()[0], 4501); });
}

TEST(Iterators, ArrowReachesTheMembersOfAnItem) {
  const Custom items[] = {{1, 2}, {3, 4}};
  using Copied = hipcub::TransformInputIterator<Custom, hipcub::CastOp<Custom>, const Custom*>;
  static_assert(std::is_same_v<Copied::unary_function, hipcub::CastOp<Custom>>);
  EXPECT_EQ((Copied(items, {}) + 1)->minor, 4);
  EXPECT_EQ(hipcub::ConstantInputIterator<Custom>(items[0])->major, 1);
  EXPECT_EQ(*(hipcub::CountingInputIterator<int>(7) + 2).operator->().operator->(), 9);
}

TEST(Iterators, PrintTheirPosition) {
  std::ostringstream out;
  out << hipcub::CountingInputIterator<int>(7) + 1 << hipcub::ConstantInputIterator<int>(5) + 2
      << hipcub::DiscardOutputIterator<>(3);
  EXPECT_EQ(out.str(), "[8][5,2][3]");
}

TEST(Iterators, ThoseOverMemoryPrintNothing) {
  int item = 0;
  std::ostringstream out;
  out << hipcub::TransformInputIterator<double, Halve, int*>(&item, {})
      << hipcub::ArgIndexInputIterator<int*>(&item)
      << hipcub::CacheModifiedInputIterator<hipcub::LOAD_CG, int>(&item);
  EXPECT_EQ(out.str(), "");
}

// What CUB's cache-modified iterators have: no decrement, no order, and some comparisons that are
// not const.
template <class Iterator>
void check_forward_and_jumps(Iterator first) {
  Iterator it = first;
  EXPECT_TRUE(it++ == first);
  EXPECT_TRUE(++it == first + 2);
  it += 5;
  it -= 2;
  EXPECT_EQ(it - first, 5);
  EXPECT_TRUE(it - 5 == first && it != first);
}

template <class Input, class Output>
__global__ void copy_pairs(Input in, Output out) {
  const int i = 2 * threadIdx.x;
  *(out + i) = *(in + i);
  out[i + 1] = in[i + 1];
}

std::vector<Custom> numbered(int first, int count) {
  std::vector<Custom> items;
  items.reserve(count);
  for (int i = first; i < first + count; ++i) items.emplace_back(i * 1001, -i);
  return items;
}

TEST(Iterators, CacheModifiedInAKernel) {
  const auto in = input(numbered(0, 70));
  const auto out = output<Custom>(70);
  const Custom* const source = in.get();
  const hipcub::CacheModifiedInputIterator<hipcub::LOAD_CG, Custom> reader(source);
  const hipcub::CacheModifiedOutputIterator<hipcub::STORE_WT, Custom> writer(out.get());
  EXPECT_EQ(reader.ptr, source);
  check_forward_and_jumps(reader);
  check_forward_and_jumps(writer);
  run_kernel(copy_pairs<std::decay_t<decltype(reader)>, std::decay_t<decltype(writer)>>, 1, 35,
             reader, writer);
  EXPECT_TRUE(equal(out.read(), numbered(0, 70)));
}

TEST(Iterators, CacheModifiedInADeviceCall) {
  const auto in = input(std::vector<int>(5000, 3));
  const auto out = output<int>(1);
  const int* const d_items = in.get();
  int* const d_sum = out.get();
  run(
      [&](void* temp, size_t& temp_bytes, hipStream_t stream) {
        hipcub::CacheModifiedInputIterator<hipcub::LOAD_CS, int> items(d_items);
        hipcub::CacheModifiedOutputIterator<hipcub::STORE_CG, int> sum(d_sum);
        return hipcub::DeviceReduce::Sum(temp, temp_bytes, items, sum, 5000, stream);
      },
      [&] { EXPECT_EQ(out.read()[0], 15000); });
}

TEST(Iterators, TextureStartsAtItsOffset) {
  const std::vector<Custom> items = numbered(0, 73);
  const auto in = input(items);
  const auto out = output<Custom>(70);

  hipcub::TexObjInputIterator<Custom> texture;
  check(texture.BindTexture(in.get() + 1));  // At any alignment.
  EXPECT_TRUE(texture != decltype(texture)());
  check(texture.BindTexture(in.get() + 1, 72 * sizeof(Custom), 2));
  check_random_access(texture);
  run_kernel(copy_pairs<decltype(texture), Custom*>, 1, 35, texture, out.get());
  EXPECT_TRUE(equal(out.read(), numbered(3, 70)));
  std::ostringstream printed;
  printed << texture;
  EXPECT_NE(printed.str(), "");
  check(texture.UnbindTexture());
}

TEST(Iterators, TransformOverCounting) {
  hipcub::CountingInputIterator<int> numbers(10);
  hipcub::TransformInputIterator<float, hipcub::CastOp<float>, decltype(numbers)> floats(numbers,
                                                                                         {});
  const float third = floats[2];  // 12
  EXPECT_EQ(third, 12);
}

}  // namespace
}  // namespace test
