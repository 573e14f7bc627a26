// Thrust's iterators as arguments of each family of device calls.

// Brings the routes for very long inputs within the emulator's reach, as in
// test_split_launches.cpp.
#define ROCPRIM_GRID_SIZE_LIMIT 30000U

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/tuple.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "hipcub/hipcub.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"
#include "test/thrust/vector_iterators.hpp"

namespace test {
namespace {

using namespace hipcub;
using Ints = std::vector<int>;

constexpr int kItems = 7001;

struct Twice {
  HIPCUB_HOST_DEVICE int operator()(int item) const { return 2 * item; }
};

struct IsOdd {
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return item % 2 != 0; }
};

struct FirstIsLess {
  template <class A, class B>
  HIPCUB_HOST_DEVICE bool operator()(const A& a, const B& b) const {
    return thrust::get<0>(a) < thrust::get<0>(b);
  }
};

struct Point {
  int x;
  int y;
};

// A proxy has no such members, so these compile only if they get the items themselves.
struct Transpose {
  template <class T>
  HIPCUB_DEVICE void operator()(T& point) const {
    point = {point.y, point.x};
  }
};
struct IndexPlusX {
  const Point* first;

  template <class T>
  HIPCUB_DEVICE int operator()(const T& point) const {
    return int(&point - first) + point.x;
  }
};

auto zip(const Buffer<int>& a, const Buffer<int>& b) {
  return thrust::make_zip_iterator(thrust::make_tuple(begin_of(a), begin_of(b)));
}

Ints reversed(const Ints& items) { return {items.rbegin(), items.rend()}; }

Ints doubled(Ints items) {
  for (int& item : items) item *= 2;
  return items;
}

Ints indices(int count) {
  Ints numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

class ThrustIterators : public testing::Test {
 protected:
  template <class Keep>
  Ints items_where(Keep keep) const {
    Ints kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept), keep);
    return kept;
  }

  // The runs of `keys`.
  struct Runs {
    Ints keys, starts, lengths, sums;
  };
  Runs runs() const {
    Runs found;
    int start = 0;
    reference::for_each_run(keys, items, std::equal_to<>(), [&](int key, const Ints& run) {
      found.keys.push_back(key);
      found.starts.push_back(std::exchange(start, start + int(run.size())));
      found.lengths.push_back(int(run.size()));
      found.sums.push_back(std::accumulate(run.begin(), run.end(), 0));
    });
    return found;
  }

  const Ints items = random_integers<int>(kItems, 0, 999);
  const Ints keys = random_runs<int>(kItems, 9);
  const Buffer<int> in = input(items);
  const Buffer<int> keys_in = input(keys);
  const Buffer<int> out = output<int>(kItems);
  const Buffer<int> other_out = output<int>(kItems);
  const Buffer<int> counts = output<int>(2);
  const thrust::device_ptr<int> count_out{counts.get()};
  const thrust::counting_iterator<int> counting{0};
  const thrust::discard_iterator<> discard{};
};

TEST_F(ThrustIterators, Reduce) {
  const auto twice = thrust::make_transform_iterator(cbegin_of(in), Twice{});
  run(DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, twice, begin_of(out), kItems, stream)),
      [&] { EXPECT_TRUE(holds(out, {2 * std::accumulate(items.begin(), items.end(), 0)})); });
  run(DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, counting, discard, kItems, stream)),
      [&] { EXPECT_TRUE(holds(out, {})); });
  const int place = int(reference::first_extreme(items, std::greater<>()));
  run(DEVICE_CALL(DeviceReduce::ArgMax(temp, temp_bytes, cbegin_of(in), discard, count_out, kItems,
                                       stream)),
      [&] { EXPECT_TRUE(holds(counts, {place})); });
}

TEST_F(ThrustIterators, ReduceByKey) {
  const Runs expected = runs();
  run(DEVICE_CALL(DeviceReduce::ReduceByKey(temp, temp_bytes, cbegin_of(keys_in), discard,
                                            begin_of(in), begin_of(out), count_out, Sum{}, kItems,
                                            stream)),
      [&] {
        EXPECT_TRUE(holds(out, expected.sums));
        EXPECT_TRUE(holds(counts, {int(expected.sums.size())}));
      });
}

TEST_F(ThrustIterators, SegmentedReduce) {
  const Layout layout = random_layout(20, 300);
  const auto begins = input(layout.begins);
  const auto ends = input(layout.ends);
  Ints sums;
  for (int i = 0; i < layout.segments(); ++i) {
    sums.push_back(reference::reduce(layout.slice(items, i), std::plus<>(), 0));
  }
  run(DEVICE_CALL(DeviceSegmentedReduce::Sum(temp, temp_bytes, cbegin_of(in), begin_of(out),
                                             layout.segments(), cbegin_of(begins), begin_of(ends),
                                             stream)),
      [&] { EXPECT_TRUE(holds(out, sums)); });

  const auto pairs = thrust::make_transform_iterator(counting, Twice{});
  run(DEVICE_CALL(DeviceSegmentedReduce::ArgMin(temp, temp_bytes, begin_of(in), discard, 100, pairs,
                                                pairs + 1, stream)),
      [&] { EXPECT_TRUE(holds(out, {})); });
}

TEST_F(ThrustIterators, Scan) {
  const auto backwards = thrust::make_reverse_iterator(end_of(in));
  const auto doubling = thrust::make_transform_output_iterator(begin_of(out), Twice{});
  run(DEVICE_CALL(DeviceScan::InclusiveSum(temp, temp_bytes, backwards, doubling, kItems, stream)),
      [&] {
        EXPECT_TRUE(holds(out, doubled(reference::inclusive_scan(reversed(items), std::plus<>()))));
      });
}

TEST_F(ThrustIterators, LongScanInPlaceFromAConstIterator) {
  const Ints many = random_integers<int>(70'001, 0, 999);
  const auto data = in_out(many);
  run(DEVICE_CALL(DeviceScan::ExclusiveSum(temp, temp_bytes, cbegin_of(data), begin_of(data),
                                           int(many.size()), stream)),
      [&] { EXPECT_TRUE(holds(data, reference::exclusive_scan(many, std::plus<>(), 0))); });
}

TEST_F(ThrustIterators, ScanByKeyApartAndOverItsKeys) {
  const Ints long_runs = random_runs<int>(29'000, 50);
  const Ints expected = reference::scan_by_key(
      long_runs, Ints(long_runs.size(), 1), std::equal_to<>(),
      [](const Ints& run) { return reference::inclusive_scan(run, std::plus<>()); });
  const auto data = in_out(long_runs);
  const auto apart = output<int>(long_runs.size());
  // CCCL 3.4 deprecates it, and rocThrust has no successor.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const auto ones = thrust::make_constant_iterator(1);
#pragma GCC diagnostic pop
  for (const Buffer<int>* result : {&apart, &data}) {
    run(DEVICE_CALL(DeviceScan::InclusiveSumByKey(temp, temp_bytes, cbegin_of(data), ones,
                                                  begin_of(*result), int(data.size()), Equality{},
                                                  stream)),
        [&] { EXPECT_TRUE(holds(*result, expected)); });
  }
}

TEST_F(ThrustIterators, AdjacentDifference) {
  const auto data = in_out(items);
  run(DEVICE_CALL(DeviceAdjacentDifference::SubtractLeft(temp, temp_bytes, begin_of(data), kItems,
                                                         Difference{}, stream)),
      [&] {
        EXPECT_TRUE(holds(data, reference::adjacent_difference<int>(items, -1, std::minus<>())));
      });
}

TEST_F(ThrustIterators, Select) {
  Ints places = indices(kItems);
  places.erase(
      std::remove_if(places.begin(), places.end(), [&](int i) { return items[i] % 2 == 0; }),
      places.end());
  std::vector<char> odd(kItems);
  std::transform(items.begin(), items.end(), odd.begin(), IsOdd{});
  const auto flags = input(odd);
  const auto numbered = thrust::make_zip_iterator(thrust::make_tuple(counting, cbegin_of(in)));
  run(DEVICE_CALL(DeviceSelect::Flagged(temp, temp_bytes, numbered, cbegin_of(flags),
                                        zip(out, other_out), count_out, kItems, stream)),
      [&] {
        EXPECT_TRUE(holds(out, places));
        EXPECT_TRUE(holds(other_out, items_where(IsOdd{})));
        EXPECT_TRUE(holds(counts, {int(places.size())}));
      });

  const Ints starts = runs().starts;
  run(DEVICE_CALL(DeviceSelect::UniqueByKey(temp, temp_bytes, begin_of(keys_in), counting, discard,
                                            begin_of(out), discard, kItems, stream)),
      [&] { EXPECT_TRUE(holds(out, starts)); });
}

TEST_F(ThrustIterators, Partition) {
  const Ints odd = items_where(IsOdd{});
  Ints both = reversed(items_where(std::not_fn(IsOdd{})));
  both.insert(both.begin(), odd.begin(), odd.end());
  run(DEVICE_CALL(DevicePartition::If(temp, temp_bytes, cbegin_of(in), begin_of(out), count_out,
                                      kItems, IsOdd{}, stream)),
      [&] {
        EXPECT_TRUE(holds(out, both));
        EXPECT_TRUE(holds(counts, {int(odd.size())}));
      });

  const Ints rest = items_where([](int item) { return item % 2 == 0 && item >= 500; });
  run(DEVICE_CALL(
          DevicePartition::If(temp, temp_bytes, cbegin_of(in), begin_of(out), discard,
                              thrust::make_reverse_iterator(begin_of(other_out) + rest.size()),
                              count_out, kItems, IsOdd{}, thrust::placeholders::_1 < 500, stream)),
      [&] {
        EXPECT_TRUE(holds(out, odd));
        EXPECT_TRUE(holds(other_out, reversed(rest)));
        EXPECT_TRUE(holds(counts, {int(odd.size()), int(kItems - odd.size() - rest.size())}));
      });
}

TEST_F(ThrustIterators, RunLengthEncode) {
  const Runs expected = runs();
  run(DEVICE_CALL(DeviceRunLengthEncode::Encode(temp, temp_bytes, cbegin_of(keys_in), begin_of(out),
                                                begin_of(other_out), count_out, kItems, stream)),
      [&] {
        EXPECT_TRUE(holds(out, expected.keys));
        EXPECT_TRUE(holds(other_out, expected.lengths));
        EXPECT_TRUE(holds(counts, {int(expected.keys.size())}));
      });

  Ints starts;
  for (size_t i = 0; i < expected.starts.size(); ++i) {
    if (expected.lengths[i] > 1) starts.push_back(expected.starts[i]);
  }
  run(DEVICE_CALL(DeviceRunLengthEncode::NonTrivialRuns(
          temp, temp_bytes, cbegin_of(keys_in), begin_of(out), discard, count_out, kItems, stream)),
      [&] {
        EXPECT_TRUE(holds(out, starts));
        EXPECT_TRUE(holds(counts, {int(starts.size())}));
      });
}

TEST_F(ThrustIterators, Histogram) {
  const auto order = input(reversed(indices(kItems)));
  const auto samples = thrust::make_permutation_iterator(cbegin_of(in), cbegin_of(order));
  // On AMD rocPRIM counts into the few bins, and our own kernel into the many.
  for (const int bins : {1000, 5000}) {
    Ints expected(bins);
    for (int i = kItems / 2 + 1; i < kItems; ++i) ++expected[items[i]];
    run(DEVICE_CALL(DeviceHistogram::HistogramEven(temp, temp_bytes, samples, out.get(), bins + 1,
                                                   0, bins, kItems / 2, stream)),
        [&] { EXPECT_TRUE(holds(out, expected)); });
  }
}

TEST_F(ThrustIterators, MergeSort) {
  Ints order = indices(kItems);
  const auto sorted_keys = in_out(items);
  const auto places = in_out(order);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return items[a] < items[b]; });
  Ints sorted = items;
  std::sort(sorted.begin(), sorted.end());
  run(DEVICE_CALL(DeviceMergeSort::StableSortKeys(temp, temp_bytes, zip(sorted_keys, places),
                                                  kItems, FirstIsLess{}, stream)),
      [&] {
        EXPECT_TRUE(holds(sorted_keys, sorted));
        EXPECT_TRUE(holds(places, order));
      });

  // This output cannot be read, so it cannot be the sort's working space.
  const auto doubling = thrust::make_transform_output_iterator(begin_of(out), Twice{});
  run(DEVICE_CALL(DeviceMergeSort::SortKeysCopy(temp, temp_bytes, cbegin_of(in), doubling, kItems,
                                                thrust::less<int>(), stream)),
      [&] { EXPECT_TRUE(holds(out, doubled(sorted))); });
}

// Two equal sequences of keys interleave their values.
TEST_F(ThrustIterators, Merge) {
  for (const int count : {1000, 8000}) {
    const Ints a = random_bits<int>(count);
    const Ints b = random_bits<int>(count);
    Ints ab;
    Ints ba;
    for (int i = 0; i < count; ++i) {
      ab.insert(ab.end(), {a[i], b[i]});
      ba.insert(ba.end(), {b[i], a[i]});
    }
    const auto a_in = input(a);
    const auto b_in = input(b);
    const auto numbers = input(indices(count));
    const auto ab_out = output<int>(2 * count);
    const auto ba_out = output<int>(2 * count);
    run(DEVICE_CALL(DeviceMerge::MergePairs(temp, temp_bytes, counting, zip(a_in, b_in), count,
                                            cbegin_of(numbers), zip(b_in, a_in), count, discard,
                                            zip(ab_out, ba_out), thrust::less<int>(), stream)),
        [&] {
          // Which of two equal keys comes first is left open.
          Ints firsts = ab_out.read();
          Ints seconds = ba_out.read();
          for (int i = 0; i < 2 * count; i += 2) {
            if (firsts[i] == ab[i]) continue;
            std::swap(firsts[i], firsts[i + 1]);
            std::swap(seconds[i], seconds[i + 1]);
          }
          EXPECT_TRUE(equal(firsts, ab));
          EXPECT_TRUE(equal(seconds, ba));
        });
  }
}

TEST_F(ThrustIterators, OffsetsOfSegmentedSorts) {
  const Ints bounds{0, 5, 5, 700, kItems};
  const auto offsets = input(bounds);
  Ints sorted = items;
  for (int i = 0; i < 4; ++i) std::sort(sorted.begin() + bounds[i], sorted.begin() + bounds[i + 1]);
  const auto verify = [&] { EXPECT_TRUE(holds(out, sorted)); };
  run(DEVICE_CALL(DeviceSegmentedRadixSort::SortKeys(temp, temp_bytes, in.get(), out.get(), kItems,
                                                     4, begin_of(offsets), begin_of(offsets) + 1, 0,
                                                     32, stream)),
      verify);
  run(DEVICE_CALL(DeviceSegmentedSort::SortKeys(temp, temp_bytes, in.get(), out.get(), kItems, 4,
                                                begin_of(offsets), begin_of(offsets) + 1, stream)),
      verify);
}

TEST_F(ThrustIterators, ForAndTransformGiveTheItemsThemselves) {
  const auto points = in_out(std::vector<Point>{{10, 20}, {30, 40}});
  run(DEVICE_CALL(DeviceFor::ForEach(temp, temp_bytes, begin_of(points), end_of(points),
                                     Transpose{}, stream)),
      [&] { EXPECT_TRUE(same_bits(points.read(), std::vector<Point>{{20, 10}, {40, 30}})); });
  run(DEVICE_CALL(DeviceTransform::TransformStableArgumentAddresses(
          temp, temp_bytes, cbegin_of(points), begin_of(out), 2, IndexPlusX{points.get()}, stream)),
      [&] { EXPECT_TRUE(holds(out, {10, 31})); });
}

TEST_F(ThrustIterators, TransformScatters) {
  const auto order = input(reversed(indices(kItems)));
  Ints sums = items;
  for (int i = 0; i < kItems; ++i) sums[i] += i;
  const hipcub::tuple<decltype(cbegin_of(in)), thrust::counting_iterator<int>> inputs(cbegin_of(in),
                                                                                      counting);
  run(DEVICE_CALL(DeviceTransform::Transform(
          temp, temp_bytes, inputs,
          thrust::make_permutation_iterator(begin_of(out), cbegin_of(order)), kItems, Sum{},
          stream)),
      [&] { EXPECT_TRUE(holds(out, reversed(sums))); });
}

// The ranges change places. CUB has a way of its own for each of these sizes.
TEST_F(ThrustIterators, BatchedCopies) {
  const Ints sizes{3, 200, 3000, 20'000};
  const int total = std::accumulate(sizes.begin(), sizes.end(), 0);
  const Ints many = random_bits<int>(total);
  const auto from = input(many);
  const auto to = output<int>(total);
  std::vector<int*> sources;
  std::vector<int*> destinations;
  Ints byte_sizes;
  Ints expected(total);
  int start = 0;
  for (const int size : sizes) {
    sources.push_back(from.get() + start);
    destinations.push_back(to.get() + total - start - size);
    byte_sizes.push_back(size * int(sizeof(int)));
    std::copy_n(many.begin() + start, size, expected.end() - start - size);
    start += size;
  }
  const auto verify = [&] { EXPECT_TRUE(holds(to, expected)); };
  const auto sources_in = input(sources);
  const auto destinations_in = input(destinations);
  const auto bytes_in = input(byte_sizes);
  run(DEVICE_CALL(DeviceMemcpy::Batched(temp, temp_bytes, begin_of(sources_in),
                                        begin_of(destinations_in), cbegin_of(bytes_in), 4, stream)),
      verify);

  using Pointers = std::vector<thrust::device_ptr<int>>;
  const auto ranges_in = input(Pointers(sources.begin(), sources.end()));
  const auto ranges_out = input(Pointers(destinations.begin(), destinations.end()));
  const auto sizes_in = input(sizes);
  run(DEVICE_CALL(DeviceCopy::Batched(temp, temp_bytes, begin_of(ranges_in), begin_of(ranges_out),
                                      cbegin_of(sizes_in), 4, stream)),
      verify);
}

}  // namespace
}  // namespace test
