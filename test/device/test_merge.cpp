#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "hipcub/device/device_merge.hpp"
#include "hipcub/device/device_merge_sort.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceMerge;
using hipcub::DeviceMergeSort;

// Descending, and blind to the last digit, so that the order of equal keys shows.
struct MoreTens {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 10 > b / 10; }
};

template <class T, class Before>
std::vector<T> sorted(std::vector<T> items, Before before) {
  std::stable_sort(items.begin(), items.end(), before);
  return items;
}

std::vector<unsigned> positions(size_t count, unsigned first = 0) {
  std::vector<unsigned> result(count);
  std::iota(result.begin(), result.end(), first);
  return result;
}

// The output is in order, and `origins` says which input key each of its keys is.
void expect_sorted_pairs(const std::vector<int>& keys, const std::vector<int>& result,
                         const std::vector<unsigned>& origins) {
  EXPECT_TRUE(std::is_sorted(result.begin(), result.end(), MoreTens{}));
  ASSERT_TRUE(equal(sorted(origins, Less{}), positions(keys.size())));
  EXPECT_TRUE(equal(result, reference::gather(keys, origins)));
}

TEST(Merge, KeysOfEitherSizeWithTheDefaultOrder) {
  for (const int n : typical_sizes()) {
    for (const int m : {0, 1, 5000}) {
      auto all = sorted(random_integers<Custom>(n, -999, 999), Less{});
      const auto second = sorted(random_integers<Custom>(m, -2000, 500), Less{});
      const auto in1 = input(all);
      const auto in2 = input(second);
      const auto out = output<Custom>(n + m);
      all.insert(all.end(), second.begin(), second.end());
      const auto expected = sorted(all, Less{});
      run(COUNTED_CALL(
              n, DeviceMerge::MergeKeys(temp, temp_bytes, in1.get(), n, CheckedIterator(in2), m,
                                        CheckedIterator(out), {}, stream)),
          [&] { EXPECT_TRUE(equal(out.read(), expected)); });
    }
  }
}

TEST(Merge, PairsRoundTileEdges) {
  for (const int total : tile_edge_sizes()) {
    const int n = int(random_between(0, total));
    const int m = total - n;
    auto keys = sorted(random_integers<int>(n, 0, 9999), MoreTens{});
    const auto second = sorted(random_integers<int>(m, 0, 9999), MoreTens{});
    const auto keys1 = input(keys);
    const auto keys2 = input(second);
    const auto values1 = input(positions(n));
    const auto values2 = input(positions(m, n));
    const auto keys_out = output<int>(total);
    const auto values_out = output<unsigned>(total);
    keys.insert(keys.end(), second.begin(), second.end());
    run(COUNTED_CALL(
            n, DeviceMerge::MergePairs(temp, temp_bytes, keys1.get(), values1.get(), n, keys2.get(),
                                       CheckedIterator(values2), m, keys_out.get(),
                                       values_out.get(), MoreTens{}, stream)),
        [&] { expect_sorted_pairs(keys, keys_out.read(), values_out.read()); });
  }
}

// On AMD a merge of over 2^31 keys takes another route, which needs no storage of its own.
TEST(Merge, StorageForBillionsOfKeysServesFewer) {
  int* const keys = nullptr;
  const auto values = output<unsigned>(1);
  const int64_t n = 100'000;
  expect_storage_never_shrinks(COUNTED_CALL(
      n,
      DeviceMerge::MergePairs(temp, temp_bytes, keys, values.get(), n, keys,
                              CheckedIterator(values), n, keys, values.get(), MoreTens{}, stream)));
}

// A small block's worth, several blocks, and enough for rocPRIM to merge by merge path.
std::vector<int> sort_sizes() {
  std::vector<int> sizes = typical_sizes();
  sizes.insert(sizes.end(), {1023, 1024, 1025, 4096, 300'001});
  return sizes;
}

TEST(MergeSort, Keys) {
  for (const int n : sort_sizes()) {
    SCOPED_TRACE(n);
    const auto keys = random_integers<int>(n, 0, 9999);
    const auto stable = sorted(keys, MoreTens{});
    const auto in = input(keys);
    const auto out = output<int>(n);
    const auto data = in_out(keys);
    const auto expect_some_order = [&](const std::vector<int>& result) {
      EXPECT_TRUE(std::is_sorted(result.begin(), result.end(), MoreTens{}));
      EXPECT_TRUE(equal(sorted(result, Less{}), sorted(keys, Less{})));
    };
    run(COUNTED_CALL(n, DeviceMergeSort::StableSortKeys(temp, temp_bytes, data.get(), n, MoreTens{},
                                                        stream)),
        [&] { EXPECT_TRUE(equal(data.read(), stable)); });
    if (n > 20'000) continue;
    run(COUNTED_CALL(n, DeviceMergeSort::StableSortKeysCopy(temp, temp_bytes, in.get(), out.get(),
                                                            n, MoreTens{}, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), stable)); });
    run(COUNTED_CALL(
            n, DeviceMergeSort::SortKeys(temp, temp_bytes, data.get(), n, MoreTens{}, stream)),
        [&] { expect_some_order(data.read()); });
    run(COUNTED_CALL(n, DeviceMergeSort::SortKeysCopy(temp, temp_bytes, in.get(), out.get(), n,
                                                      MoreTens{}, stream, true)),
        [&] { expect_some_order(out.read()); });
  }
}

TEST(MergeSort, Pairs) {
  for (const int n : sort_sizes()) {
    SCOPED_TRACE(n);
    const auto keys = random_integers<int>(n, 0, 9999);
    const auto stable =
        sorted(positions(n), [&](unsigned a, unsigned b) { return MoreTens{}(keys[a], keys[b]); });
    const auto data = in_out(keys);
    const auto origins = in_out(positions(n));
    run(COUNTED_CALL(n, DeviceMergeSort::StableSortPairs(temp, temp_bytes, data.get(),
                                                         origins.get(), n, MoreTens{}, stream)),
        [&] {
          EXPECT_TRUE(equal(origins.read(), stable));
          EXPECT_TRUE(equal(data.read(), reference::gather(keys, stable)));
        });
    if (n > 20'000) continue;
    run(COUNTED_CALL(n, DeviceMergeSort::SortPairs(temp, temp_bytes, data.get(), origins.get(), n,
                                                   MoreTens{}, stream)),
        [&] { expect_sorted_pairs(keys, data.read(), origins.read()); });
    const auto keys_in = input(keys);
    const auto values_in = input(positions(n));
    run(COUNTED_CALL(
            n, DeviceMergeSort::SortPairsCopy(temp, temp_bytes, keys_in.get(), values_in.get(),
                                              data.get(), origins.get(), n, MoreTens{}, stream)),
        [&] { expect_sorted_pairs(keys, data.read(), origins.read()); });
  }
}

TEST(MergeSort, CustomKeysThroughIterators) {
  for (const size_t n : typical_sizes()) {
    const auto keys = random_integers<Custom>(n, -9999, 9999);
    const auto expected = sorted(keys, Less{});
    const auto data = in_out(keys);
    run(COUNTED_CALL(n, DeviceMergeSort::SortKeys(temp, temp_bytes, CheckedIterator(data), n,
                                                  Less{}, stream)),
        [&] { EXPECT_TRUE(equal(data.read(), expected)); });
  }
}

// Orders addresses by what they point to, as users do to sort by a table. Filler would be a bad
// one.
struct PointsToLess {
  HIPCUB_HOST_DEVICE bool operator()(const int* a, const int* b) const { return *a < *b; }
};

TEST(MergeSort, ComparesOnlyKeysOfTheInput) {
  for (const int n : sort_sizes()) {
    const auto numbers = random_bits<int>(n);
    const auto table = input(numbers);
    const auto order =
        sorted(positions(n), [&](unsigned a, unsigned b) { return numbers[a] < numbers[b]; });
    const auto addresses = generate<const int*>(n, [&](size_t i) { return table.get() + i; });
    const auto data = in_out(addresses);
    run(COUNTED_CALL(n, DeviceMergeSort::StableSortKeys(temp, temp_bytes, data.get(), n,
                                                        PointsToLess{}, stream)),
        [&] { EXPECT_TRUE(equal(data.read(), reference::gather(addresses, order))); });
  }
}

TEST(MergeSort, ComparesBeforeItConverts) {
  for (const int n : typical_sizes()) {
    const auto keys = random_integers<int>(n, 0, 9999);
    const auto expected = reference::converted<uint8_t>(sorted(keys, MoreTens{}));
    const auto in = input(keys);
    const auto out = output<uint8_t>(n);
    run(COUNTED_CALL(n, DeviceMergeSort::StableSortKeysCopy(temp, temp_bytes, in.get(), out.get(),
                                                            n, MoreTens{}, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), expected)); });
  }
}

TEST(Merge, NegativeCountsAreRefused) {
  const auto data = output<int>(1);
  expect_refused(
      DEVICE_CALL(DeviceMergeSort::SortKeys(temp, temp_bytes, data.get(), -1, MoreTens{}, stream)));
  const auto keys = output<Custom>(1);
  for (const int n : {-1, 1}) {
    expect_refused(
        DEVICE_CALL(DeviceMerge::MergeKeys(temp, temp_bytes, keys.get(), n, CheckedIterator(keys),
                                           -n, CheckedIterator(keys), {}, stream)));
  }
}

TEST(MergeSort, Sample) {
  const auto data = in_out<int>({12, 37, 15, 31});
  int* const d_keys = data.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceMergeSort::StableSortKeys(d_temp, temp_bytes, d_keys, 4, MoreTens{},
                                                       stream);
      },
      [&] { EXPECT_TRUE(equal(data.read(), {37, 31, 12, 15})); });
}

}  // namespace
}  // namespace test
