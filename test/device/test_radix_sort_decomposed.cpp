#include <cmath>
#include <cstdint>
#include <ostream>
#include <vector>

#include "test/support/radix_sort_check.hpp"

struct Ticks {
  int32_t count;

  friend std::ostream& operator<<(std::ostream& out, Ticks ticks) { return out << ticks.count; }
};

namespace hipcub {
template <>
struct NumericTraits<Ticks> : BaseTraits<SIGNED_INTEGER, true, false, uint32_t, Ticks> {};
}  // namespace hipcub

namespace test {
namespace {

// 48 bits of key, and a payload that the decomposer leaves out. It has no padding.
template <class High>
struct Record {
  int16_t low;
  uint16_t payload;
  High high;

  friend std::ostream& operator<<(std::ostream& out, const Record& record) {
    return out << '(' << record.high << ", " << record.low << ", " << record.payload << ')';
  }
};

constexpr int kKeyBits = 48;

struct Fields {
  template <class High>
  HIPCUB_HOST_DEVICE auto operator()(Record<High>& record) const {
    return hipcub::tuple<High&, int16_t&>(record.high, record.low);
  }
};

template <class High>
std::vector<Record<High>> random_records(int count) {
  auto high = random_bits<High>(count);
  sprinkle(high, values<High>({0.0, -0.0, 1, -1}), 2);
  const auto low = random_integers<int16_t>(count, -300, 300);
  return generate<Record<High>>(
      count, [&](size_t i) { return Record<High>{low[i], uint16_t(i), high[i]}; });
}

template <Direction Way, Buffers Kind, class Value, class High>
void check_records() {
  for (const int n : {0, 777, int(random_between(9000, 14000))}) {
    const auto keys = random_records<High>(n);
    const auto order = [&](int begin_bit, int end_bit) {
      const auto bits = generate<__uint128_t>(n, [&](size_t i) {
        return reference::radix_bits(keys[i].high) << 16 | reference::radix_bits(keys[i].low);
      });
      return reference::radix_order(bits, Way == Direction::kDescending, begin_bit, end_bit);
    };
    check_radix_sort<Way, Kind, Value>(keys, order(0, kKeyBits), Fields{});

    // Within the last field, and across both.
    const int begin = random_between(1, 7);
    for (const int end : {int(random_between(9, 16)), int(random_between(17, kKeyBits - 1))}) {
      SCOPED_TRACE(testing::Message() << "bits [" << begin << ", " << end << ")");
      check_radix_sort<Way, Kind, Value>(keys, order(begin, end), Fields{}, begin, end);
    }
  }
}

template <Direction Way, class Value, class High>
void check_both_buffer_kinds() {
  check_records<Way, Buffers::kPointers, Value, High>();
  check_records<Way, Buffers::kDouble, Value, High>();
}

TEST(RadixSortDecomposed, Keys) {
  check_both_buffer_kinds<Direction::kAscending, NoValues, int32_t>();
}

TEST(RadixSortDecomposed, KeysWithAFloatDescending) {
  check_both_buffer_kinds<Direction::kDescending, NoValues, float>();
}

TEST(RadixSortDecomposed, PairsWithAFloat) {
  check_both_buffer_kinds<Direction::kAscending, int, float>();
}

TEST(RadixSortDecomposed, PairsDescending) {
  check_both_buffer_kinds<Direction::kDescending, int, int32_t>();
}

TEST(RadixSortDecomposed, KeysWithTraitsNeedNoDecomposer) {
  const auto counts = random_bits<int32_t>(9000);
  const auto keys = generate<Ticks>(9000, [&](size_t i) { return Ticks{counts[i]}; });
  const auto bits =
      generate<__uint128_t>(9000, [&](size_t i) { return reference::radix_bits(counts[i]); });
  for (const int begin : {0, 8}) {
    const auto order = reference::radix_order(bits, true, begin, 32);
    check_radix_sort<Direction::kDescending, Buffers::kDouble, int>(keys, order, begin, 32);
  }
}

// The key's width is that of its fields, and not its size.
TEST(RadixSortDecomposed, BitsBeyondTheFieldsAreRefused) {
  const auto in = input(random_records<int32_t>(10));
  const auto out = output<Record<int32_t>>(10);
  expect_refused(DEVICE_CALL(hipcub::DeviceRadixSort::SortKeys(
      temp, temp_bytes, in.get(), out.get(), 10, Fields{}, 0, kKeyBits + 1, stream)));
}

}  // namespace
}  // namespace test
