// Makes each family's calls once, with the types and arguments of a `Kit`. A source defines its kit
// and then includes this. A kit has:
//   Number, Item   the integer that buffers hold, and the type that the calls see there
//   Operand<T>     how operators take a T
//   in(p), out(p)  the iterators over an array that a call reads, or writes
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Number = Kit::Number;
using Item = Kit::Item;
using Operand = Kit::Operand<Item>;
using Numbers = std::vector<Number>;

// Kits whose items are no numbers have their own overload.
template <class T>
HIPCUB_HOST_DEVICE int number_of(const T& item) {
  return int(item);
}

struct Add {
  HIPCUB_DEVICE Item operator()(Operand a, Operand b) const {
    return Item(number_of(a) + number_of(b));
  }
};
struct Double {
  HIPCUB_DEVICE Item operator()(Operand a) const { return Item(2 * number_of(a)); }
};
struct IsBefore {
  HIPCUB_DEVICE bool operator()(Operand a, Operand b) const { return number_of(a) < number_of(b); }
};
struct IsSame {
  HIPCUB_DEVICE bool operator()(Operand a, Operand b) const { return number_of(a) == number_of(b); }
};
struct IsUnder {
  int limit;
  HIPCUB_DEVICE bool operator()(Operand a) const { return number_of(a) < limit; }
};

// Made of bytes, since the host may have no constructor for it.
Item item_of(Number number) { return hipcub::detail::bit_cast<Item>(number); }

auto in(const Buffer<Number>& buffer) { return Kit::in(reinterpret_cast<Item*>(buffer.get())); }
auto out(const Buffer<Number>& buffer) { return Kit::out(reinterpret_cast<Item*>(buffer.get())); }
// For flags, offsets and counts.
auto in(const Buffer<long>& buffer) { return Kit::in(buffer.get()); }
auto out(const Buffer<long>& buffer) { return Kit::out(buffer.get()); }

// Runs of the numbers 0 to 3, so that all sums fit 16 bits.
class EveryCall : public testing::Test {
 protected:
  const int n = 5000;
  const Numbers items = [&] {
    Numbers runs = random_runs<Number>(n, 5);
    for (Number& number : runs) number %= 4;
    return runs;
  }();
  const Numbers places = generate<Number>(n, [](size_t i) { return Number(i); });
  const Buffer<Number> source = input(items);
  const Buffer<Number> result = output<Number>(n);
  const Buffer<Number> second = output<Number>(n);
  const Buffer<long> count = output<long>(2);
  const Buffer<long> offsets = input<long>({0, 0, n});  // An empty segment, and one of all items.
  const Number total = reference::reduce(items, std::plus<>(), Number{0});

  std::function<void()> gives(const Numbers& expected) const {
    return [this, expected] { EXPECT_TRUE(holds(result, expected)); };
  }
  std::function<void()> gives(const Numbers& expected, long number) const {
    return [this, expected, number] {
      EXPECT_TRUE(holds(result, expected));
      EXPECT_EQ(count.read()[0], number);
    };
  }
  Numbers under(int limit) const {
    return reference::kept(items, [&](size_t i) { return items[i] < limit; });
  }
  Numbers at_run_starts(const Numbers& all) const {
    return reference::kept(all, [&](size_t i) { return i == 0 || items[i] != items[i - 1]; });
  }
  Numbers sums_by_key(Number init, bool inclusive) const {
    return reference::scan_by_key(items, items, std::equal_to<>(), [&](const Numbers& run) {
      return inclusive ? reference::inclusive_scan(run, std::plus<>())
                       : reference::exclusive_scan(run, std::plus<>(), init);
    });
  }
  std::vector<unsigned> stable_order() const {
    return reference::radix_order(reference::converted<__uint128_t>(items), false, 0, 8);
  }
  long first_of(Number number) const {
    return std::find(items.begin(), items.end(), number) - items.begin();
  }
};

#define RUN(function, verify, ...) \
  run(COUNTED_CALL(n, hipcub::function(temp, temp_bytes, __VA_ARGS__, stream)), verify)

TEST_F(EveryCall, Reduce) {
  RUN(DeviceReduce::Reduce, gives({Number(total + 7)}), in(source), out(result), n, Add{},
      item_of(7));
  RUN(DeviceReduce::Sum, gives({total}), in(source), out(result), n);
  RUN(DeviceReduce::TransformReduce, gives({Number(2 * total + 7)}), in(source), out(result), n,
      Add{}, Double{}, item_of(7));
}

TEST_F(EveryCall, Extrema) {
  RUN(DeviceReduce::Max, gives({3}), in(source), out(result), n);
  RUN(DeviceReduce::ArgMax, gives({3}, first_of(3)), in(source), out(result), out(count), n);
  RUN(DeviceReduce::ArgMin, gives({0}, first_of(0)), in(source), out(result), out(count), n,
      IsBefore{});
}

TEST_F(EveryCall, ReduceInFixedOrder) {
  using namespace hipcub::execution;
  run_without_storage(
      [&](hipStream_t stream) {
        return hipcub::DeviceReduce::Reduce(in(source), out(result), n, Add{}, item_of(7),
                                            env{stream, require(determinism::gpu_to_gpu)});
      },
      gives({Number(total + 7)}));
}

TEST_F(EveryCall, ReduceByKey) {
  Numbers sums;
  reference::for_each_run(items, items, std::equal_to<>(), [&](Number key, const Numbers& run) {
    sums.push_back(Number(key * run.size()));
  });
  RUN(DeviceReduce::ReduceByKey, gives(sums, long(sums.size())), in(source), out(second),
      in(source), out(result), out(count), Add{}, n);
}

TEST_F(EveryCall, SegmentedReduce) {
  const int n = 2;
  RUN(DeviceSegmentedReduce::Reduce, gives({7, Number(total + 7)}), in(source), out(result), n,
      in(offsets), in(offsets) + 1, Add{}, item_of(7));
  RUN(DeviceSegmentedReduce::Sum, gives({0, total}), in(source), out(result), n, in(offsets),
      in(offsets) + 1);
  const int one = 1;
  run(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Max(temp, temp_bytes, in(source), out(result), one,
                                                     60, stream)),
      gives({3}));
}

TEST_F(EveryCall, Scan) {
  RUN(DeviceScan::InclusiveScan, gives(reference::inclusive_scan(items, std::plus<>())), in(source),
      out(result), Add{}, n);
  RUN(DeviceScan::ExclusiveScan, gives(reference::exclusive_scan(items, std::plus<>(), Number{7})),
      in(source), out(result), Add{}, item_of(7), n);
  RUN(DeviceScan::ExclusiveSum, gives(reference::exclusive_scan(items, std::plus<>(), Number{0})),
      in(source), out(result), int64_t{n});
}

TEST_F(EveryCall, ScanByKey) {
  RUN(DeviceScan::InclusiveScanByKey, gives(sums_by_key(0, true)), in(source), in(source),
      out(result), Add{}, n, IsSame{});
  RUN(DeviceScan::ExclusiveSumByKey, gives(sums_by_key(0, false)), in(source), in(source),
      out(result), n, IsSame{});
}

TEST_F(EveryCall, SegmentedScan) {
  const int n = 2;
  RUN(DeviceSegmentedScan::InclusiveSegmentedScan,
      gives(reference::inclusive_scan(items, std::plus<>())), in(source), out(result), in(offsets),
      in(offsets) + 1, n, Add{});
  RUN(DeviceSegmentedScan::ExclusiveSegmentedSum,
      gives(reference::exclusive_scan(items, std::plus<>(), Number{0})), in(source), out(result),
      in(offsets), in(offsets) + 1, in(offsets), n);
}

TEST_F(EveryCall, AdjacentDifference) {
  const auto expected = reference::adjacent_difference<Number>(items, -1, std::plus<>());
  RUN(DeviceAdjacentDifference::SubtractLeftCopy, gives(expected), in(source), out(result), n,
      Add{});
  const auto data = in_out(items);
  RUN(
      DeviceAdjacentDifference::SubtractLeft, [&] { EXPECT_EQ(data.read(), expected); }, out(data),
      n, Add{});
}

TEST_F(EveryCall, Select) {
  const auto flags = input(generate<long>(n, [&](size_t i) { return items[i] < 2; }));
  const auto verify = gives(under(2), long(under(2).size()));
  RUN(DeviceSelect::Flagged, verify, in(source), in(flags), out(result), out(count), n);
  RUN(DeviceSelect::FlaggedIf, verify, in(source), in(source), out(result), out(count), n,
      IsUnder{2});
  const auto data = in_out(items);
  const auto verify_in_place = [&] {
    Numbers front = data.read();
    front.resize(count.read()[0]);
    EXPECT_EQ(front, under(2));
  };
  RUN(DeviceSelect::If, verify_in_place, out(data), out(count), n, IsUnder{2});
}

TEST_F(EveryCall, Unique) {
  const auto runs = long(at_run_starts(items).size());
  const auto values = input(places);
  RUN(DeviceSelect::Unique, gives(at_run_starts(items), runs), in(source), out(result), out(count),
      n);
  RUN(DeviceSelect::UniqueByKey, gives(at_run_starts(places), runs), in(source), in(values),
      out(second), out(result), out(count), n, IsSame{});
}

TEST_F(EveryCall, Partition) {
  Numbers parts = items;
  std::reverse(std::stable_partition(parts.begin(), parts.end(), [](Number a) { return a < 2; }),
               parts.end());
  RUN(DevicePartition::If, gives(parts, long(under(2).size())), in(source), out(result), out(count),
      n, IsUnder{2});
  const auto rest = output<Number>(n);
  RUN(DevicePartition::If, gives(under(2), long(under(2).size())), in(source), out(result),
      out(second), out(rest), out(count), n, IsUnder{2}, IsUnder{3});
}

TEST_F(EveryCall, RunLengthEncode) {
  const auto lengths = output<long>(n);
  const auto starts = output<long>(n);
  RUN(DeviceRunLengthEncode::Encode, gives(at_run_starts(items), long(at_run_starts(items).size())),
      in(source), out(result), out(lengths), out(count), n);
  std::vector<long> long_runs;
  reference::for_each_run(items, items, std::equal_to<>(), [&](Number /*key*/, const Numbers& run) {
    if (run.size() > 1) long_runs.push_back(long(run.size()));
  });
  RUN(
      DeviceRunLengthEncode::NonTrivialRuns, [&] { EXPECT_TRUE(holds(lengths, long_runs)); },
      in(source), out(starts), out(lengths), out(count), n);
}

TEST_F(EveryCall, MergeSort) {
  const auto values = input(places);
  const auto verify = [&] { EXPECT_EQ(result.read(), reference::gather(items, stable_order())); };
  RUN(DeviceMergeSort::SortPairsCopy, verify, in(source), in(values), out(result), out(second), n,
      IsBefore{});
}

TEST_F(EveryCall, Merge) {
  const auto ascending = input(places);
  const int n = 2000;
  const auto twice = generate<Number>(2 * n, [](size_t i) { return Number(i / 2); });
  RUN(DeviceMerge::MergePairs, gives(twice), in(ascending), in(ascending), n, in(ascending),
      in(ascending), n, out(second), out(result), IsBefore{});
}

TEST_F(EveryCall, Histogram) {
  const auto samples = input(reference::converted<long>(items));
  const auto verify = [&] {
    EXPECT_EQ(count.read(), (std::vector<long>{long(under(2).size()), n - long(under(2).size())}));
  };
  RUN(DeviceHistogram::HistogramEven, verify, in(samples), count.get(), 3, 0L, 4L, n);
}

TEST_F(EveryCall, TopK) {
  const auto keys = input(generate<long>(n, [](size_t i) { return -long(i); }));
  using namespace hipcub::execution;
  run(COUNTED_CALL(
          n, hipcub::DeviceTopK::MaxPairs(
                 temp, temp_bytes, in(keys), out(count), in(source), out(result), n, 1,
                 env{stream, require(determinism::not_guaranteed, output_ordering::unsorted)})),
      gives({items[0]}, 0));
}

TEST_F(EveryCall, Find) {
  RUN(DeviceFind::FindIf, gives({}, first_of(0)), in(source), out(count), IsUnder{1}, n);
  const auto ascending = input(places);
  RUN(DeviceFind::LowerBound, gives({}, items[0]),
      Kit::out(reinterpret_cast<Item*>(ascending.get())), n, out(source), 1, out(count),
      IsBefore{});
}

TEST_F(EveryCall, ItemByItem) {
  const auto doubled = generate<Number>(n, [&](size_t i) { return Number(2 * items[i]); });
  RUN(DeviceTransform::Transform, gives(doubled), out(source), out(result), n, Double{});
  RUN(DeviceTransform::Fill, gives(Numbers(n, 7)), out(result), n, item_of(7));
  const auto replaced =
      generate<Number>(n, [&](size_t i) { return items[i] < 2 ? Number{7} : items[i]; });
  RUN(DeviceReplace::ReplaceCopyIf, gives(replaced), in(source), out(result), n, IsUnder{2},
      item_of(7));
}

TEST_F(EveryCall, BatchedCopy) {
  const auto sources = input(std::vector{in(source)});
  const auto destinations = input(std::vector{out(result)});
  const auto sizes = input<long>({n});
  const int n = 1;
  RUN(DeviceCopy::Batched, gives(items), Kit::in(sources.get()), Kit::in(destinations.get()),
      in(sizes), n);
}

}  // namespace
}  // namespace test
