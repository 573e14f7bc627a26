#include "test/support/every_route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hipcub/device/device_segmented_scan.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "test/support/capture.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Device = hipcub::DeviceSegmentedScan;

enum class Kind { kInclusive, kExclusive };

// Writes the results into `out`, whose other items stay as they are.
template <class T, class Sum, class Op>
std::vector<Sum> scanned(const Layout& layout, const std::vector<int>& out_begins,
                         const std::vector<T>& items, std::vector<Sum> out, Op op,
                         Kind kind = Kind::kInclusive, std::optional<Sum> init = {}) {
  for (int segment = 0; segment < layout.segments(); ++segment) {
    std::optional<Sum> sum = init;
    int place = out_begins[segment];
    for (const T& item : layout.slice(items, segment)) {
      const Sum next = sum ? Sum(op(*sum, item)) : Sum(item);
      out[place++] = kind == Kind::kExclusive && sum ? *sum : next;
      sum = next;
    }
  }
  return out;
}

template <class Length>
Layout end_to_end(int segments, Length length) {
  Layout layout;
  for (int i = 0; i < segments; ++i) {
    layout.begins.push_back(layout.items);
    layout.items += int(length());
    layout.ends.push_back(layout.items);
  }
  return layout;
}

Layout of_length(int segments, int length) {
  return end_to_end(segments, [=] { return length; });
}

// Besides the typical ones: windows full of empty or single items, lengths round a tile's, segments
// over many shares, too many segments for a block to weigh, and all of those mixed.
std::vector<Layout> layouts() {
  std::vector<Layout> all = typical_layouts();
  all.push_back(of_length(5000, 1));
  all.push_back(end_to_end(9000, [] { return random_between(0, 2000) == 0 ? 5000 : 0; }));
  all.push_back(of_length(3000, 32));
  all.push_back(end_to_end(40, [] { return random_between(3805, 3842); }));
  all.push_back(of_length(1, 300'001));
  all.push_back(end_to_end(3000, [] { return 200'000 / random_between(1, 25'000); }));
  all.push_back(random_layout(6000, 60));
  all.push_back(of_length(9000, 3));
  // Each of these gets a wave, for up to several rounds.
  all.push_back(random_layout(60, 2048));
  return all;
}

// Outputs end to end, and the last segment first.
std::vector<int> packed_backwards(const Layout& layout) {
  std::vector<int> begins(layout.segments());
  int place = 0;
  for (int segment = layout.segments() - 1; segment >= 0; --segment) {
    begins[segment] = place;
    place += std::max(0, layout.ends[segment] - layout.begins[segment]);
  }
  return begins;
}

template <class T, class Sum = T>
struct Problem {
  Layout layout;
  std::vector<T> items;
  std::vector<int> moved = packed_backwards(layout);
  std::vector<Sum> before = std::vector<Sum>(layout.items, Sum(99));

  Buffer<T> in = input(items);
  Buffer<Sum> out = in_out(before);
  Buffer<int> begins = input(layout.begins);
  Buffer<int> ends = input(layout.ends);
  Buffer<int> out_begins = input(moved);
  int segments = layout.segments();

  template <class... How>
  std::function<void()> holds_at(const std::vector<int>& places, How... how) const {
    return [this, expected = scanned(layout, places, items, before, how...)] {
      EXPECT_TRUE(equal(out.read(), expected));
    };
  }
};

// Both overloads of a name, each in both forms. The arguments after `how` follow the count.
#define CHECK_OVERLOADS(name, how, ...)                                                            \
  do {                                                                                             \
    RUN_BOTH_FORMS(p.holds_at(p.layout.begins, UNPACK how), Device::name, p.in.get(), p.out.get(), \
                   p.begins.get(), p.ends.get(), __VA_ARGS__);                                     \
    RUN_BOTH_FORMS(p.holds_at(p.moved, UNPACK how), Device::name, p.in.get(), p.out.get(),         \
                   p.begins.get(), p.ends.get(), p.out_begins.get(), __VA_ARGS__);                 \
  } while (false)
#define UNPACK(...) __VA_ARGS__

Problem<uint32_t> random_problem(const Layout& layout) {
  return {layout, random_bits<uint32_t>(layout.items)};
}

TEST(SegmentedScan, InclusiveWithAnOperatorThatDoesNotCommute) {
  for (const Layout& layout : layouts()) {
    SCOPED_TRACE(testing::Message() << layout.segments() << " segments of " << layout.items);
    const auto p = random_problem(layout);
    CHECK_OVERLOADS(InclusiveSegmentedScan, (Compose{}), p.segments, Compose{});
  }
}

TEST(SegmentedScan, ExclusiveWithAnOperatorThatDoesNotCommute) {
  const std::optional<uint32_t> init = 0x00070005;
  for (const Layout& layout : layouts()) {
    SCOPED_TRACE(testing::Message() << layout.segments() << " segments of " << layout.items);
    const auto p = random_problem(layout);
    CHECK_OVERLOADS(ExclusiveSegmentedScan, (Compose{}, Kind::kExclusive, init), p.segments,
                    Compose{}, *init);
  }
}

TEST(SegmentedScan, InclusiveFromAnInitialValue) {
  const std::optional<uint32_t> init = 0x00070005;
  for (const Layout& layout : typical_layouts()) {
    const auto p = random_problem(layout);
    CHECK_OVERLOADS(InclusiveSegmentedScanInit, (Compose{}, Kind::kInclusive, init), p.segments,
                    Compose{}, *init);
  }
}

TEST(SegmentedScan, BytesAddAsIntegers) {
  for (const Layout& layout : typical_layouts()) {
    const Problem<uint8_t, int> p{layout, random_bits<uint8_t>(layout.items)};
    CHECK_OVERLOADS(InclusiveSegmentedSum, (std::plus<>()), p.segments);
  }
}

TEST(SegmentedScan, ExclusiveSumsOfEightBytes) {
  for (const Layout& layout : typical_layouts()) {
    const Problem<uint64_t> p{layout, random_bits<uint64_t>(layout.items)};
    CHECK_OVERLOADS(ExclusiveSegmentedSum,
                    (std::plus<>(), Kind::kExclusive, std::optional<uint64_t>(0)), p.segments);
  }
}

TEST(SegmentedScan, InPlace) {
  std::vector<Layout> all = layouts();
  // On the emulator, each task has several groups of these.
  all.push_back(end_to_end(300'000, [] { return random_between(0, 60'000) == 0 ? 70'000 : 1; }));
  for (const Layout& layout : all) {
    const auto p = random_problem(layout);
    const auto data = in_out(p.items);
    const auto expected = scanned(layout, layout.begins, p.items, p.items, Compose{});
    const int segments = p.segments;
    run(COUNTED_CALL(segments, Device::InclusiveSegmentedScan(
                                   temp, temp_bytes, data.get(), data.get(), p.begins.get(),
                                   p.ends.get(), segments, Compose{}, stream)),
        [&] { EXPECT_TRUE(equal(data.read(), expected)); });
  }
}

TEST(SegmentedScan, EarlierResultsInTheStorageDoNoHarm) {
  // Each layout has too many segments for a block to weigh, and one that spans many shares.
  const auto with_long_segment = [](int place) {
    return random_problem(
        end_to_end(9000, [i = 0, place]() mutable { return i++ == place ? 100'000 : 1; }));
  };
  const Problem<uint32_t> problems[] = {with_long_segment(7), with_long_segment(8000)};
  const auto& p = problems[0];
  const auto call = DEVICE_CALL(
      Device::InclusiveSegmentedScan(temp, temp_bytes, p.in.get(), p.out.get(), p.begins.get(),
                                     p.ends.get(), p.segments, Compose{}, stream));
  const auto copy = [](const auto& to, const auto& from) {
    check(hipMemcpy(to.get(), from.data(), to.bytes(), hipMemcpyHostToDevice));
  };
  const auto check_both = [&](const std::function<hipError_t()>& start) {
    for (const auto& given : problems) {
      copy(p.in, given.items);
      copy(p.begins, given.layout.begins);
      copy(p.ends, given.layout.ends);
      check(hipDeviceSynchronize());
      check(start());
      check(hipDeviceSynchronize());
      EXPECT_TRUE(equal(p.out.read(), scanned(given.layout, given.layout.begins, given.items,
                                              given.before, Compose{})));
    }
  };

  const OwnStream stream(hipStreamNonBlocking);
  size_t bytes = 0;
  check(call(nullptr, bytes, stream.get()));
  const auto storage = output<char>(bytes);
  check_both([&] { return call(storage.get(), bytes, stream.get()); });

  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  check(hipStreamBeginCapture(stream.get(), hipStreamCaptureModeGlobal));
  check(call(storage.get(), bytes, stream.get()));
  check(hipStreamEndCapture(stream.get(), &graph));
  check(hipGraphInstantiateWithFlags(&executable, graph, 0));
  check_both([&] { return hipGraphLaunch(executable, stream.get()); });
  check(hipGraphExecDestroy(executable));
  check(hipGraphDestroy(graph));
}

TEST(SegmentedScan, OverlappingWindowsGoToTheirOwnOutputs) {
  const auto in = input<uint8_t>({1, 2, 3, 4});
  const auto begins = input<int>({0, 1, 2});
  const auto ends = input<int>({2, 3, 4});
  const auto out_begins = input<int>({0, 2, 4});
  const auto out = output<int>(6);
  uint8_t* const d_in = in.get();
  int* const d_out = out.get();
  int* const d_begins = begins.get();
  int* const d_ends = ends.get();
  int* const d_out_begins = out_begins.get();
  run_without_storage(
      [&](hipStream_t stream) {
        return hipcub::DeviceSegmentedScan::InclusiveSegmentedSum(d_in, d_out, d_begins, d_ends,
                                                                  d_out_begins, 3, stream);
      },
      [&] { EXPECT_TRUE(equal(out.read(), {1, 3, 2, 5, 3, 7})); });
}

TEST(SegmentedScan, CustomTypeFromAFutureValueThroughIterators) {
  for (const Layout& layout : typical_layouts()) {
    const Problem<Custom> p{layout, random_integers<Custom>(layout.items, -9, 9)};
    const auto init = input(std::vector<Custom>{Custom(4)});
    const hipcub::FutureValue<Custom> future(init.get());
    run(DEVICE_CALL(Device::ExclusiveSegmentedScan(
            temp, temp_bytes, CheckedIterator(p.in), CheckedIterator(p.out), p.begins.get(),
            p.ends.get(), p.out_begins.get(), p.segments, hipcub::Sum{}, future, stream)),
        p.holds_at(p.moved, std::plus<>(), Kind::kExclusive, std::optional(Custom(4))));
  }
}

TEST(SegmentedScan, PositionsBeyond32BitsThroughIterators) {
  constexpr int64_t kFar = int64_t{5} << 32;
  const hipcub::CountingInputIterator<int64_t> positions(-kFar);
  const auto offsets = input<uint64_t>({kFar, kFar + 3, kFar + 5});
  const auto out_begins = input<int16_t>({2, 0});
  const auto out = output<int64_t>(5);
  run(DEVICE_CALL(Device::InclusiveSegmentedSum(
          temp, temp_bytes, positions, out.get(), CheckedIterator(offsets),
          CheckedIterator(offsets) + 1, CheckedIterator(out_begins), 2, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), {3, 7, 0, 1, 3})); });
}

TEST(SegmentedScan, FloatSumsHaveTheSameBitsOnEveryRun) {
  namespace execution = hipcub::execution;
  const Layout layout = end_to_end(30, [] { return 200'000 / random_between(1, 100); });
  const Problem<float> p{layout, random_reals<float>(layout.items, 0, 1)};
  const auto exact = scanned(layout, layout.begins, p.items, std::vector<long double>(layout.items),
                             std::plus<>());
  std::map<std::string, std::vector<float>> first_of_route;  // Each adds in its own order.
  run_without_storage(
      [&](hipStream_t stream) {
        return Device::InclusiveSegmentedSum(
            p.in.get(), p.out.get(), p.begins.get(), p.ends.get(), p.segments,
            execution::env{stream, execution::require(execution::determinism::run_to_run)});
      },
      [&] {
        const std::vector<float> sums = p.out.read();
        const auto& first = first_of_route.try_emplace(route_trial().forced, sums).first->second;
        EXPECT_TRUE(same_bits(sums, first));
        EXPECT_TRUE(all_agree(sums, exact, [](float sum, long double right) {
          return std::abs(sum - right) <= 1e-4 * right;
        }));
      });
}

TEST(SegmentedScan, NegativeCountIsRefused) {
  const auto p = random_problem(of_length(2, 3));
  expect_refused(DEVICE_CALL(Device::InclusiveSegmentedScan(temp, temp_bytes, p.in.get(),
                                                            p.out.get(), p.begins.get(),
                                                            p.ends.get(), -1, Compose{}, stream)));
  EXPECT_TRUE(p.out.is_untouched_from(0));
}

}  // namespace
}  // namespace test
