// Comparisons with several ways to their answer, with which clang 22 for AMD loses keys in a sort
// that is written plainly. docs/compiler-faults.md has the cause.
#include <algorithm>
#include <vector>

#include "hipcub/block/block_merge_sort.hpp"
#include "hipcub/device/device_merge.hpp"
#include "hipcub/device/device_merge_sort.hpp"
#include "hipcub/thread/thread_sort.hpp"
#include "hipcub/warp/warp_merge_sort.hpp"
#include "test/sort/tile.hpp"

namespace test {
namespace {

struct ByThousands {
  using Key = int;

  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 1000 < b / 1000; }
};

struct ByRemainderThenThousands {
  using Key = int;

  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const {
    return a % 7 < b % 7 || (a % 7 == b % 7 && a / 1000 < b / 1000);
  }
};

struct Record {
  int first;
  int second;
  int third;
  int whole;

  Record() = default;
  HIPCUB_HOST_DEVICE explicit Record(int number)
      : first(number % 5), second(number / 5 % 7), third(number % 1001), whole(number) {}

  bool operator==(const Record& other) const {
    return first == other.first && second == other.second && third == other.third &&
           whole == other.whole;
  }
  friend std::ostream& operator<<(std::ostream& out, const Record& record) {
    return out << record.whole;
  }
};

struct FieldByField {
  using Key = Record;

  HIPCUB_HOST_DEVICE bool operator()(const Record& a, const Record& b) const {
    if (a.first < b.first) return true;
    if (b.first < a.first) return false;
    if (a.second / 2 < b.second / 2) return true;
    if (b.second / 2 < a.second / 2) return false;
    return a.third / 100 < b.third / 100;
  }
};

template <class Compare>
class BranchingComparison : public testing::Test {};
using Comparisons = testing::Types<ByThousands, ByRemainderThenThousands, FieldByField>;
TYPED_TEST_SUITE(BranchingComparison, Comparisons);

template <class Compare>
std::vector<typename Compare::Key> random_keys(int count) {
  return reference::converted<typename Compare::Key>(random_integers<int>(count, 0, 30000));
}

// Each stretch of `length` keys on its own.
template <class Compare, class Key>
std::vector<Key> sorted(std::vector<Key> keys, int length) {
  for (auto first = keys.begin(); first != keys.end(); first += length) {
    std::stable_sort(first, first + length, Compare{});
  }
  return keys;
}

constexpr int kThreads = 64;

// `Threads` sort together.
template <class Compare, int Threads, int Items>
__global__ void sort_in_groups(typename Compare::Key* all_keys) {
  using Key = typename Compare::Key;
  Key keys[Items];
  load_blocked(all_keys, keys);
  if constexpr (Threads == kThreads) {
    hipcub::BlockMergeSort<Key, Threads, Items>().StableSort(keys, Compare{});
  } else if constexpr (Threads > 1) {
    using Sort = hipcub::WarpMergeSort<Key, Items, Threads>;
    __shared__ typename Sort::TempStorage storage[kThreads / Threads];
    Sort(storage[threadIdx.x / Threads]).StableSort(keys, Compare{});
  } else {
    hipcub::NullType no_values[Items];
    hipcub::StableOddEvenSort(keys, no_values, Compare{});
  }
  store_blocked(all_keys, keys);
}

template <class Compare, int Threads, int Items>
void check_groups() {
  const auto keys = random_keys<Compare>(kThreads * Items);
  const auto data = in_out(keys);
  run_kernel(sort_in_groups<Compare, Threads, Items>, 1, kThreads, data.get());
  EXPECT_TRUE(equal(data.read(), sorted<Compare>(keys, Threads * Items)));
}

TYPED_TEST(BranchingComparison, InABlock) { check_groups<TypeParam, kThreads, 3>(); }
TYPED_TEST(BranchingComparison, InAWarp) { check_groups<TypeParam, 4, 4>(); }
TYPED_TEST(BranchingComparison, InAThread) { check_groups<TypeParam, 1, 8>(); }

template <class Compare>
void check_device_sort() {
  for (const int count : {77, 5000}) {
    const auto keys = random_keys<Compare>(count);
    const auto data = in_out(keys);
    run(
        [&](void* temp, size_t& bytes, hipStream_t stream) {
          return hipcub::DeviceMergeSort::StableSortKeys(temp, bytes, data.get(), count, Compare{},
                                                         stream);
        },
        [&] { EXPECT_TRUE(equal(data.read(), sorted<Compare>(keys, count))); });
  }
}

TEST(BranchingComparisonOnTheDevice, SortsNumbers) {
  check_device_sort<ByRemainderThenThousands>();
}
TEST(BranchingComparisonOnTheDevice, SortsRecords) { check_device_sort<FieldByField>(); }

// Ties may come in any order, so all keys that tie are equal.
TEST(BranchingComparisonOnTheDevice, Merges) {
  using Compare = ByRemainderThenThousands;
  constexpr int kHalf = 2500;
  auto keys = random_keys<Compare>(2 * kHalf);
  for (int& key : keys) key -= key % 1000;
  const auto halves = input(sorted<Compare>(keys, kHalf));
  const auto merged = output<int>(2 * kHalf);
  run(
      [&](void* temp, size_t& bytes, hipStream_t stream) {
        return hipcub::DeviceMerge::MergeKeys(temp, bytes, halves.get(), kHalf,
                                              halves.get() + kHalf, kHalf, merged.get(), Compare{},
                                              stream);
      },
      [&] { EXPECT_TRUE(equal(merged.read(), sorted<Compare>(keys, 2 * kHalf))); });
}

}  // namespace
}  // namespace test
