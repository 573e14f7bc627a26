#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_find.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "test/support/forms.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceFind;
using Indices = hipcub::CountingInputIterator<int64_t>;

constexpr IsBelow kIsSmall{10};

// None before `first`, and from there on one in `rarity`.
template <class T>
std::vector<T> small_items_from(int first, int count, int rarity) {
  return generate<T>(count, [=](int i) {
    const bool small = i == first || (i > first && random_between(1, rarity) == 1);
    return T(int(small ? random_between(0, 9) : random_between(10, 99)));
  });
}

// The items round the searched ones would match too.
template <class T>
void check_find_in_array(int count, int first) {
  SCOPED_TRACE(testing::Message() << "item " << first << " of " << count);
  const int skip = int(random_between(0, 16));
  auto items = small_items_from<T>(first, count, random_between(0, 1) == 0 ? 1 : 5000);
  items.insert(items.begin(), skip, T(0));
  items.insert(items.end(), {T(99), T(0)});
  const auto in = input(items);
  const auto out = output<int>(1);
  const auto verify = [&] { EXPECT_EQ(out.read()[0], first); };
  RUN_ALL_FORMS(verify, DeviceFind::FindIf, in.get() + skip, out.get(), kIsSmall, count);
}

template <class T>
void check_find_in_arrays() {
  for (const int n : typical_sizes()) {
    for (const int first : {0, int(random_between(0, n)), std::max(n - 1, 0), n}) {
      check_find_in_array<T>(n, first);
    }
  }
}

TEST(FindIf, BytesAtAnyAlignment) { check_find_in_arrays<uint8_t>(); }

TEST(FindIf, DoublesAtAnyAlignment) { check_find_in_arrays<double>(); }

TEST(FindIf, RoundTileEdges) {
  for (const int edge : {1024, 4096, 8192}) {
    for (int place = edge - 2; place <= edge + 1; ++place) {
      check_find_in_array<double>(place, place);
      check_find_in_array<double>(3 * edge, place);
    }
  }
}

TEST(FindIf, MoreTilesThanBlocks) {
  const int n = is_emulated() ? 1'500'000 : 20'000'000;
  check_find_in_array<double>(n, int(random_between(n - 20'000, n)));
}

TEST(FindIf, StorageNeverShrinks) {
  const auto in = input<double>({1});
  const auto out = output<int>(1);
  const int count = 1;
  expect_storage_never_shrinks(COUNTED_CALL(
      count, DeviceFind::FindIf(temp, temp_bytes, in.get(), out.get(), kIsSmall, count, stream)));
}

TEST(FindIf, CustomTypeBetweenIterators) {
  for (const size_t n : typical_sizes()) {
    for (const int first : {int(random_between(0, int(n))), int(n)}) {
      const auto in = input(small_items_from<Custom>(first, int(n), 3));
      const auto out = output<double>(1);
      const auto verify = [&] { EXPECT_EQ(out.read()[0], first); };
      RUN_ALL_FORMS(verify, DeviceFind::FindIf, CheckedIterator(in), CheckedIterator(out), kIsSmall,
                    n);
    }
  }
}

// Notes if it is asked about an index far beyond the one that it looks for.
struct IsIndex {
  int64_t wanted;
  int* went_far;

  HIPCUB_DEVICE bool operator()(int64_t index) const {
    if (index > wanted + (int64_t{1} << 32)) *went_far = 1;
    return index == wanted;
  }
};

TEST(FindIf, StopsSoonAfterTheMatch) {
  const auto went_far = in_out<int>({0});
  const auto out = output<int64_t>(1);
  const IsIndex is_wanted{54'321, went_far.get()};
  const auto verify = [&] {
    EXPECT_EQ(out.read()[0], 54'321);
    EXPECT_EQ(went_far.read()[0], 0);
  };
  RUN_ALL_FORMS(verify, DeviceFind::FindIf, Indices(0), out.get(), is_wanted, int64_t{1} << 40);
}

// Descending, and between two types.
struct IsAbove {
  template <class A, class B>
  HIPCUB_HOST_DEVICE bool operator()(const A& a, const B& b) const {
    return a > b;
  }
};

TEST(Bounds, OfValuesOfAnotherTypeInARangeWithRepeats) {
  for (const size_t n : typical_sizes()) {
    SCOPED_TRACE(n);
    auto items = random_integers<int>(n, -300, 300);
    std::sort(items.begin(), items.end(), IsAbove{});
    const int count = n == 2 ? 0 : int(random_between(1, 5000));
    const auto wanted =
        generate<float>(count, [](size_t) { return float(random_between(-620, 620)) / 2; });
    const auto range = input(items);
    const auto values = input(wanted);
    const auto out = output<int>(count);
    const auto are = [&](auto bound) {
      const auto expected =
          generate<int>(count, [&](size_t i) { return int(bound(wanted[i]) - items.begin()); });
      return [&out, expected] { EXPECT_TRUE(equal(out.read(), expected)); };
    };
    const auto lower = are([&](float value) {
      return std::lower_bound(items.begin(), items.end(), value, IsAbove{});
    });
    const auto upper = are([&](float value) {
      return std::upper_bound(items.begin(), items.end(), value, IsAbove{});
    });
    size_t size = n;  // Beside a pointer, it looks like the size of a storage.
    RUN_ALL_FORMS(lower, DeviceFind::LowerBound, range.get(), size, values.get(), count, out.get(),
                  IsAbove{});
    RUN_ALL_FORMS(upper, DeviceFind::UpperBound, CheckedIterator(range), size,
                  CheckedIterator(values), count, CheckedIterator(out), IsAbove{});
  }
}

TEST(Bounds, OfSoManyValuesThatAThreadTakesSeveral) {
  constexpr int kCount = (1 << 18) + 300;
  const auto wanted = random_integers<int64_t>(kCount, 0, 5);
  const auto values = input(wanted);
  const auto out = output<int64_t>(kCount);
  const auto expected =
      generate<int64_t>(kCount, [&](size_t i) { return std::min<int64_t>(wanted[i] + 1, 4); });
  run(DEVICE_CALL(DeviceFind::UpperBound(temp, temp_bytes, Indices(0), int64_t{4}, values.get(),
                                         kCount, out.get(), Less{}, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

TEST(Bounds, RangeNeedNotFitIn32Bits) {
  constexpr int64_t kItems = int64_t{1} << 40;
  const auto values = input<int64_t>({-1, kItems / 2 + 3, kItems - 1, kItems});
  const auto out = output<int64_t>(4);
  const auto verify = [&] { EXPECT_TRUE(equal(out.read(), {0, kItems / 2 + 4, kItems, kItems})); };
  RUN_ALL_FORMS(verify, DeviceFind::UpperBound, Indices(0), kItems, values.get(), 4, out.get(),
                Less{});
}

TEST(Find, NegativeCountsAreRefused) {
  const auto in = input<double>({1});
  const auto items = input<int>({1});
  const auto out = output<int>(1);
  expect_refused(
      DEVICE_CALL(DeviceFind::FindIf(temp, temp_bytes, in.get(), out.get(), kIsSmall, -1, stream)));
  for (const int range_count : {-1, 1}) {
    expect_refused(
        DEVICE_CALL(DeviceFind::LowerBound(temp, temp_bytes, items.get(), range_count, items.get(),
                                           -range_count, out.get(), Less{}, stream)));
  }
}

TEST(Find, Sample) {
  const auto sorted = input<int>({2, 4, 4, 8});
  const auto values = input<int>({4, 9, 0});
  const auto indices = output<int>(3);
  int* const d_sorted = sorted.get();
  int* const d_values = values.get();
  int* const d_indices = indices.get();
  check(hipcub::DeviceFind::LowerBound(d_sorted, 4, d_values, 3, d_indices, Less{}));
  EXPECT_TRUE(equal(indices.read(), {1, 4, 0}));
}

}  // namespace
}  // namespace test
