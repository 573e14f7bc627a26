#include "test/support/every_route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_replace.hpp"
#include "hipcub/device/device_transform.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "test/support/forms.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceReplace;
using hipcub::DeviceTransform;

struct Halve {
  HIPCUB_DEVICE float operator()(uint8_t item) const { return float(item) / 2; }
};

TEST(Transform, OneInputAtAnyAlignmentRoundTileEdges) {
  for (const int n : tile_edge_sizes()) {
    const int skip = n % 5;
    const auto items = random_bits<uint8_t>(n + skip);
    const auto in = input(items);
    const auto out = output<double>(n);
    const auto expected = generate<double>(n, [&](size_t i) { return items[i + skip] / 2.0; });
    const auto verify = [&] { EXPECT_TRUE(equal(out.read(), expected)); };
    RUN_ALL_FORMS(verify, DeviceTransform::Transform, in.get() + skip, out.get(), n, Halve{});
  }
}

struct Mix {
  HIPCUB_HOST_DEVICE Custom operator()(const Custom& item, int16_t low, int high) const {
    return item - Custom(high, low);
  }
};

TEST(Transform, SeveralInputsOfWhichOneIsTheOutput) {
  for (const size_t n : typical_sizes()) {
    const auto items = random_integers<Custom>(n, -999, 999);
    const auto lows = random_integers<int16_t>(n, -999, 999);
    const auto data = in_out(items);
    const auto low = input(lows);
    const hipcub::tuple<Custom*, CheckedIterator<int16_t>, hipcub::CountingInputIterator<int>>
        inputs(data.get(), CheckedIterator(low), hipcub::CountingInputIterator<int>(3));
    const auto expected =
        generate<Custom>(n, [&](size_t i) { return Mix{}(items[i], lows[i], int(i) + 3); });
    const auto verify = [&] { EXPECT_TRUE(equal(data.read(), expected)); };
    RUN_ALL_FORMS(verify, DeviceTransform::Transform, inputs, data.get(), n, Mix{});
  }
}

struct PositionOf {
  const int* first;

  template <class... Others>
  HIPCUB_DEVICE int64_t operator()(const int& item, const Others&... others) const {
    return ((&item - first) + ... + others);
  }
};

TEST(Transform, StableAddressesAreThoseOfTheItems) {
  for (const int n : typical_sizes()) {
    const auto in = input(std::vector<int>(n, 0));
    const auto out = output<int64_t>(n);
    const auto expected = generate<int64_t>(n, [](size_t i) { return i; });
    const auto verify = [&] { EXPECT_TRUE(equal(out.read(), expected)); };
    const PositionOf op{in.get()};
    const hipcub::tuple<int*, int*> inputs(in.get(), in.get());
    RUN_ALL_FORMS(verify, DeviceTransform::TransformStableArgumentAddresses, in.get(), out.get(), n,
                  op);
    RUN_ALL_FORMS(verify, DeviceTransform::TransformStableArgumentAddresses, inputs,
                  CheckedIterator(out), n, op);
  }
}

struct SwapAndHalve {
  HIPCUB_DEVICE hipcub::tuple<int, int, float> operator()(const int& a, const int& b = 5) const {
    return hipcub::tuple<int, int, float>(b, a, float(a) / 2);
  }
};

TEST(Transform, SeveralOutputsWhichMayBeTheInputs) {
  for (const int n : typical_sizes()) {
    const auto firsts = random_integers<int>(n, -999, 999);
    const auto seconds = random_integers<int>(n, -999, 999);
    const auto halves = generate<double>(n, [&](size_t i) { return firsts[i] / 2.0; });
    const auto a = in_out(firsts);
    const auto b = in_out(seconds);
    const auto c = output<double>(n);
    const hipcub::tuple<int*, int*> inputs(a.get(), b.get());
    const hipcub::tuple<int*, int*, CheckedIterator<double>> outputs(a.get(), b.get(),
                                                                     CheckedIterator(c));
    const auto first_holds = [&](const std::vector<int>& expected) {
      return [&, expected] {
        EXPECT_TRUE(equal(a.read(), expected));
        EXPECT_TRUE(equal(b.read(), firsts));
        EXPECT_TRUE(equal(c.read(), halves));
      };
    };
    RUN_ALL_FORMS(first_holds(seconds), DeviceTransform::Transform, inputs, outputs, n,
                  SwapAndHalve{});
    RUN_ALL_FORMS(first_holds(std::vector<int>(n, 5)), DeviceTransform::Transform, a.get(), outputs,
                  n, SwapAndHalve{});
  }
}

TEST(TransformIf, LeavesTheOtherOutputsAlone) {
  for (const int n : typical_sizes()) {
    const auto items = random_bits<uint8_t>(n);
    const auto in = input(items);
    const auto out = in_out(std::vector<double>(n, -1));
    const auto expected =
        generate<double>(n, [&](size_t i) { return items[i] < 99 ? items[i] / 2.0 : -1; });
    const auto verify = [&] { EXPECT_TRUE(equal(out.read(), expected)); };
    RUN_ALL_FORMS(verify, DeviceTransform::TransformIf, in.get(), out.get(), n, IsBelow{99},
                  Halve{});
  }
}

struct CountedGap {
  int* calls;

  HIPCUB_DEVICE Custom operator()(const Custom& low, const Custom& high) const {
    atomicAdd(calls, 1);
    return high - low;
  }
};

TEST(TransformIf, SeveralInputsCallTheOperatorOnlyWhereThePredicateHolds) {
  for (const size_t n : typical_sizes()) {
    const auto lows = random_integers<Custom>(n, -999, 999);
    const auto highs = random_integers<Custom>(n, -999, 999);
    const auto data = in_out(lows);
    const auto high = input(highs);
    const auto calls = in_out<int>({0});
    const hipcub::tuple<Custom*, CheckedIterator<Custom>> inputs(data.get(), CheckedIterator(high));
    const auto is_chosen = [&](size_t i) { return lows[i] < highs[i]; };
    const auto expected =
        generate<Custom>(n, [&](size_t i) { return is_chosen(i) ? highs[i] - lows[i] : lows[i]; });
    const auto verify = [&] {
      EXPECT_TRUE(equal(data.read(), expected));
      EXPECT_EQ(size_t(calls.read()[0]), reference::kept(lows, is_chosen).size());
    };
    RUN_ALL_FORMS(verify, DeviceTransform::TransformIf, inputs, data.get(), n, Less{},
                  CountedGap{calls.get()});
  }
}

struct NextTicket {
  int* tickets;

  HIPCUB_DEVICE int operator()() const { return atomicAdd(tickets, 1); }
};

TEST(Generate, CallsTheGeneratorOnceForEachItem) {
  for (const int n : typical_sizes()) {
    const auto tickets = in_out<int>({0});
    const auto out = output<int>(n);
    const auto verify = [&] {
      auto drawn = out.read();
      std::sort(drawn.begin(), drawn.end());
      EXPECT_TRUE(equal(drawn, generate<int>(n, [](size_t i) { return int(i); })));
      EXPECT_EQ(tickets.read()[0], n);
    };
    RUN_ALL_FORMS(verify, DeviceTransform::Generate, out.get(), n, NextTicket{tickets.get()});
  }
}

TEST(Fill, BytesAtAnyAlignmentAndCustomItems) {
  for (size_t n : typical_sizes()) {
    const size_t skip = n % 7;
    std::vector<uint8_t> expected(skip + n, 1);
    const auto bytes = in_out(expected);
    std::fill_n(expected.data() + skip, n, 200);
    const auto verify_bytes = [&] { EXPECT_TRUE(equal(bytes.read(), expected)); };
    RUN_ALL_FORMS(verify_bytes, DeviceTransform::Fill, bytes.get() + skip, n, 200);

    const auto items = output<Custom>(n);
    const auto verify = [&] { EXPECT_TRUE(equal(items.read(), std::vector(n, Custom(8, 9)))); };
    RUN_ALL_FORMS(verify, DeviceTransform::Fill, CheckedIterator(items), n, Custom(8, 9));
  }
}

TEST(Transform, NegativeCountIsRefused) {
  const auto bytes = output<uint8_t>(1);
  const auto out = output<double>(1);
  expect_refused(DEVICE_CALL(
      DeviceTransform::Transform(temp, temp_bytes, bytes.get(), out.get(), -1, Halve{}, stream)));
  expect_refused(DEVICE_CALL(DeviceTransform::TransformIf(temp, temp_bytes, bytes.get(), out.get(),
                                                          -1, IsBelow{}, Halve{}, stream)));
  expect_refused(
      DEVICE_CALL(DeviceTransform::Fill(temp, temp_bytes, bytes.get(), int64_t{-1}, 200, stream)));
}

struct Twice {
  HIPCUB_HOST_DEVICE LargeArray operator()(const LargeArray& item) const { return item + item; }
};

TEST(Transform, LargeItems) {
  const auto items = random_integers<LargeArray>(1500, 0, 999);
  const auto in = input(items);
  const auto out = output<LargeArray>(items.size());
  const auto expected =
      generate<LargeArray>(items.size(), [&](size_t i) { return Twice{}(items[i]); });
  run(DEVICE_CALL(
          DeviceTransform::Transform(temp, temp_bytes, in.get(), out.get(), 1500, Twice{}, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

template <class T>
void check_replace(int n) {
  const auto items = random_integers<T>(n, 0, 5);
  const auto marks = random_integers<int8_t>(n, 0, 5);
  const T old_value(3);
  const T new_value(99);
  const IsBelow below{2};
  const auto in = input(items);
  const auto stencil = input(marks);
  const auto data = in_out(items);
  const auto out = output<T>(n);
  const auto replaced = [&](const Buffer<T>& buffer, auto at) {
    const auto expected = generate<T>(n, [&](size_t i) { return at(i) ? new_value : items[i]; });
    return [&buffer, expected] { EXPECT_TRUE(equal(buffer.read(), expected)); };
  };
  const auto by_value = [&](size_t i) { return items[i] == old_value; };
  const auto by_item = [&](size_t i) { return below(items[i]); };
  const auto by_stencil = [&](size_t i) { return below(marks[i]); };

  RUN_BOTH_FORMS(replaced(data, by_value), DeviceReplace::Replace, data.get(), n, old_value,
                 new_value);
  RUN_BOTH_FORMS(replaced(data, by_item), DeviceReplace::ReplaceIf, data.get(), n, below,
                 new_value);
  RUN_BOTH_FORMS(replaced(data, by_stencil), DeviceReplace::ReplaceIf, data.get(), stencil.get(), n,
                 below, new_value);
  RUN_BOTH_FORMS(replaced(out, by_value), DeviceReplace::ReplaceCopy, in.get(), out.get(), n,
                 old_value, new_value);
  RUN_BOTH_FORMS(replaced(out, by_item), DeviceReplace::ReplaceCopyIf, in.get(), out.get(), n,
                 below, new_value);
  RUN_BOTH_FORMS(replaced(out, by_stencil), DeviceReplace::ReplaceCopyIf, in.get(), stencil.get(),
                 out.get(), n, below, new_value);
}

TEST(Replace, Bytes) {
  for (const int n : typical_sizes()) check_replace<uint8_t>(n);
}

TEST(Replace, CustomType) {
  for (const int n : typical_sizes()) check_replace<Custom>(n);
}

TEST(Replace, ComparesBeforeItConverts) {
  const auto in = input<int>({1, 257, 2});
  const auto narrow = output<uint8_t>(3);
  run(DEVICE_CALL(
          DeviceReplace::ReplaceCopy(temp, temp_bytes, in.get(), narrow.get(), 3, 1, 9, stream)),
      [&] { EXPECT_TRUE(equal(narrow.read(), {9, 1, 2})); });
  const auto wide = output<double>(3);
  run(DEVICE_CALL(
          DeviceReplace::ReplaceCopy(temp, temp_bytes, in.get(), wide.get(), 3, 2, 0.5, stream)),
      [&] { EXPECT_TRUE(equal(wide.read(), {1, 257, 0.5})); });
}

TEST(Replace, ZerosAreEqualAndNanEqualsNothing) {
  const auto data = in_out<float>({0.0F, NAN, -0.0F});
  run(DEVICE_CALL(DeviceReplace::Replace(temp, temp_bytes, data.get(), 3, 0.0F, 7.0F, stream)),
      [&] { EXPECT_TRUE(equal(data.read(), {7, NAN, 7})); });
  run(DEVICE_CALL(DeviceReplace::Replace(temp, temp_bytes, data.get(), 3, NAN, 7.0F, stream)),
      [&] { EXPECT_TRUE(equal(data.read(), {0, NAN, 0})); });
}

struct CountCalls {
  int* calls;

  HIPCUB_DEVICE bool operator()(int item) const {
    atomicAdd(calls, 1);
    return item == 0;
  }
};

TEST(Replace, IntoADiscardIteratorStillAsksThePredicate) {
  const auto in = input(random_integers<int>(1000, 0, 1));
  const auto calls = in_out<int>({0});
  const hipcub::DiscardOutputIterator<> nowhere;
  const auto verify = [&] { EXPECT_EQ(calls.read()[0], 1000); };
  RUN_BOTH_FORMS(verify, DeviceReplace::ReplaceCopyIf, in.get(), nowhere, 1000,
                 CountCalls{calls.get()}, 5);
}

TEST(Replace, NegativeCountIsRefused) {
  const auto data = output<uint8_t>(1);
  const uint8_t zero = 0;
  expect_refused(
      DEVICE_CALL(DeviceReplace::Replace(temp, temp_bytes, data.get(), -1, zero, zero, stream)));
  expect_refused(DEVICE_CALL(DeviceReplace::ReplaceCopy(temp, temp_bytes, data.get(), data.get(),
                                                        -1, zero, zero, stream)));
}

TEST(Transform, Sample) {
  const auto a = input<int>({1, 2, 3});
  const auto b = input<int>({10, -2, 30});
  const auto sums = output<int>(3);
  int* const d_a = a.get();
  int* const d_b = b.get();
  int* const d_sums = sums.get();
  check(hipcub::DeviceTransform::Transform(hipcub::tuple<int*, int*>(d_a, d_b), d_sums, 3,
                                           hipcub::Sum{}));
  check(hipcub::DeviceReplace::Replace(d_sums, 3, 0, -1));
  EXPECT_TRUE(equal(sums.read(), {11, -1, 33}));
}

}  // namespace
}  // namespace test
