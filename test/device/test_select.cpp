#include <cmath>
#include <cstdint>
#include <functional>
#include <tuple>
#include <vector>

#include "hipcub/device/device_select.hpp"
#include "test/support/forms.hpp"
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

// A call's last argument, and then its first ones: the storage, or none in the single-call form.
#define CALL_OF(name, ...)                                      \
  [&](auto last, int* count, auto* in, auto... out) {           \
    return [&, last, count, in, out...](auto&... storage) {     \
      return DeviceSelect::name(storage..., __VA_ARGS__, last); \
    };                                                          \
  }

// Runs a CALL_OF in both forms, with an input and an output, and in place.
template <class T, class Call>
void check_apart_and_in_place(const std::vector<T>& items, const std::vector<T>& expected,
                              Call call) {
  const auto in = input(items);
  const auto out = output<T>(items.size());
  const auto data = in_out(items);
  const auto count = output<int>(1);
  for (const Buffer<T>* result : {&out, &data}) {
    const auto make_call = [&](auto last, auto&... storage) {
      return result == &out ? call(last, count.get(), in.get(), out.get())(storage...)
                            : call(last, count.get(), data.get())(storage...);
    };
    const auto verify = [&] {
      EXPECT_EQ(count.read()[0], int(expected.size()));
      EXPECT_TRUE(holds(*result, expected));
    };
    run(DEVICE_CALL(make_call(stream, temp, temp_bytes)), verify);
    if (items.size() > kMostItemsForSingleCall) continue;
    run_without_storage([&](hipStream_t stream) { return make_call(exact_on(stream)); }, verify);
  }
}

TEST(Select, FlaggedTakesAnyFlagThatIsNotZero) {
  for_sizes_and_shares([](int n, int percent) {
    const auto items = random_integers<Custom>(n, -999, 999);
    const auto marks =
        generate<float>(n, [&](size_t) { return random_between(0, 99) < percent ? 0.5F : -0.0F; });
    const auto flags = input(marks);
    check_apart_and_in_place(items, reference::kept(items, [&](size_t i) { return marks[i] != 0; }),
                             CALL_OF(Flagged, in, flags.get(), out..., count, n));
  });
}

void check_if(int n, int percent) {
  const auto items = random_integers<int>(n, 0, 99);
  const IsBelow op{percent};
  check_apart_and_in_place(items, reference::kept(items, [&](size_t i) { return op(items[i]); }),
                           CALL_OF(If, in, out..., count, n, op));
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
    check_apart_and_in_place(items, reference::kept(items, [&](size_t i) { return op(marks[i]); }),
                             CALL_OF(FlaggedIf, in, CheckedIterator(flags), out..., count, n, op));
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
    check_apart_and_in_place(items, expected, CALL_OF(Flagged, in, flags.get(), out..., count, n));
    check_apart_and_in_place(
        items, expected,
        CALL_OF(FlaggedIf, in, flags.get(), out..., count, n, hipcub::CastOp<bool>{}));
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
    run(COUNTED_CALL(n, DeviceSelect::Unique(temp, temp_bytes, CheckedIterator(in),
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

// Runs of one item drop nothing, so that in place each tile overwrites what the next one reads.
template <class... Equal>
void check_unique(int n, int longest_run, Equal... equal_op) {
  SCOPED_TRACE(testing::Message() << n << " items in runs of up to " << longest_run);
  const auto items = random_runs<int>(n, longest_run);
  const auto expected = reference::kept(items, [&](size_t i) {
    return i == 0 ||
           !std::get<0>(std::tuple(equal_op..., std::equal_to<>()))(items[i - 1], items[i]);
  });
  check_apart_and_in_place(items, expected, CALL_OF(Unique, in, out..., count, n, equal_op...));
}

TEST(Select, UniqueApartAndInPlace) {
  for (const int n : typical_sizes()) {
    for (const int longest_run : {1, 3, 5000}) check_unique(n, longest_run);
  }
}

// Not const, and it tells its two arguments apart.
struct RisesWithinTens {
  HIPCUB_HOST_DEVICE bool operator()(int before, int item) {
    return before < item && before / 10 == item / 10;
  }
};

TEST(Select, UniqueWithAnOperator) {
  for (const int n : typical_sizes()) {
    for (const int longest_run : {1, 3}) check_unique(n, longest_run, RisesWithinTens{});
  }
}

TEST(Select, TakesADefaultStreamInAnySpelling) {
  const auto in = input<int>({1, 1, 12});
  const auto out = output<int>(3);
  const auto data = in_out<int>({1, 1, 12});
  const auto count = output<int>(1);
  const auto storage = output<char>(1 << 20);
  size_t bytes = storage.bytes();
  void* const temp = storage.get();
  const auto expect_count = [&](int expected, hipError_t error) {
    check(error);
    EXPECT_EQ(count.read()[0], expected);
    count.restore();
    data.restore();
  };
  // NOLINTBEGIN(modernize-use-nullptr): a 0 must not be taken for a count or an operator.
  expect_count(2, DeviceSelect::Unique(temp, bytes, in.get(), out.get(), count.get(), 3, 0, false));
  expect_count(2, DeviceSelect::Unique(temp, bytes, data.get(), count.get(), 3, 0));
  // NOLINTEND(modernize-use-nullptr)
  expect_count(2, DeviceSelect::Unique(temp, bytes, data.get(), count.get(), 3, nullptr));
  expect_count(2, DeviceSelect::Unique(data.get(), count.get(), 3));
  expect_count(3, DeviceSelect::Unique(data.get(), count.get(), 3, RisesWithinTens{}));
  expect_count(
      2, DeviceSelect::If(temp, bytes, data.get(), count.get(), 3, IsBelow{5}, nullptr, false));
  expect_count(2, DeviceSelect::If(temp, bytes, in.get(), out.get(), count.get(), 3, IsBelow{5},
                                   nullptr, false));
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
    const auto verify = [&] {
      EXPECT_EQ(count.read()[0], int(first_keys.size()));
      EXPECT_TRUE(holds(keys_out, first_keys));
      EXPECT_TRUE(holds(values_out, reference::kept(items, is_first)));
    };
    RUN_ALL_FORMS(verify, DeviceSelect::UniqueByKey, keys_in.get(), values_in.get(), keys_out.get(),
                  values_out.get(), count.get(), n, equal_op...);
    expect_storage_never_shrinks(COUNTED_CALL(
        n,
        DeviceSelect::UniqueByKey(temp, temp_bytes, keys_in.get(), values_in.get(), keys_out.get(),
                                  values_out.get(), count.get(), n, equal_op..., stream)));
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
