// 8-bit floats as the keys of every sort. The tests make them from their bits.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_segmented_sort.hpp"
#include "hipcub/device/device_topk.hpp"
#include "test/support/float8.hpp"
#include "test/support/radix_sort_check.hpp"

namespace test {
namespace {

// A user's 8-bit float, such as PyTorch's.
struct Mini {
  uint8_t bits;
};

}  // namespace
}  // namespace test

template <>
struct hipcub::NumericTraits<test::Mini>
    : BaseTraits<FLOATING_POINT, true, false, uint8_t, test::Mini> {};

namespace test {
namespace {

template <class Key>
std::vector<Key> keys_of(const std::vector<uint8_t>& bytes) {
  std::vector<Key> keys(bytes.size());
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<uint8_t*>(keys.data()));
  return keys;
}

std::vector<unsigned> order_of(const std::vector<uint8_t>& bytes, bool descending, int begin = 0,
                               int end = 8) {
  const auto rank = [&](size_t i) {
    const int magnitude = bytes[i] % 128;
    return bytes[i] > 128 ? 127 - magnitude : 128 + magnitude;
  };
  return reference::radix_order(generate<__uint128_t>(bytes.size(), rank), descending, begin, end);
}

template <Direction Way, class Key>
void check_sort() {
  for (const int n : {777, 12'000, 100'001}) {
    const auto bytes = random_bits<uint8_t>(n);
    for (const int begin : {0, 3}) {
      check_radix_sort<Way, Buffers::kPointers, int>(
          keys_of<Key>(bytes), order_of(bytes, Way == Direction::kDescending, begin), begin, 8);
    }
  }
}

TEST(Float8Keys, RadixSort) { check_sort<Direction::kAscending, Float8E4m3>(); }
TEST(Float8Keys, RadixSortDescending) { check_sort<Direction::kDescending, Float8E5m2>(); }
TEST(Float8Keys, WithTraitsOfTheirOwn) { check_sort<Direction::kDescending, Mini>(); }

TEST(Float8Keys, AsAField) {
  const auto bytes = random_bits<uint8_t>(3000);
  check_radix_sort<Direction::kAscending, Buffers::kPointers, int>(
      keys_of<Boxed<Float8E4m3>>(bytes), order_of(bytes, false), Unbox{}, 0, 8);
}

TEST(Float8Keys, SegmentedSort) {
  const auto bytes = random_bits<uint8_t>(5000);
  const auto in = input(keys_of<Float8E4m3>(bytes));
  const auto out = output<Float8E4m3>(5000);
  const auto offsets = input<int>({0, 0, 5000});
  run(DEVICE_CALL(hipcub::DeviceSegmentedSort::StableSortKeys(temp, temp_bytes, in.get(), out.get(),
                                                              5000, 2, offsets.get(),
                                                              offsets.get() + 1, stream)),
      [&] {
        EXPECT_TRUE(same_bits(
            out.read(), keys_of<Float8E4m3>(reference::gather(bytes, order_of(bytes, false)))));
      });
}

TEST(Float8Keys, TopK) {
  // -1, 2, -0, 0.5 and -448.
  const auto in = input(keys_of<Float8E4m3>({0xB8, 0x40, 0x80, 0x30, 0xFE}));
  const auto out = output<Float8E4m3>(2);
  using namespace hipcub::execution;
  run(DEVICE_CALL(hipcub::DeviceTopK::MinKeys(
          temp, temp_bytes, in.get(), out.get(), 5, 2,
          env{stream, require(determinism::not_guaranteed, output_ordering::unsorted)})),
      [&] {
        std::vector<uint8_t> found(2);
        out.download(found.data());
        std::sort(found.begin(), found.end());
        EXPECT_EQ(found, (std::vector<uint8_t>{0xB8, 0xFE}));
      });
}

TEST(Float8Keys, Traits) {
  using Traits = hipcub::Traits<Float8E4m3>;
  EXPECT_EQ(Traits::CATEGORY, hipcub::FLOATING_POINT);
  EXPECT_EQ(float(hipcub::FpLimits<Float8E4m3>::Lowest()), -448);
  EXPECT_EQ(float(hipcub::FpLimits<Float8E5m2>::Max()), 57344);
}

}  // namespace
}  // namespace test
