#include <cmath>
#include <cstdint>
#include <iterator>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/support.hpp"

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
  const hipcub::TransformInputIterator<int, Halve, Counting> keys(Counting(0), {});
  const auto runs = output<int>(1);
  run(DEVICE_CALL(hipcub::DeviceReduce::ReduceByKey(temp, temp_bytes, keys, discard,
                                                    hipcub::ConstantInputIterator<int>(1), discard,
                                                    runs.get(), hipcub::Sum{}, 9001, stream)),
      [&] { EXPECT_EQ(runs.read()[0], 4501); });
}

TEST(Functors, Arithmetic) {
  EXPECT_EQ(hipcub::Sum{}(uint8_t{200}, uint8_t{100}), 300);
  EXPECT_EQ(hipcub::Difference{}(1, 2.5), -1.5);
  EXPECT_EQ(hipcub::CastOp<int>{}(2.9), 2);
  EXPECT_TRUE(hipcub::Equality{}(2, 2.0) && !hipcub::Equality{}(2, 3));
  EXPECT_TRUE(hipcub::Inequality{}(2, 3) && !hipcub::Inequality{}(2, 2.0));
}

TEST(Functors, MinAndMaxKeepTheirFirstArgumentUnlessItLoses) {
  EXPECT_EQ(hipcub::Min{}(2, 1.5), 1.5);
  EXPECT_EQ(hipcub::Max{}(2, 1.5), 2);
  EXPECT_EQ(hipcub::Max{}(1.0F, NAN), 1);
  EXPECT_TRUE(std::isnan(hipcub::Min{}(NAN, 1.0F)));
}

TEST(Functors, ArgMinAndArgMaxPreferTheSmallerKey) {
  using Pair = hipcub::KeyValuePair<int, float>;
  EXPECT_EQ(hipcub::ArgMin{}(Pair(1, 5), Pair(2, 4)).key, 2);
  EXPECT_EQ(hipcub::ArgMax{}(Pair(1, 5), Pair(2, 4)).key, 1);
  EXPECT_EQ(hipcub::ArgMin{}(Pair(3, 5), Pair(2, 5)).key, 2);
  EXPECT_EQ(hipcub::ArgMax{}(Pair(2, 5), Pair(3, 5)).key, 2);
}

}  // namespace
}  // namespace test
