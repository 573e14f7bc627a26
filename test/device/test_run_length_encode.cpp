#include "test/support/every_route.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_run_length_encode.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceRunLengthEncode;

template <class T>
struct Runs {
  std::vector<T> last_items;
  std::vector<int> starts;
  std::vector<int> lengths;

  explicit Runs(const std::vector<T>& items) {
    for (size_t i = 0; i < items.size(); ++i) {
      if (i == 0 || !(items[i - 1] == items[i])) {
        last_items.emplace_back();
        starts.push_back(int(i));
        lengths.push_back(0);
      }
      last_items.back() = items[i];
      ++lengths.back();
    }
  }
};

// `call(storage..., stream, input, first output, lengths, number of runs, count)`
constexpr auto encode = [](void* temp, size_t& bytes, hipStream_t stream, auto... arguments) {
  return DeviceRunLengthEncode::Encode(temp, bytes, arguments..., stream);
};
constexpr auto non_trivial = [](void* temp, size_t& bytes, hipStream_t stream, auto... arguments) {
  return DeviceRunLengthEncode::NonTrivialRuns(temp, bytes, arguments..., stream);
};

template <class Length, class T, class First, class Call>
void check_outputs(const std::vector<T>& items, const std::vector<First>& firsts,
                   const std::vector<int>& lengths, Call call) {
  const int n = int(items.size());
  SCOPED_TRACE(n);
  const auto in = input(items);
  const auto firsts_out = output<First>(n);
  const auto lengths_out = output<Length>(n);
  const auto count = output<int>(1);
  run(COUNTED_CALL(n, call(temp, temp_bytes, stream, CheckedIterator(in), firsts_out.get(),
                           lengths_out.get(), count.get(), n)),
      [&] {
        ASSERT_EQ(count.read()[0], int(firsts.size()));
        EXPECT_TRUE(holds(firsts_out, firsts));
        EXPECT_TRUE(holds(lengths_out, reference::converted<Length>(lengths)));
      });
}

template <class Length, class T, class Call>
void check_non_trivial(const std::vector<T>& items, Call call) {
  const Runs<T> runs(items);
  const auto is_long = [&](size_t i) { return runs.lengths[i] > 1; };
  check_outputs<Length>(items, reference::kept(runs.starts, is_long),
                        reference::kept(runs.lengths, is_long), call);
}

template <class Length, class T>
void check_both(const std::vector<T>& items) {
  const Runs<T> runs(items);
  check_outputs<Length>(items, runs.last_items, runs.lengths, encode);
  check_non_trivial<Length>(items, non_trivial);
}

TEST(RunLengthEncode, RunsOfAnyLength) {
  for (const int n : typical_sizes()) {
    for (const int longest : {1, 3, 20'000}) check_both<int>(random_runs<int>(n, longest));
  }
}

// Zeros, because an unguarded tile is likely to be filled up with them.
TEST(RunLengthEncode, LastRunEndsWithTheInputRoundTileEdges) {
  for (const int n : tile_edge_sizes()) {
    auto items = random_runs<int>(n, 3);
    items[n - 1] = 0;
    items[n - 2] = int(random_between(0, 1));
    check_both<int>(items);
  }
}

TEST(RunLengthEncode, NanIsARunOfItsOwnAndLengthsMayBeFloats) {
  for (const int n : typical_sizes()) {
    auto items = random_runs<float>(n, 5);
    sprinkle(items, {0.0F, -0.0F, NAN}, 3);
    check_both<float>(items);
  }
}

TEST(RunLengthEncode, ARunsItemIsItsLast) {
  const auto in = input<float>({0.0F, -0.0F, 1.0F});
  const auto unique = output<float>(2);
  const auto lengths = output<float>(2);
  const auto count = output<int>(1);
  run(DEVICE_CALL(encode(temp, temp_bytes, stream, CheckedIterator(in), unique.get(), lengths.get(),
                         count.get(), 3)),
      [&] { EXPECT_TRUE(same_bits(unique.read(), {-0.0F, 1.0F})); });
}

TEST(RunLengthEncode, ComparesBeforeItConverts) {
  check_outputs<int>(std::vector{1, 257, 257}, std::vector<uint8_t>{1, 1}, {1, 2}, encode);
}

TEST(RunLengthEncode, NegativeCountIsRefused) {
  const auto data = output<int>(1);
  int* const out = data.get();
  expect_refused(
      DEVICE_CALL(encode(temp, temp_bytes, stream, CheckedIterator(data), out, out, out, -1)));
  expect_refused(
      DEVICE_CALL(non_trivial(temp, temp_bytes, stream, CheckedIterator(data), out, out, out, -1)));
}

}  // namespace
}  // namespace test
