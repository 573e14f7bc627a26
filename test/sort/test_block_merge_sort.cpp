// The sorts and searches by comparison: of a block, of a warp and of one thread.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_merge_sort.hpp"
#include "hipcub/thread/thread_search.hpp"
#include "hipcub/thread/thread_sort.hpp"
#include "hipcub/warp/warp_merge_sort.hpp"
#include "test/sort/tile.hpp"

namespace test {
namespace {

// Keys that differ in their last digit alone tie.
struct ByTens {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 10 < b / 10; }
  HIPCUB_HOST_DEVICE bool operator()(const Custom& a, const Custom& b) const {
    return (*this)(a.major, b.major);
  }
};

constexpr int kLargestKey = 300;
constexpr int kPadding = 1000;

// An overload is a sum of these.
enum Overload { kPairs = 1, kPartial = 2, kStable = 4, kOverloads = 8 };

template <class Sorter, class Key, class Value, int Items>
HIPCUB_DEVICE void call(Sorter sorter, int overload, Key (&keys)[Items], Value (&values)[Items],
                        int valid) {
  const Key padding(kPadding);
  switch (overload) {
    case 0:
      return sorter.Sort(keys, ByTens{});
    case kPairs:
      return sorter.Sort(keys, values, ByTens{});
    case kPartial:
      return sorter.Sort(keys, ByTens{}, valid, padding);
    case kPartial | kPairs:
      return sorter.Sort(keys, values, ByTens{}, valid, padding);
    case kStable:
      return sorter.StableSort(keys, ByTens{});
    case kStable | kPairs:
      return sorter.StableSort(keys, values, ByTens{});
    case kStable | kPartial:
      return sorter.StableSort(keys, ByTens{}, valid, padding);
    default:
      return sorter.StableSort(keys, values, ByTens{}, valid, padding);
  }
}

// Each group of threads sorts a tile of its own, by another overload than its neighbours.
template <class Sorter, class Key, class Value, class T, int Groups>
__global__ void __launch_bounds__(T::kThreads)
    sort_tiles(Key* all_keys, Value* all_values, int group_threads, int first_overload, int valid) {
  __shared__ union {
    typename Sorter::TempStorage sort[Groups];
    int other;
  } storage;
  Key keys[T::kItems];
  Value values[T::kItems];
  load_blocked(all_keys, keys);
  load_blocked(all_values, values);
  const int group = flat_thread() / group_threads;
  call(Sorter(storage.sort[group]), (first_overload + group) % kOverloads, keys, values, valid);
  store_blocked(all_keys, keys);
  store_blocked(all_values, values);
}

template <class T>
std::vector<T> slice(const std::vector<T>& items, int begin, int count) {
  return {items.begin() + begin, items.begin() + begin + count};
}

// The indices of the first `count` keys from `begin` on, in their stable order.
template <class Key>
std::vector<unsigned> stable_order(const std::vector<Key>& keys, int begin, int count) {
  auto order = generate<unsigned>(count, [=](size_t i) { return begin + i; });
  std::stable_sort(order.begin(), order.end(),
                   [&](unsigned a, unsigned b) { return ByTens{}(keys[a], keys[b]); });
  return order;
}

// Sort is not promised to be stable, but it is on both vendors: StableSort only calls it.
template <class Sorter, class Key, class Value, class T, int Groups = 1>
void check_sorts(int group_threads = T::kThreads) {
  const int size = group_threads * T::kItems;
  const auto keys = random_integers<Key>(T::kSize, 0, kLargestKey);
  const auto items = indices<Value>(T::kSize);
  const auto d_keys = in_out(keys);
  const auto d_values = in_out(items);
  for (int first_overload = 0; first_overload < kOverloads; ++first_overload) {
    for (const int valid : {0, 1, int(random_between(1, size)), size - 1, size}) {
      run_kernel(sort_tiles<Sorter, Key, Value, T, Groups>, 1, T::block(), d_keys.get(),
                 d_values.get(), group_threads, first_overload, valid);
      const auto sorted_keys = d_keys.read();
      const auto sorted_values = d_values.read();
      for (int begin = 0; begin < T::kSize; begin += size) {
        const int overload = (first_overload + begin / size) % kOverloads;
        const int count = (overload & kPartial) != 0 ? valid : size;
        SCOPED_TRACE(testing::Message()
                     << "overload " << overload << ", " << count << " from " << begin);
        const auto order = stable_order(keys, begin, count);
        EXPECT_TRUE(equal(slice(sorted_keys, begin, count), reference::gather(keys, order)));
        if ((overload & kPairs) != 0) {
          EXPECT_TRUE(equal(slice(sorted_values, begin, count), reference::gather(items, order)));
        }
        EXPECT_TRUE(equal(slice(sorted_values, begin + count, size - count),
                          slice(items, begin + count, size - count)));
        EXPECT_TRUE(equal(slice(sorted_keys, begin + count, size - count),
                          std::vector<Key>(size - count, Key(kPadding))));
      }
    }
  }
}

template <class Key, class Value, class T>
void check_block() {
  check_sorts<hipcub::BlockMergeSort<Key, T::kX, T::kItems, Value, T::kY, T::kZ>, Key, Value, T>();
}

TEST(BlockMergeSort, SeveralWaves) { check_block<int, int64_t, Tile<3, 160>>(); }

TEST(BlockMergeSort, CustomTypesInThreeDimensions) {
  check_block<Custom, Custom, Tile<2, 4, 4, 2>>();
}

// Its comparison is a const lambda that takes plain references.
template <class Key, class Value, int Threads>
__global__ void sort_items(int* all_keys, int* all_values) {
  sort_as_items<Key, Value>(all_keys, all_values, [](Key(&keys)[2], Value(&values)[2]) {
    const auto less = [](Key& a, Key& b) { return a.number < b.number; };
    using Sorter = hipcub::BlockMergeSort<Key, Threads, 2, Value>;
    Key copies[2] = {keys[0], keys[1]};
    Sorter().template StableSort<decltype(less), false>(keys, values, less, 2 * Threads, keys[0]);
    Sorter().Sort(copies, less);
    for (int i = 0; i < 2; ++i) keys[i] = copies[i];
  });
}

TEST(BlockMergeSort, ItemsWithFewConstructors) {
  check_sort_of_items(sort_items<NeedsValue, DeviceOnly, 32>, 32);
  check_sort_of_items(sort_items<DeviceOnly, NeedsValue, 7>, 7);
}

// Counts the operands that are no valid keys.
struct CheckingLess {
  int* strays;

  HIPCUB_DEVICE bool operator()(int a, int b) const {
    if (a < 1 || a > kLargestKey || b < 1 || b > kLargestKey) atomicAdd(strays, 1);
    return a < b;
  }
};

__global__ void sort_checked(int* all_keys, int valid, int* strays) {
  int keys[3];
  load_blocked(all_keys, keys);
  hipcub::BlockMergeSort<int, 64, 3> sorter;
  if (valid == 64 * 3) {
    sorter.Sort(keys, CheckingLess{strays});
  } else {
    sorter.Sort(keys, CheckingLess{strays}, valid, -1);
  }
  store_blocked(all_keys, keys);
}

TEST(BlockMergeSort, ComparesOnlyValidKeys) {
  for (const int valid : {0, 1, 100, 191, 192}) {
    auto keys = random_integers<int>(valid, 1, kLargestKey);
    keys.resize(192, kPadding);
    const auto d_keys = in_out(keys);
    const auto strays = in_out(std::vector<int>{0});
    run_kernel(sort_checked, 1, 64, d_keys.get(), valid, strays.get());
    std::sort(keys.begin(), keys.end());
    std::fill(keys.begin() + valid, keys.end(), -1);
    EXPECT_TRUE(equal(d_keys.read(), keys));
    EXPECT_EQ(strays.read()[0], 0);
  }
}

template <class Dialect>
class WarpMergeSort : public testing::Test {};
TYPED_TEST_SUITE(WarpMergeSort, Dialects);

TYPED_TEST(WarpMergeSort, WholeWarpsThatDiverge) {
  using Sorter = dialect::WarpMergeSort<TypeParam, int, 2, kWholeWarp, int>;
  check_sorts<Sorter, int, int, Tile<2, 128>, 4>(warp_threads<TypeParam>());
}

TEST(NarrowWarpMergeSort, WarpsThatDiverge) {
  check_sorts<hipcub::WarpMergeSort<int, 3, 4, int16_t>, int, int16_t, Tile<3, 96>, 24>(4);
}

TEST(NarrowWarpMergeSort, WidthThatIsNoPowerOfTwo) {
  check_sorts<hipcub::WarpMergeSort<int, 1, 7, int>, int, int, Tile<1, 28>, 4>(7);
}

template <class Dialect>
__global__ void describe_warps(uint64_t* masks, unsigned* lanes) {
  using Sorter = dialect::WarpMergeSort<Dialect, int, 1, 8>;
  __shared__ typename Sorter::TempStorage storage[8];
  const Sorter sorter(storage[threadIdx.x / 8]);
  masks[threadIdx.x] = sorter.get_member_mask();
  lanes[threadIdx.x] = sorter.get_linear_tid();
}

TYPED_TEST(WarpMergeSort, KnowsItsLanes) {
  const auto masks = output<uint64_t>(64);
  const auto lanes = output<unsigned>(64);
  run_kernel(describe_warps<TypeParam>, 1, 64, masks.get(), lanes.get());
  const int warp = warp_threads<TypeParam>();
  EXPECT_TRUE(equal(masks.read(), generate<uint64_t>(64, [=](size_t i) {
                      return uint64_t{0xff} << (i % warp / 8 * 8);
                    })));
  EXPECT_TRUE(equal(lanes.read(), generate<unsigned>(64, [](size_t i) { return i % 8; })));
}

// A group of a user's own: the block, numbered from its last thread.
struct ReversedBlock : hipcub::BlockMergeSortStrategy<int, int, 64, 1, ReversedBlock> {
  HIPCUB_DEVICE ReversedBlock() : BlockMergeSortStrategy(63 - threadIdx.x) {}
  HIPCUB_DEVICE void SyncImplementation() const { __syncthreads(); }
};

__global__ void sort_there_and_back(int* all_keys, int* all_values) {
  int keys[1] = {all_keys[threadIdx.x]};
  int values[1] = {};
  hipcub::BlockMergeSort<int, 64, 1>().StableSort(keys, ByTens{});
  values[0] = threadIdx.x;
  ReversedBlock().StableSort<ByTens, false>(keys, values, ByTens{}, 64, 0);
  all_keys[63 - threadIdx.x] = keys[0];
  all_values[63 - threadIdx.x] = values[0];
}

TEST(BlockMergeSortStrategy, ServesAnyGroupAndHasPrivateStorage) {
  auto keys = random_integers<int>(64, 0, kLargestKey);
  const auto d_keys = in_out(keys);
  const auto d_values = output<int>(64);
  run_kernel(sort_there_and_back, 1, 64, d_keys.get(), d_values.get());
  std::stable_sort(keys.begin(), keys.end(), ByTens{});
  std::reverse(keys.begin(), keys.end());
  const auto order = stable_order(keys, 0, 64);
  EXPECT_TRUE(equal(d_keys.read(), reference::gather(keys, order)));
  EXPECT_TRUE(equal(d_values.read(), generate<int>(64, [&](size_t i) { return 63 - order[i]; })));
}

constexpr int kMerged = 64 * 3;

// `runs` holds two sorted runs.
__global__ void merge_runs(const int* runs, int left_count, int* merged, int* sources,
                           int* named_splits) {
  const int right_count = kMerged - left_count;
  const int* const right = runs + left_count;
  const int diagonal = threadIdx.x * 3;
  const int split = hipcub::MergePath(runs, right, left_count, right_count, diagonal, ByTens{});
  named_splits[threadIdx.x] =
      hipcub::MergePath<int>(runs, right, left_count, right_count, diagonal, ByTens{});
  int keys[3];
  int places[3];
  hipcub::SerialMerge(runs, split, left_count + diagonal - split, left_count - split,
                      right_count - (diagonal - split), keys, places, ByTens{});
  store_blocked(merged, keys);
  store_blocked(sources, places);
}

TEST(MergePathAndSerialMerge, MergeStably) {
  for (const int left_count : {0, 1, 70, kMerged}) {
    auto runs = random_integers<int>(kMerged, 0, kLargestKey);
    std::sort(runs.begin(), runs.begin() + left_count);
    std::sort(runs.begin() + left_count, runs.end());
    const auto d_runs = input(runs);
    const auto merged = output<int>(kMerged);
    const auto sources = output<int>(kMerged);
    const auto splits = output<int>(64);
    run_kernel(merge_runs, 1, 64, d_runs.get(), left_count, merged.get(), sources.get(),
               splits.get());
    const auto order = stable_order(runs, 0, kMerged);
    EXPECT_TRUE(equal(merged.read(), reference::gather(runs, order)));
    EXPECT_TRUE(equal(sources.read(), reference::converted<int>(order)));
    EXPECT_TRUE(equal(splits.read(), generate<int>(64, [&](size_t i) {
                        return std::count_if(order.begin(), order.begin() + 3 * i,
                                             [&](int source) { return source < left_count; });
                      })));
  }
}

// Lets a test see which keys are read.
struct NotingKeys {
  int* reads;

  HIPCUB_DEVICE int operator[](int index) const {
    ++reads[index];
    return 100 - 10 * index;
  }
};

__global__ void merge_short_runs(int* reads, int* merged) {
  int keys[4];
  int places[4];
  hipcub::SerialMerge(NotingKeys{reads}, 0, 4, 1, 1, keys, places, ByTens{}, -1);
  store_blocked(merged, keys);
}

TEST(MergePathAndSerialMerge, ShortRunsArePaddedAndNotOverrun) {
  const auto reads = in_out(std::vector<int>(9));
  const auto merged = output<int>(4);
  run_kernel(merge_short_runs, 1, 1, reads.get(), merged.get());
  EXPECT_TRUE(equal(merged.read(), {60, 100, -1, -1}));
  EXPECT_TRUE(equal(reads.read(), {1, 0, 0, 0, 1, 0, 0, 0, 0}));
}

template <class Offset>
struct Split {
  Offset x;
  Offset y;
};

__global__ void split_merge(const int* a, const int* b, int* from_a, int* from_b) {
  Split<int> split;
  hipcub::MergePathSearch(int(threadIdx.x), a, b, 3, 3, split);
  from_a[threadIdx.x] = split.x;
  from_b[threadIdx.x] = split.y;
}

TEST(MergePathSearch, TakesTiesFromTheFirstSequence) {
  const std::vector<int> a = {1, 4, 4};
  const std::vector<int> b = {0, 4, 9};
  const auto d_a = input(a);
  const auto d_b = input(b);
  const auto from_a = output<int>(8);
  const auto from_b = output<int>(8);
  run_kernel(split_merge, 1, 8, d_a.get(), d_b.get(), from_a.get(), from_b.get());
  EXPECT_TRUE(equal(from_a.read(), {0, 0, 1, 2, 3, 3, 3, 3}));
  EXPECT_TRUE(equal(from_b.read(), {0, 1, 1, 1, 1, 2, 3, 3}));

  Split<size_t> on_host{};
  hipcub::MergePathSearch(size_t{2}, a.begin(), b.begin(), a.size(), b.size(), on_host);
  EXPECT_EQ(on_host.x, 1U);
  EXPECT_EQ(on_host.y, 1U);
}

template <class T, class Offset>
__global__ void find_bounds(const T* sorted, Offset count, const T* wanted, Offset* lower,
                            Offset* upper) {
  lower[threadIdx.x] = hipcub::LowerBound(sorted, count, wanted[threadIdx.x]);
  upper[threadIdx.x] = hipcub::UpperBound(sorted, count, wanted[threadIdx.x]);
}

template <class T, class Offset>
void check_bounds() {
  const auto d_wanted = input(reference::converted<T>(indices<int>(32)));
  const auto lower = output<Offset>(32);
  const auto upper = output<Offset>(32);
  for (const Offset count : {0, 1, 2, 45}) {
    auto sorted = random_integers<int>(count, 2, 29);
    std::sort(sorted.begin(), sorted.end());
    const auto d_sorted = input(reference::converted<T>(sorted));
    run_kernel(find_bounds<T, Offset>, 1, 32, d_sorted.get(), count, d_wanted.get(), lower.get(),
               upper.get());
    const auto below = [&](int limit) {
      return Offset(std::lower_bound(sorted.begin(), sorted.end(), limit) - sorted.begin());
    };
    EXPECT_TRUE(equal(lower.read(), generate<Offset>(32, below)));
    EXPECT_TRUE(equal(upper.read(), generate<Offset>(32, [&](int i) { return below(i + 1); })));
  }
}

TEST(LowerAndUpperBound, EncloseTheEqualItems) {
  check_bounds<int, int>();
  check_bounds<__half, uint64_t>();
}

// Sorts each thread's pairs, and swaps the first value with the last.
__global__ void sort_in_threads(int* all_keys, Custom* all_values) {
  int keys[6];
  Custom values[6];
  load_blocked(all_keys, keys);
  load_blocked(all_values, values);
  hipcub::StableOddEvenSort(keys, values, ByTens{});
  hipcub::Swap(values[0], values[5]);
  store_blocked(all_keys, keys);
  store_blocked(all_values, values);
}

TEST(StableOddEvenSortAndSwap, MoveKeysAndValues) {
  const auto keys = random_integers<int>(64 * 6, 0, 60);
  const auto items = indices<Custom>(64 * 6);
  const auto d_keys = in_out(keys);
  const auto d_values = in_out(items);
  run_kernel(sort_in_threads, 1, 64, d_keys.get(), d_values.get());
  const auto sorted_keys = d_keys.read();
  const auto sorted_values = d_values.read();
  for (int begin = 0; begin < 64 * 6; begin += 6) {
    auto order = stable_order(keys, begin, 6);
    EXPECT_TRUE(equal(slice(sorted_keys, begin, 6), reference::gather(keys, order)));
    std::swap(order[0], order[5]);
    EXPECT_TRUE(equal(slice(sorted_values, begin, 6), reference::gather(items, order)));
  }
}

struct Less {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

__global__ void sort_up_to_128_keys(int* data, int count) {
  using Sort = hipcub::BlockMergeSort<int, 64, 2>;
  __shared__ Sort::TempStorage storage;
  const int first = threadIdx.x * 2;
  int keys[2] = {};
  for (int i = 0; i < 2 && first + i < count; ++i) keys[i] = data[first + i];
  Sort(storage).Sort(keys, Less{}, count, INT_MAX);
  for (int i = 0; i < 2 && first + i < count; ++i) data[first + i] = keys[i];
}

__global__ void sort_rows_of_16(int* data) {  // 64 threads
  using Sort = hipcub::WarpMergeSort<int, 1, 16>;
  __shared__ Sort::TempStorage storage[4];
  int keys[1] = {data[threadIdx.x]};
  Sort(storage[threadIdx.x / 16]).Sort(keys, Less{});
  data[threadIdx.x] = keys[0];
}

__global__ void count_below(int limit, int* count) {
  int keys[5] = {40, 10, 50, 30, 20};
  hipcub::NullType no_values[5];
  hipcub::StableOddEvenSort(keys, no_values, Less{});
  *count = hipcub::LowerBound(keys, 5, limit);
}

TEST(BlockMergeSort, Sample) {
  auto keys = random_bits<int>(101);
  const auto data = in_out(keys);
  run_kernel(sort_up_to_128_keys, 1, 64, data.get(), 101);
  std::sort(keys.begin(), keys.end());
  EXPECT_TRUE(equal(data.read(), keys));
}

TEST(NarrowWarpMergeSort, Sample) {
  auto keys = random_bits<int>(64);
  const auto data = in_out(keys);
  run_kernel(sort_rows_of_16, 1, 64, data.get());
  for (auto row = keys.begin(); row != keys.end(); row += 16) std::sort(row, row + 16);
  EXPECT_TRUE(equal(data.read(), keys));
}

TEST(LowerAndUpperBound, Sample) {
  const auto count = output<int>(1);
  run_kernel(count_below, 1, 1, 35, count.get());
  EXPECT_EQ(count.read()[0], 3);
}

}  // namespace
}  // namespace test
