#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_select.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceSelect;

// Sizes, each with the percentage of items that it selects.
template <class Check>
void for_sizes_and_shares(Check check_one) {
  for (const int n : typical_sizes()) {
    for (const int percent : {0, 30, 100}) {
      SCOPED_TRACE(testing::Message() << percent << "% of " << n);
      check_one(n, percent);
    }
  }
}

// Runs `call(storage..., ends..., count)` with an input and an output, and in place.
template <class T, class Call>
void check_apart_and_in_place(const std::vector<T>& items, const std::vector<T>& expected,
                              Call call) {
  const auto in = input(items);
  const auto out = output<T>(items.size());
  const auto data = in_out(items);
  const auto count = output<int>(1);
  for (const Buffer<T>* result : {&out, &data}) {
    run(DEVICE_CALL(result == &out
                        ? call(temp, temp_bytes, stream, count.get(), in.get(), out.get())
                        : call(temp, temp_bytes, stream, count.get(), data.get())),
        [&] {
          EXPECT_EQ(count.read()[0], int(expected.size()));
          EXPECT_TRUE(holds(*result, expected));
        });
  }
}

TEST(Select, FlaggedTakesAnyFlagThatIsNotZero) {
  for_sizes_and_shares([](int n, int percent) {
    const auto items = random_integers<Custom>(n, -999, 999);
    const auto marks =
        generate<float>(n, [&](size_t) { return random_between(0, 99) < percent ? 0.5F : -0.0F; });
    const auto flags = input(marks);
    check_apart_and_in_place(
        items, reference::kept(items, [&](size_t i) { return marks[i] != 0; }),
        [&](void* temp, size_t& bytes, hipStream_t stream, int* count, Custom* in, auto... out) {
          return DeviceSelect::Flagged(temp, bytes, in, flags.get(), out..., count, n, stream);
        });
  });
}

void check_if(int n, int percent) {
  const auto items = random_integers<int>(n, 0, 99);
  const IsBelow op{percent};
  check_apart_and_in_place(
      items, reference::kept(items, [&](size_t i) { return op(items[i]); }),
      [&](void* temp, size_t& bytes, hipStream_t stream, int* count, int* in, auto... out) {
        return DeviceSelect::If(temp, bytes, in, out..., count, n, op, stream, false);
      });
}

TEST(Select, If) { for_sizes_and_shares(check_if); }

TEST(Select, IfRoundTileEdges) {
  for (const int n : tile_edge_sizes()) check_if(n, 60);
}

TEST(Select, FlaggedIfAsksAboutTheFlag) {
  for_sizes_and_shares([](int n, int percent) {
    const auto items = random_bits<uint8_t>(n);
    const auto marks = random_integers<int64_t>(n, 0, 99);
    const auto flags = input(marks);
    const IsBelow op{percent};
    check_apart_and_in_place(
        items, reference::kept(items, [&](size_t i) { return op(marks[i]); }),
        [&](void* temp, size_t& bytes, hipStream_t stream, int* count, uint8_t* in, auto... out) {
          return DeviceSelect::FlaggedIf(temp, bytes, in, CheckedIterator(flags), out..., count, n,
                                         op, stream);
        });
  });
}

// Cannot be made from a number, and becomes a bool only by a cast.
struct Interval {
  int16_t from;
  int16_t to;

  HIPCUB_HOST_DEVICE explicit operator bool() const { return from < to; }
};

TEST(Select, FlagsOfAnyType) {
  for (const int n : typical_sizes()) {
    const auto items = random_bits<int>(n);
    const auto marks = random_bits<Interval>(n);
    const auto expected = reference::kept(items, [&](size_t i) { return bool(marks[i]); });
    const auto flags = input(marks);
    check_apart_and_in_place(
        items, expected,
        [&](void* temp, size_t& bytes, hipStream_t stream, int* count, int* in, auto... out) {
          return DeviceSelect::Flagged(temp, bytes, in, flags.get(), out..., count, n, stream);
        });
    check_apart_and_in_place(
        items, expected,
        [&](void* temp, size_t& bytes, hipStream_t stream, int* count, int* in, auto... out) {
          return DeviceSelect::FlaggedIf(temp, bytes, in, flags.get(), out..., count, n,
                                         hipcub::CastOp<bool>{}, stream);
        });
  }
}

TEST(Select, UniqueKeepsTheFirstOfARunAndComparesBeforeItConverts) {
  for (const int n : typical_sizes()) {
    auto items = random_runs<double>(n, 9);
    // The last two are one float.
    sprinkle(items, {0.0, -0.0, NAN, 1.0, 1.0 + 0x1p-40}, 2);
    const auto expected = reference::converted<float>(
        reference::kept(items, [&](size_t i) { return i == 0 || items[i - 1] != items[i]; }));
    const auto in = input(items);
    const auto out = output<float>(n);
    const auto count = output<int64_t>(1);
    run(DEVICE_CALL(DeviceSelect::Unique(temp, temp_bytes, CheckedIterator(in),
                                         CheckedIterator(out), count.get(), n, stream)),
        [&] {
          ASSERT_EQ(count.read()[0], int64_t(expected.size()));
          EXPECT_TRUE(holds(out, expected));
          auto written = out.read();
          written.resize(expected.size());
          const auto signs = [](const std::vector<float>& numbers) {
            return generate<int>(numbers.size(), [&](size_t i) {
              return numbers[i] == 0 && std::signbit(numbers[i]);
            });
          };
          EXPECT_TRUE(equal(signs(written), signs(expected)));
        });
  }
}

struct SameTens {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a / 10 == b / 10; }
};

template <class... Equal>
void check_unique_by_key(int tens, Equal... equal_op) {
  for (const int n : typical_sizes()) {
    const auto keys = random_runs<int>(n, 7);
    const auto items = random_bits<int16_t>(n);
    const auto is_first = [&](size_t i) { return i == 0 || keys[i - 1] / tens != keys[i] / tens; };
    const auto first_keys = reference::kept(keys, is_first);
    const auto keys_in = input(keys);
    const auto values_in = input(items);
    const auto keys_out = output<int>(n);
    const auto values_out = output<int16_t>(n);
    const auto count = output<int>(1);
    run(DEVICE_CALL(DeviceSelect::UniqueByKey(temp, temp_bytes, keys_in.get(), values_in.get(),
                                              keys_out.get(), values_out.get(), count.get(), n,
                                              equal_op..., stream)),
        [&] {
          EXPECT_EQ(count.read()[0], int(first_keys.size()));
          EXPECT_TRUE(holds(keys_out, first_keys));
          EXPECT_TRUE(holds(values_out, reference::kept(items, is_first)));
        });
  }
}

TEST(Select, UniqueByKey) { check_unique_by_key(1); }

TEST(Select, UniqueByKeyWithAnOperator) { check_unique_by_key(10, SameTens{}); }

TEST(Select, NegativeCountIsRefused) {
  const auto data = output<int>(1);
  expect_refused(DEVICE_CALL(
      DeviceSelect::If(temp, temp_bytes, data.get(), data.get(), -1, IsBelow{}, stream)));
}

TEST(Select, Sample) {
  const auto data = in_out<int>({7, 2, 9, 4});
  const auto count = output<int>(1);
  int* const d_items = data.get();
  int* const d_count = count.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceSelect::If(d_temp, temp_bytes, d_items, d_count, 4, IsBelow{5},
                                        stream);
      },
      [&] {
        EXPECT_EQ(count.read()[0], 2);
        EXPECT_TRUE(holds(data, {2, 4}));
      });
}

}  // namespace
}  // namespace test
