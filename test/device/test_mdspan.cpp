// `mdspan` with its layouts, and the copy between two of them.

#include "test/support/every_route.hpp"

#include <cstdint>
#include <type_traits>
#include <vector>

#include "hipcub/device/device_copy.hpp"
#include "hipcub/util_mdspan.hpp"
#include "test/support/forms.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceCopy;
using hipcub::layout_left;
using hipcub::layout_right;
using hipcub::layout_stride;
using hipcub::mdspan;
using Shape = hipcub::dextents<int, 3>;
using Strides = hipcub::stride_array<int, 3>;

TEST(Mdspan, LayoutsGiveTheirOffsets) {
  const Shape shape(2, 3, 4);
  const layout_right::mapping<Shape> right(shape);
  const layout_left::mapping<Shape> left(shape);
  const layout_stride::mapping<Shape> padded(shape, Strides{5, 10, 1});
  EXPECT_EQ(right(1, 0, 2), 14);
  EXPECT_EQ(left(1, 0, 2), 13);
  EXPECT_EQ(padded(1, 2, 3), 28);
  EXPECT_EQ(left.required_span_size(), 24);
  EXPECT_EQ(padded.required_span_size(), 29);
  EXPECT_EQ(padded.strides()[1], 10);
  EXPECT_FALSE(padded.is_exhaustive());
  const layout_stride::mapping<Shape> converted = left;
  EXPECT_TRUE(converted.is_exhaustive());
  EXPECT_TRUE(converted == left);
  EXPECT_TRUE(converted != padded);
  EXPECT_EQ(layout_right::mapping<Shape>(Shape(2, 0, 4)).required_span_size(), 0);
}

TEST(Mdspan, DeducesAndConvertsItsType) {
  int items[] = {0, 1, 2, 3, 4, 5};
  int* const first = items;
  const mdspan rows(first, 2, 3);
  static_assert(std::is_same_v<decltype(rows), const mdspan<int, hipcub::dextents<size_t, 2>>>);
  const mdspan fixed(first, hipcub::extents<int, 2, 3>());
  const mdspan columns(first, layout_left::mapping(fixed.extents()));
  const mdspan<const int, hipcub::dextents<int, 2>, layout_stride> general = columns;
  const hipcub::stride_array<int, 2> place{0, 2};
  EXPECT_EQ(rows(1, 0), 3);
  EXPECT_EQ(fixed[place], 2);
  EXPECT_EQ(general(0, 2), 4);
  EXPECT_EQ(mdspan(first, place).extent(1), 2U);
  EXPECT_EQ(mdspan(first, 6)[5], 5);
  EXPECT_EQ(general.size(), 6U);
  EXPECT_TRUE(rows.extents() == fixed.extents());
  EXPECT_TRUE(rows.extents() != hipcub::extents(3, 2));
}

// The strides are given again, so that the reference does not rely on the mappings.
template <class To, class InMapping, class OutMapping>
void check_copy(const InMapping& from, Strides in_strides, const OutMapping& to,
                Strides out_strides) {
  const Shape shape = from.extents();
  const auto items = random_bits<int16_t>(from.required_span_size());
  std::vector<To> expected(to.required_span_size(), To(7));
  const auto in = input(items);
  const auto out = in_out(expected);
  for (int x = 0; x < shape.extent(0); ++x) {
    for (int y = 0; y < shape.extent(1); ++y) {
      for (int z = 0; z < shape.extent(2); ++z) {
        const auto at = [=](const Strides& by) { return x * by[0] + y * by[1] + z * by[2]; };
        expected[at(out_strides)] = items[at(in_strides)];
      }
    }
  }
  const auto verify = [&] { EXPECT_TRUE(equal(out.read(), expected)); };
  const int16_t* const source = in.get();
  RUN_ALL_FORMS(verify, DeviceCopy::Copy, mdspan(source, from), mdspan(out.get(), to));
}

TEST(Copy, BetweenLayouts) {
  for (const Shape& shape : {Shape(1, 1, 1), Shape(3, 1, 5), Shape(7, 7, 7), Shape(41, 13, 57)}) {
    const int x = shape.extent(0);
    const int y = shape.extent(1);
    const int z = shape.extent(2);
    SCOPED_TRACE(x);
    const Strides right{y * z, z, 1};
    const Strides left{1, x, x * y};
    check_copy<float>(layout_right::mapping<Shape>(shape), right,
                      layout_left::mapping<Shape>(shape), left);

    const std::vector<Strides> all = {
        right, left, {y, 1, x * y}, {y * (z + 3), z + 3, 1}, {2, 2 * x + 1, (2 * x + 1) * y}};
    for (const Strides& from : all) {
      for (const Strides& to : all) {
        using Mapping = layout_stride::mapping<Shape>;
        check_copy<int>(Mapping(shape, from), from, Mapping(shape, to), to);
      }
    }
  }
}

TEST(Copy, NoItems) {
  const Shape shape(4, 0, 2);
  check_copy<float>(layout_right::mapping<Shape>(shape), {}, layout_left::mapping<Shape>(shape),
                    {});
}

struct Negating : hipcub::default_accessor<const int> {
  using reference = int;

  HIPCUB_HOST_DEVICE static int access(const int* items, size_t index) { return -items[index]; }
};

TEST(Copy, GoesThroughTheAccessor) {
  const auto in = input<int>({1, 2, 3});
  const auto out = output<int>(3);
  const mdspan<const int, hipcub::extents<int, 3>, layout_right, Negating> negated(in.get());
  const auto verify = [&] { EXPECT_TRUE(equal(out.read(), {-1, -2, -3})); };
  RUN_ALL_FORMS(verify, DeviceCopy::Copy, negated, mdspan(out.get(), 3));
}

TEST(Copy, OneItemOfRankZero) {
  using Single = mdspan<Custom, hipcub::extents<int>>;
  const auto in = input<Custom>({Custom(4)});
  const auto out = output<Custom>(1);
  const auto verify = [&] { EXPECT_EQ(out.read()[0], Custom(4)); };
  RUN_ALL_FORMS(verify, DeviceCopy::Copy, Single(in.get()), Single(out.get()));
}

TEST(Copy, Sample) {
  const auto in = input<int>({1, 2, 3, 4, 5, 6});
  const auto out = output<int>(6);
  int* const d_in = in.get();
  int* const d_out = out.get();
  using Matrix = hipcub::dextents<int, 2>;
  const hipcub::mdspan<int, Matrix> by_rows(d_in, 2, 3);
  const hipcub::mdspan<int, Matrix, hipcub::layout_left> by_columns(d_out, 2, 3);
  check(hipcub::DeviceCopy::Copy(by_rows, by_columns));
  EXPECT_TRUE(equal(out.read(), {1, 4, 2, 5, 3, 6}));

  const hipcub::mdspan<int, Matrix> other_shape(d_in, 3, 2);
  expect_refused(DEVICE_CALL(DeviceCopy::Copy(temp, temp_bytes, other_shape, by_columns, stream)));
}

}  // namespace
}  // namespace test
