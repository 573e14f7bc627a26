#include <cstdint>
#include <vector>

#include "hipcub/device/device_for.hpp"
#include "test/support/forms.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceFor;

// Adds index + 1 to its place, so a second visit shows as well as a missing one.
struct Visit {
  int* marks;

  template <class Index>
  HIPCUB_DEVICE void operator()(Index index) const {
    atomicAdd(marks + index, int(index) + 1);
  }
};

std::vector<int> visited_once(size_t count) {
  return generate<int>(count, [](size_t i) { return int(i) + 1; });
}

TEST(For, BulkVisitsEachIndexOnce) {
  for (const int n : typical_sizes()) {
    const auto marks = in_out(std::vector<int>(n));
    const auto verify = [&] { EXPECT_TRUE(equal(marks.read(), visited_once(n))); };
    RUN_ALL_FORMS(verify, DeviceFor::Bulk, n, Visit{marks.get()});
  }
}

TEST(For, BulkTakesAShapeNarrowerThanATile) {
  const auto marks = in_out(std::vector<int>(255));
  const auto verify = [&] { EXPECT_TRUE(equal(marks.read(), visited_once(255))); };
  RUN_ALL_FORMS(verify, DeviceFor::Bulk, uint8_t{255}, Visit{marks.get()});
}

// Not const, and it needs the item's own address.
struct AddPosition {
  const Custom* first;

  HIPCUB_DEVICE void operator()(Custom& item) { item.major += int(&item - first); }
};

TEST(For, EachGetsTheItemItself) {
  for (const int n : typical_sizes()) {
    const auto data = in_out(std::vector<Custom>(n, Custom(5)));
    const auto expected = generate<Custom>(n, [](size_t i) { return Custom(5 + int(i), 5); });
    const auto verify = [&] { EXPECT_TRUE(equal(data.read(), expected)); };
    const AddPosition op{data.get()};
    RUN_ALL_FORMS(verify, DeviceFor::ForEachN, data.get(), n, op);
    RUN_ALL_FORMS(verify, DeviceFor::ForEach, CheckedIterator(data), CheckedIterator(data) + n, op);
  }
}

TEST(For, EachCopyTakesAnyAlignmentAndWritesNothingBack) {
  for (const int n : typical_sizes()) {
    for (const int skip : {0, 1}) {
      const auto in = input(generate<int>(n + skip, [&](size_t i) { return int(i) - skip; }));
      const int* const first = in.get() + skip;
      const auto marks = in_out(std::vector<int>(n));
      const auto verify = [&] { EXPECT_TRUE(equal(marks.read(), visited_once(n))); };
      RUN_ALL_FORMS(verify, DeviceFor::ForEachCopyN, first, n, Visit{marks.get()});
      RUN_ALL_FORMS(verify, DeviceFor::ForEachCopy, first, first + n, Visit{marks.get()});
    }
  }
}

// Adds the coordinates to their place, as the digits of a number to base 100 after a leading 1.
struct AddCoordinates {
  int* places;

  template <class Index, class... Coordinates>
  HIPCUB_DEVICE void operator()(Index index, Coordinates... coordinates) const {
    int number = 1;
    ((number = number * 100 + int(coordinates)), ...);
    atomicAdd(places + index, number);
  }
};

template <class Extents>
void check_extents(Extents shape, const std::vector<int>& expected) {
  const auto places = in_out(std::vector<int>(expected.size()));
  const auto verify = [&] { EXPECT_TRUE(equal(places.read(), expected)); };
  RUN_ALL_FORMS(verify, DeviceFor::ForEachInExtents, shape, AddCoordinates{places.get()});
}

constexpr size_t kAny = hipcub::dynamic_extent;

TEST(For, EachInExtentsVisitsOnceWithTheLastCoordinateFastest) {
  check_extents(hipcub::extents<int, 2, 3>(), {10000, 10001, 10002, 10100, 10101, 10102});
  check_extents(hipcub::extents<int>(), {1});
  for (const int rows : {0, 1, 7, 99}) {
    const auto expected = generate<int>(rows * 5 * 13, [](int i) {
      return 1'000'000 + i / 65 * 10000 + i / 13 % 5 * 100 + i % 13;
    });
    check_extents(hipcub::extents<int64_t, kAny, 5, kAny>(rows, 13), expected);
    check_extents(hipcub::extents<int16_t, kAny, kAny, 13>(rows, 5), expected);
  }
  check_extents(hipcub::extents<int64_t, kAny, 5, kAny>(7, 0), {});
}

template <class Layout, class Extents>
void check_layout(Extents shape, const std::vector<int>& expected) {
  const auto places = in_out(std::vector<int>(expected.size()));
  const auto verify = [&] { EXPECT_TRUE(equal(places.read(), expected)); };
  const typename Layout::template mapping<Extents> mapping(shape);
  RUN_ALL_FORMS(verify, DeviceFor::ForEachInLayout, mapping, AddCoordinates{places.get()});
}

TEST(For, EachInLayoutNumbersThePlacesAsTheLayoutDoes) {
  using hipcub::layout_left;
  check_layout<hipcub::layout_right>(hipcub::extents<int, 2, 3>(),
                                     {10000, 10001, 10002, 10100, 10101, 10102});
  check_layout<layout_left>(hipcub::extents<int, 2, 3>(),
                            {10000, 10100, 10001, 10101, 10002, 10102});
  check_layout<layout_left>(hipcub::extents<int>(), {1});
  for (const int layers : {0, 1, 7, 99}) {
    const auto expected = generate<int>(13 * 5 * layers, [](int i) {
      return 1'000'000 + i % 13 * 10000 + i / 13 % 5 * 100 + i / 65;
    });
    check_layout<layout_left>(hipcub::extents<int64_t, kAny, 5, kAny>(13, layers), expected);
  }
  check_layout<layout_left>(hipcub::extents<int64_t, kAny, 5, kAny>(0, 7), {});
}

// The coordinates of large shapes, which would take too long to visit.
template <class Unsigned>
void check_divisors(int bits) {
  const auto most = Unsigned(~uint64_t{0} >> (64 - bits));
  for (int width = 0; width < bits; ++width) {
    const Unsigned power = Unsigned{1} << width;
    for (const Unsigned by :
         {power, power + 1, 2 * power - 1, power + Unsigned(generator()() % power)}) {
      const hipcub::detail::Divisor<Unsigned> divisor(by);
      const Unsigned last_multiple = most / by * by;
      for (const Unsigned n : {Unsigned{0}, by - 1, by, last_multiple - 1, last_multiple, most,
                               Unsigned(generator()() & most)}) {
        EXPECT_EQ(n / divisor, n / by) << n << " / " << by;
      }
    }
  }
}

TEST(For, DivisionByAnExtentIsExact) {
  check_divisors<uint32_t>(32);
  check_divisors<uint64_t>(63);
}

TEST(For, ImpossibleShapesAreRefused) {
  const auto marks = output<int>(1);
  const Visit visit{marks.get()};
  expect_refused(DEVICE_CALL(DeviceFor::Bulk(temp, temp_bytes, -1, visit, stream)));
  EXPECT_EQ(DeviceFor::Bulk(-1, visit), hipErrorInvalidValue);
  const int* const first = marks.get();
  expect_refused(
      DEVICE_CALL(DeviceFor::ForEachCopy(temp, temp_bytes, first + 1, first, visit, stream)));
  const hipcub::extents<int, kAny, kAny> too_many(1 << 16, 1 << 15);
  expect_refused(DEVICE_CALL(DeviceFor::ForEachInExtents(temp, temp_bytes, too_many,
                                                         AddCoordinates{marks.get()}, stream)));
}

struct Square {
  __device__ void operator()(int& item) const { item *= item; }
};

TEST(For, Sample) {
  const auto data = in_out<int>({1, 2, 3});
  int* const d_items = data.get();
  check(hipcub::DeviceFor::ForEachN(d_items, 3, Square{}));
  EXPECT_TRUE(equal(data.read(), {1, 4, 9}));
}

}  // namespace
}  // namespace test
