// Items that are too large for the vendors' tiles, in the calls that are then composed of others.

#include <cstdint>
#include <functional>
#include <ostream>
#include <utility>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/radix_sort_check.hpp"
#include "test/support/segments.hpp"

namespace test {
namespace {

// Above every limit on both vendors. It has no padding, and its far end shows a partial copy.
struct Wide {
  uint32_t word = 0;
  float real = 0;
  int16_t low = 0;
  int16_t spare = 0;
  uint32_t middle[30] = {};
  uint32_t end = 0;

  Wide() = default;
  HIPCUB_HOST_DEVICE explicit Wide(int64_t value) : word(uint32_t(value)), end(~word) {}

  HIPCUB_HOST_DEVICE bool operator==(const Wide& other) const {
    return word == other.word && end == other.end;
  }
  HIPCUB_HOST_DEVICE bool operator<(const Wide& other) const { return word < other.word; }

  friend std::ostream& operator<<(std::ostream& out, const Wide& item) {
    return out << '(' << item.word << ", " << item.real << ", " << item.low << ')';
  }
};

struct ComposeWide {
  HIPCUB_HOST_DEVICE Wide operator()(const Wide& a, const Wide& b) const {
    return Wide(Compose{}(a.word, b.word));
  }
};

std::vector<int> sizes() { return {0, 1, 2, 65, int(random_between(1500, 3000))}; }

std::vector<Wide> random_wide(int count) { return random_integers<Wide>(count, 0, UINT32_MAX); }

TEST(ComposedForLargeItems, AdjacentDifference) {
  using Difference = hipcub::DeviceAdjacentDifference;
  for (const int n : sizes()) {
    const auto items = random_wide(n);
    const auto in = input(items);
    const auto out = output<Wide>(n);
    const auto data = in_out(items);
    const ComposeWide op;
    run(COUNTED_CALL(n, Difference::SubtractLeftCopy(temp, temp_bytes, CheckedIterator(in),
                                                     out.get(), n, op, stream)),
        [&] {
          EXPECT_TRUE(equal(out.read(), reference::adjacent_difference<Wide>(items, -1, op)));
        });
    run(COUNTED_CALL(n, Difference::SubtractRight(temp, temp_bytes, data.get(), n, op, stream)),
        [&] {
          EXPECT_TRUE(equal(data.read(), reference::adjacent_difference<Wide>(items, 1, op)));
        });
  }
}

TEST(ComposedForLargeItems, ThreeWayPartition) {
  for (const int n : sizes()) {
    const auto items = random_integers<Wide>(n, 0, 99);
    const auto between = [&](uint32_t low, uint32_t high) {
      return reference::kept(
          items, [&](size_t i) { return items[i].word >= low && items[i].word < high; });
    };
    const auto in = input(items);
    const auto first = output<Wide>(n);
    const auto second = output<Wide>(n);
    const auto rest = output<Wide>(n);
    const auto counts = output<size_t>(2);
    run(COUNTED_CALL(n, hipcub::DevicePartition::If(
                            temp, temp_bytes, CheckedIterator(in), first.get(), second.get(),
                            rest.get(), counts.get(), n, IsBelow{20}, IsBelow{70}, stream)),
        [&] {
          EXPECT_TRUE(holds(first, between(0, 20)));
          EXPECT_TRUE(holds(second, between(20, 70)));
          EXPECT_TRUE(holds(rest, between(70, 100)));
          EXPECT_TRUE(holds(counts, {between(0, 20).size(), between(20, 70).size()}));
        });
  }
}

TEST(ComposedForLargeItems, ReduceByKey) {
  for (const int n : sizes()) {
    auto keys = random_runs<float>(n, 300);
    sprinkle(keys, {0.0F, -0.0F}, 3);
    const auto items = random_wide(n);
    std::vector<float> last_keys;
    std::vector<Wide> aggregates;
    reference::for_each_run(keys, items, std::equal_to<>(), [&](float key, const auto& run) {
      last_keys.push_back(key);
      aggregates.push_back(reference::inclusive_scan(run, ComposeWide{}).back());
    });
    const auto keys_in = input(keys);
    const auto values_in = input(items);
    const auto keys_out = output<float>(last_keys.size());
    const auto values_out = output<Wide>(n);
    const auto count = output<size_t>(1);
    run(COUNTED_CALL(n, hipcub::DeviceReduce::ReduceByKey(
                            temp, temp_bytes, CheckedIterator(keys_in), keys_out.get(),
                            CheckedIterator(values_in), values_out.get(), count.get(),
                            ComposeWide{}, n, stream)),
        [&] {
          EXPECT_EQ(count.read()[0], last_keys.size());
          EXPECT_TRUE(same_bits(keys_out.read(), last_keys));
          EXPECT_TRUE(holds(values_out, aggregates));
        });
  }
}

TEST(ComposedForLargeItems, RunLengths) {
  using Encoder = hipcub::DeviceRunLengthEncode;
  for (const int n : sizes()) {
    const auto items = random_runs<Wide>(n, 3);
    std::vector<Wide> unique;
    std::vector<int> starts;
    std::vector<int> lengths;
    reference::for_each_run(items, items, std::equal_to<>(),
                            [&](const Wide& item, const auto& run) {
                              unique.push_back(item);
                              starts.push_back(starts.empty() ? 0 : starts.back() + lengths.back());
                              lengths.push_back(int(run.size()));
                            });
    const auto in = input(items);
    const auto unique_out = output<Wide>(n);
    const auto starts_out = output<int>(n);
    const auto lengths_out = output<int>(n);
    const auto count = output<size_t>(1);
    run(COUNTED_CALL(n, Encoder::Encode(temp, temp_bytes, CheckedIterator(in), unique_out.get(),
                                        lengths_out.get(), count.get(), n, stream)),
        [&] {
          EXPECT_EQ(count.read()[0], unique.size());
          EXPECT_TRUE(holds(unique_out, unique));
          EXPECT_TRUE(holds(lengths_out, lengths));
        });

    const auto is_long = [&](size_t run) { return lengths[run] > 1; };
    run(COUNTED_CALL(
            n, Encoder::NonTrivialRuns(temp, temp_bytes, CheckedIterator(in), starts_out.get(),
                                       lengths_out.get(), count.get(), n, stream)),
        [&] {
          EXPECT_EQ(count.read()[0], reference::kept(starts, is_long).size());
          EXPECT_TRUE(holds(starts_out, reference::kept(starts, is_long)));
          EXPECT_TRUE(holds(lengths_out, reference::kept(lengths, is_long)));
        });
  }
}

TEST(ComposedForLargeItems, InclusiveScanByKeyIntoTheKeys) {
  for (const int n : sizes()) {
    const auto keys = random_runs<Wide>(n, 200);
    const auto items = random_wide(n);
    const auto expected = reference::scan_by_key(
        keys, items, std::equal_to<>(),
        [](const auto& run) { return reference::inclusive_scan(run, ComposeWide{}); });
    const auto data = in_out(keys);
    const auto values_in = input(items);
    run(COUNTED_CALL(
            n, hipcub::DeviceScan::InclusiveScanByKey(temp, temp_bytes, data.get(), values_in.get(),
                                                      data.get(), ComposeWide{}, n, {}, stream)),
        [&] { EXPECT_TRUE(equal(data.read(), expected)); });
  }
}

struct SameTens {
  HIPCUB_HOST_DEVICE bool operator()(const Wide& a, const Wide& b) const {
    return a.word / 10 == b.word / 10;
  }
};

TEST(ComposedForLargeItems, ExclusiveScanByKeyInPlace) {
  const auto scan = [](const Buffer<Wide>& keys, const Buffer<uint32_t>& data,
                       int64_t count) -> Call {
    return [&, count](void* temp, size_t& bytes, hipStream_t stream) {
      return hipcub::DeviceScan::ExclusiveScanByKey(temp, bytes, CheckedIterator(keys), data.get(),
                                                    data.get(), Compose{}, 12345U, count,
                                                    SameTens{}, stream);
    };
  };
  for (const int n : {0, 1, 2, 20'000}) {
    const auto keys = random_runs<Wide>(n, 40);
    const auto items = random_bits<uint32_t>(n);
    std::vector<uint32_t> expected(n, 12345);
    for (int i = 1; i < n; ++i) {
      if (SameTens{}(keys[i - 1], keys[i])) expected[i] = Compose{}(expected[i - 1], items[i - 1]);
    }
    const auto keys_in = input(keys);
    const auto data = in_out(items);
    run(scan(keys_in, data, n), [&] { EXPECT_TRUE(equal(data.read(), expected)); });
    expect_refused(scan(keys_in, data, (int64_t{1} << 40) + 1));
  }
}

TEST(ComposedForLargeItems, RadixSortOfValues) {
  for (const int n : sizes()) {
    const auto keys = random_bits<int16_t>(n);
    const auto bits =
        generate<__uint128_t>(n, [&](size_t i) { return reference::radix_bits(keys[i]); });
    for (const int end : {3, 9}) {
      const auto order = reference::radix_order(bits, true, 3, end);
      check_radix_sort<Direction::kDescending, Buffers::kPointers, Wide>(keys, order, 3, end);
      check_radix_sort<Direction::kDescending, Buffers::kDouble, Wide>(keys, order, 3, end);
    }
  }
}

struct Fields {
  HIPCUB_HOST_DEVICE auto operator()(Wide& key) const {
    return hipcub::tuple<float&, int16_t&>(key.real, key.low);
  }
};

TEST(ComposedForLargeItems, RadixSortOfKeys) {
  for (const int n : sizes()) {
    auto keys = random_wide(n);
    auto reals = random_bits<float>(n);
    sprinkle(reals, {0.0F, -0.0F, 1.0F, -1.0F}, 2);
    std::vector<__uint128_t> bits;
    for (int i = 0; i < n; ++i) {
      keys[i].real = reals[i];
      keys[i].low = int16_t(random_between(-9, 9));
      bits.push_back(reference::radix_bits(keys[i].real) << 16 |
                     reference::radix_bits(keys[i].low));
    }
    // All bits, none, part of either field, and part of both.
    for (const auto& [begin, end] : {std::pair(0, 48), {20, 20}, {1, 16}, {16, 45}, {2, 40}}) {
      SCOPED_TRACE(testing::Message() << "bits [" << begin << ", " << end << ")");
      const auto order = reference::radix_order(bits, true, begin, end);
      check_radix_sort<Direction::kDescending, Buffers::kPointers, NoValues>(keys, order, Fields{},
                                                                             begin, end);
      check_radix_sort<Direction::kDescending, Buffers::kDouble, int>(keys, order, Fields{}, begin,
                                                                      end);
    }
  }
}

TEST(ComposedForLargeItems, SegmentedSortLeavesTheGapsAlone) {
  for (const Layout& layout : {random_layout(0, 0), random_layout(20, 200)}) {
    const auto keys = random_bits<uint8_t>(layout.items);
    const auto items = random_wide(layout.items);
    const std::vector<Wide> before(layout.items, Wide(-7));
    std::vector<Wide> expected = before;
    for (int s = 0; s < layout.segments(); ++s) {
      const auto bits = reference::converted<__uint128_t>(layout.slice(keys, s));
      int place = layout.begins[s];
      for (const unsigned index : reference::radix_order(bits, false, 0, 8)) {
        expected[place++] = items[layout.begins[s] + index];
      }
    }
    const auto begins = input(layout.begins);
    const auto ends = input(layout.ends);
    const auto keys_in = input(keys);
    const auto values_in = input(items);
    const auto keys_out = output<uint8_t>(layout.items);
    const auto values_out = in_out(before);
    run(DEVICE_CALL(hipcub::DeviceSegmentedSort::StableSortPairs(
            temp, temp_bytes, keys_in.get(), keys_out.get(), values_in.get(), values_out.get(),
            layout.items, layout.segments(), begins.get(), ends.get(), stream)),
        [&] { EXPECT_TRUE(equal(values_out.read(), expected)); });
  }
}

}  // namespace
}  // namespace test
