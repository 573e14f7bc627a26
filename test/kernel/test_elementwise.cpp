// Adjacent difference, replace and transform on arrays, which our kernels take in vectors or
// stripes.

#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_replace.hpp"
#include "hipcub/device/device_transform.hpp"
#include "test/support/exact_input.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceAdjacentDifference;
using hipcub::DeviceReplace;
using hipcub::DeviceTransform;

// `count` items, each array starting that many items after an aligned address.
struct Placement {
  int count;
  int in;
  int stencil;
  int out;
};

// Every shift between the arrays, and sizes round the points where a piece or a tile is added.
template <class Widest>
void for_each_placement(const std::function<void(const Placement&)>& check_one) {
  namespace kernel = hipcub::detail::elementwise;
  constexpr int kItems = kernel::kItemsPerVector<Widest>;
  constexpr int kTile = kernel::Pieces<kItems>::kTileItems;
  constexpr int kLine = 128 / sizeof(Widest);
  const auto random = [](int last) { return int(random_between(0, last)); };

  std::vector<Placement> placements;
  for (const int count : typical_sizes())
    placements.push_back({count, random(15), random(15), random(15)});
  for (int shift = 0; shift < 16; ++shift) {
    placements.push_back({3 * kTile + random(kTile), shift, 15 - shift, 0});
    placements.push_back({kTile + kLine + kItems - 8 + shift, 1, 1, 0});
    placements.push_back({kTile + kLine + random(2 * kItems), shift, shift, kLine - shift % kLine});
  }
  for (const Placement& at : placements) {
    SCOPED_TRACE(testing::Message() << at.count << " items, from " << at.in << " and " << at.stencil
                                    << " to " << at.out);
    check_one(at);
  }
}

template <class T>
std::vector<T> after(int skip, std::vector<T> items) {
  items.insert(items.begin(), skip, convert<T>(1));
  return items;
}

// An array that a call writes. The items before it must stay.
template <class T>
class Target {
 public:
  Target(int skip, const std::vector<T>& items)
      : buffer_(in_out(after(skip, items))), skip_(skip) {}

  T* get() const { return buffer_.get() + skip_; }

  std::function<void()> holds(const std::vector<T>& items) const {
    return [this, expected = after(skip_, items)] { EXPECT_TRUE(equal(buffer_.read(), expected)); };
  }

 private:
  Buffer<T> buffer_;
  int skip_;
};

// Neither commutes nor fits the items' type, and its call operator is not const.
struct Weigh {
  template <class T>
  HIPCUB_HOST_DEVICE auto operator()(T& item, T& neighbour) {
    return 3 * item - neighbour;
  }
};

template <class Out, class T>
std::vector<Out> weighed(const std::vector<T>& items, int step) {
  return reference::adjacent_difference<Out>(items, step, [](T a, T b) { return Weigh{}(a, b); });
}

template <class T, class Out = T>
void check_differences_into_copy(const Placement& at) {
  const auto items = random_integers<T>(at.count, 0, 30000);
  const ExactInput in(at.in, items);
  const Target out(at.out, std::vector<Out>(at.count));
  run(DEVICE_CALL(DeviceAdjacentDifference::SubtractLeftCopy(temp, temp_bytes, in.get(), out.get(),
                                                             at.count, Weigh{}, stream)),
      out.holds(weighed<Out>(items, -1)));
  run(DEVICE_CALL(DeviceAdjacentDifference::SubtractRightCopy(temp, temp_bytes, in.get(), out.get(),
                                                              at.count, Weigh{}, stream)),
      out.holds(weighed<Out>(items, 1)));
}

template <class T>
void check_differences_in_place(const Placement& at) {
  const auto items = random_integers<T>(at.count, 0, 30000);
  const Target data(at.out, items);
  const int count = at.count;
  run(COUNTED_CALL(count, DeviceAdjacentDifference::SubtractLeft(temp, temp_bytes, data.get(),
                                                                 count, Weigh{}, stream)),
      data.holds(weighed<T>(items, -1)));
  run(COUNTED_CALL(count, DeviceAdjacentDifference::SubtractRight(temp, temp_bytes, data.get(),
                                                                  count, Weigh{}, stream)),
      data.holds(weighed<T>(items, 1)));
}

TEST(VectorDifference, Bytes) { for_each_placement<uint8_t>(check_differences_into_copy<uint8_t>); }

TEST(VectorDifference, BytesAreCombinedBeforeTheyWiden) {
  for_each_placement<int>(check_differences_into_copy<uint8_t, int>);
  for_each_placement<double>(check_differences_into_copy<int8_t, double>);
}

TEST(VectorDifference, IntoNarrowerItems) {
  for_each_placement<int16_t>(check_differences_into_copy<int16_t, int8_t>);
}

TEST(VectorDifference, InPlace) {
  for_each_placement<uint8_t>(check_differences_in_place<uint8_t>);
  for_each_placement<int16_t>(check_differences_in_place<int16_t>);
}

TEST(VectorDifference, StorageDoesNotDependOnTheAddress) {
  const auto data = output<uint8_t>(200);
  const auto bytes_at = [&](uint8_t* items) {
    return storage_bytes(DEVICE_CALL(
        DeviceAdjacentDifference::SubtractLeft(temp, temp_bytes, items, 1 << 20, Weigh{}, stream)));
  };
  for (const int skip : {0, 1, 127}) EXPECT_EQ(bytes_at(data.get() + skip), bytes_at(nullptr));
}

template <class T, class Mark>
void check_replace(const Placement& at) {
  // From every item replaced to few: a wave writes many marked items and few in different ways.
  const int last = std::vector{0, 3, 20, 120}[random_between(0, 3)];
  const auto items = random_integers<T>(at.count, 0, last);
  const auto marks = random_integers<Mark>(at.count, 0, last);
  const T new_value(123);
  const IsBelow is_zero{1};
  const auto by_item =
      generate<T>(at.count, [&](size_t i) { return is_zero(items[i]) ? new_value : items[i]; });
  const auto by_mark =
      generate<T>(at.count, [&](size_t i) { return is_zero(marks[i]) ? new_value : items[i]; });
  const ExactInput in(at.in, items);
  const ExactInput stencil(at.stencil, marks);
  const Target data(at.out, items);
  const Target out(at.out, std::vector<T>(at.count, T(77)));

  run(DEVICE_CALL(DeviceReplace::ReplaceIf(temp, temp_bytes, data.get(), at.count, is_zero,
                                           new_value, stream)),
      data.holds(by_item));
  run(DEVICE_CALL(DeviceReplace::ReplaceIf(temp, temp_bytes, data.get(), stencil.get(), at.count,
                                           is_zero, new_value, stream)),
      data.holds(by_mark));
  run(DEVICE_CALL(DeviceReplace::ReplaceCopyIf(temp, temp_bytes, in.get(), out.get(), at.count,
                                               is_zero, new_value, stream)),
      out.holds(by_item));
  run(DEVICE_CALL(DeviceReplace::ReplaceCopyIf(temp, temp_bytes, in.get(), stencil.get(), out.get(),
                                               at.count, is_zero, new_value, stream)),
      out.holds(by_mark));
  // The output may be the input.
  const T* const same = data.get();
  run(DEVICE_CALL(DeviceReplace::ReplaceCopyIf(temp, temp_bytes, same, stencil.get(), data.get(),
                                               at.count, is_zero, new_value, stream)),
      data.holds(by_mark));
}

TEST(VectorReplace, Bytes) { for_each_placement<uint8_t>(check_replace<uint8_t, uint8_t>); }

TEST(VectorReplace, StencilOfAnotherWidth) {
  for_each_placement<int16_t>(check_replace<int16_t, int8_t>);
  for_each_placement<double>(check_replace<float, double>);
}

template <class Byte>
void check_replace_value(int old_value) {
  SCOPED_TRACE(old_value);
  auto items = random_bits<Byte>(20000);
  // Runs of the value and of its neighbours, where a carry between bytes would show.
  for (int i = 5000; i < 9000; ++i) items[i] = Byte(old_value + random_between(-1, 1));
  const Target data(0, items);
  for (Byte& item : items) item = item == old_value ? Byte{42} : item;
  run(DEVICE_CALL(
          DeviceReplace::Replace(temp, temp_bytes, data.get(), 20000, old_value, Byte{42}, stream)),
      data.holds(items));
}

TEST(VectorReplace, BytesAreComparedByValue) {
  for (const int old_value : {0, 1, 127, 128, 255, 256, 300, -1, -128, -129}) {
    check_replace_value<uint8_t>(old_value);
    check_replace_value<int8_t>(old_value);
  }
}

// Counts the assignments to it, and has no value to read.
struct AssignmentCounter {
  int assignments;
  HIPCUB_DEVICE void operator=(int /*value*/) {
    atomicAdd(&assignments, 1);
  }  // NOLINT(misc-unconventional-assign-operator)
};

TEST(VectorReplace, ByStencilWritesTheMarkedItemsOnceAndNoOthers) {
  for (const int last : {1, 100}) {
    const auto marks = random_integers<uint8_t>(40000, 0, last);
    const auto stencil = input(marks);
    const auto counts = in_out(std::vector<int>(marks.size()));
    const auto expected = generate<int>(marks.size(), [&](size_t i) { return marks[i] == 0; });
    run(DEVICE_CALL(DeviceReplace::ReplaceIf(temp, temp_bytes,
                                             reinterpret_cast<AssignmentCounter*>(counts.get()),
                                             stencil.get(), 40000, IsBelow{1}, 0, stream)),
        [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
  }
}

template <class T>
void check_fill(const Placement& at, T value) {
  const Target out(at.out, std::vector<T>(at.count));
  run(DEVICE_CALL(DeviceTransform::Fill(temp, temp_bytes, out.get(), at.count, value, stream)),
      out.holds(std::vector<T>(at.count, value)));
}

enum class Colour : int16_t { kRed = 0x1234 };

TEST(VectorTransform, FillsNarrowItems) {
  for_each_placement<uint8_t>([](const Placement& at) { check_fill(at, uint8_t{200}); });
  for_each_placement<Colour>([](const Placement& at) { check_fill(at, Colour::kRed); });
}

// Counts its calls, and is not const.
struct CountedWeigh {
  int* calls;

  HIPCUB_DEVICE int operator()(uint8_t item, uint8_t mark) {
    atomicAdd(calls, 1);
    return 3 * item - mark;
  }
};

struct IsMarked {
  HIPCUB_DEVICE bool operator()(uint8_t /*item*/, uint8_t mark) const { return mark == 0; }
};

// From all items marked to few, or in runs: a wave writes each of these in its own way.
std::vector<uint8_t> random_marks(int count) {
  const int last = std::vector{0, 1, 20, 120, -1}[random_between(0, 4)];
  if (last >= 0) return random_integers<uint8_t>(count, 0, last);
  return generate<uint8_t>(count, [](size_t i) { return uint8_t(i / 700 % 2); });
}

template <class Out>
void check_transform_if(const Placement& at) {
  const auto items = random_bits<uint8_t>(at.count);
  const auto marks = random_marks(at.count);
  const auto before = random_bits<Out>(at.count);
  const ExactInput in(at.in, items);
  const ExactInput stencil(at.stencil, marks);
  const Target out(at.out, before);
  const auto calls = in_out<int>({0});
  const hipcub::tuple<const uint8_t*, const uint8_t*> inputs(in.get(), stencil.get());
  const auto holds_results = out.holds(
      generate<Out>(at.count, [&](size_t i) { return marks[i] ? before[i] : Out(3 * items[i]); }));
  run(DEVICE_CALL(DeviceTransform::TransformIf(temp, temp_bytes, inputs, out.get(), at.count,
                                               IsMarked{}, CountedWeigh{calls.get()}, stream)),
      [&] {
        holds_results();
        EXPECT_EQ(calls.read()[0], std::count(marks.begin(), marks.end(), 0));
      });
}

TEST(VectorTransform, WritesOnlyTheSelectedItems) {
  for_each_placement<uint8_t>(check_transform_if<uint8_t>);
  for_each_placement<int>(check_transform_if<int>);
}

struct SplitByte {
  HIPCUB_DEVICE hipcub::tuple<int, int> operator()(uint8_t item) const {
    return hipcub::tuple<int, int>(item / 16, -item);
  }
};

TEST(VectorTransform, TwoOutputsOfWhichOneIsTheInput) {
  for_each_placement<int16_t>([](const Placement& at) {
    const auto items = random_bits<uint8_t>(at.count);
    const IsBelow selects{at.in % 2 == 0 ? 255 : 100};
    const Target data(at.out, items);
    // Only outputs that are aligned alike move in vectors.
    const Target out(at.out + (at.stencil % 4 == 0), std::vector<int16_t>(at.count, 1));
    const auto holds_firsts = data.holds(generate<uint8_t>(
        at.count, [&](size_t i) { return selects(items[i]) ? items[i] / 16 : items[i]; }));
    const auto holds_seconds = out.holds(
        generate<int16_t>(at.count, [&](size_t i) { return selects(items[i]) ? -items[i] : 1; }));
    const hipcub::tuple<uint8_t*, int16_t*> outputs(data.get(), out.get());
    run(DEVICE_CALL(DeviceTransform::TransformIf(temp, temp_bytes, data.get(), outputs, at.count,
                                                 selects, SplitByte{}, stream)),
        [&] {
          holds_firsts();
          holds_seconds();
        });
  });
}

TEST(VectorTransform, AssignmentOperatorGetsTheItemInMemory) {
  const auto counts = in_out(std::vector<int>(5000, 7));
  run(DEVICE_CALL(DeviceTransform::Fill(
          temp, temp_bytes, reinterpret_cast<AssignmentCounter*>(counts.get()), 5000, 0, stream)),
      [&] { EXPECT_TRUE(equal(counts.read(), std::vector<int>(5000, 8))); });
}

}  // namespace
}  // namespace test
