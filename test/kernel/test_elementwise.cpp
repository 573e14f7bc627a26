// Adjacent difference and replace on arrays, which our kernel takes in vectors.

#include "test/support/every_route.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_replace.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceAdjacentDifference;
using hipcub::DeviceReplace;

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
  constexpr int kItems = kernel::kItemsPerVector<Widest, Widest>;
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

// An input with no guard zone after it, so that the emulator stops any read past its end.
template <class T>
class ExactInput {
 public:
  ExactInput(int skip, const std::vector<T>& items) : skip_(skip) {
    const auto contents = after(skip, items);
    T* memory = nullptr;
    check(hipMalloc(&memory, contents.size() * sizeof(T)));
    memory_.reset(memory, [](T* allocation) { EXPECT_EQ(hipFree(allocation), hipSuccess); });
    check(hipMemcpy(memory, contents.data(), contents.size() * sizeof(T), hipMemcpyHostToDevice));
  }

  const T* get() const { return memory_.get() + skip_; }

 private:
  std::shared_ptr<T> memory_;
  int skip_;
};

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

}  // namespace
}  // namespace test
