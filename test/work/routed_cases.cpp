// The calls that go to rocPRIM only while the speed kernels are off. The benchmarks have those on,
// and so lack these cases.

#include <cstdint>
#include <limits>
#include <rocprim/device/device_adjacent_difference.hpp>
#include <rocprim/device/device_histogram.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_segmented_reduce.hpp>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/iterator/arg_index_iterator.hpp>
#include <rocprim/thread/thread_operators.hpp>
#include <string>
#include <vector>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/support/layouts.hpp"
#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_histogram.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_replace.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"

#ifdef CROSSCUB_SPEED_KERNELS
#error "This tests the default routing on AMD."
#endif

namespace bench {
namespace {

using hipcub::DeviceReduce;
using hipcub::DeviceSegmentedReduce;

constexpr RandomBelow kSmallNumbers{1000};
constexpr RandomBelow kCoin{2};

template <class T>
constexpr T kLargest = std::numeric_limits<T>::max();

template <class... T>
void compare_calls(const Compare& compare, const Call& ours, const Call& theirs,
                   const Outputs<T>&... outputs) {
  compare({0, ours, {theirs}, agree(outputs...)});
}

template <class T>
void minimum(int n, const Compare& compare) {
  const auto in = generate<T>(n, kSmallNumbers);
  const Outputs<T> out(1);
  compare_calls(compare, BENCH_CALL(DeviceReduce::Min(temp, bytes, in.get(), out.ours.get(), n)),
                BENCH_CALL(rocprim::reduce(temp, bytes, in.get(), out.theirs.get(), kLargest<T>, n,
                                           rocprim::minimum<T>())),
                out);
}

template <class T>
void arg_min(int n, const Compare& compare) {
  using Pair = rocprim::key_value_pair<int, T>;
  const auto in = generate<T>(n, kSmallNumbers);
  const rocprim::arg_index_iterator<T*, int> indexed(in.get());
  const Outputs<Pair> out(1);
  compare_calls(compare, BENCH_CALL(DeviceReduce::ArgMin(temp, bytes, in.get(), out.ours.get(), n)),
                BENCH_CALL(rocprim::reduce(temp, bytes, indexed, out.theirs.get(),
                                           Pair(1, kLargest<T>), n, rocprim::arg_min())),
                out);
}

void segmented_sum(const SegmentLayout& layout, int n, const Compare& compare) {
  const auto in = generate<int>(n, kSmallNumbers);
  const Offsets offsets(layout, n);
  const Outputs<int> out(offsets.segments());
  compare_calls(
      compare,
      BENCH_CALL(DeviceSegmentedReduce::Sum(temp, bytes, in.get(), out.ours.get(),
                                            offsets.segments(), offsets.begins(), offsets.ends())),
      BENCH_CALL(rocprim::segmented_reduce(temp, bytes, in.get(), out.theirs.get(),
                                           offsets.segments(), offsets.begins(), offsets.ends())),
      out);
}

template <class T>
void segmented_min(const SegmentLayout& layout, int n, const Compare& compare) {
  const auto in = generate<T>(n, kSmallNumbers);
  const Offsets offsets(layout, n);
  const Outputs<T> out(offsets.segments());
  compare_calls(
      compare,
      BENCH_CALL(DeviceSegmentedReduce::Min(temp, bytes, in.get(), out.ours.get(),
                                            offsets.segments(), offsets.begins(), offsets.ends())),
      BENCH_CALL(rocprim::segmented_reduce(temp, bytes, in.get(), out.theirs.get(),
                                           offsets.segments(), offsets.begins(), offsets.ends(),
                                           rocprim::minimum<T>(), kLargest<T>)),
      out);
}

// rocPRIM counts an index from the start of the items, and we from that of the segment.
template <class T>
void segmented_arg_min(const SegmentLayout& layout, int n, const Compare& compare) {
  using Pair = rocprim::key_value_pair<int, T>;
  const auto in = generate<T>(n, kSmallNumbers);
  const rocprim::arg_index_iterator<T*, int> indexed(in.get());
  const Offsets offsets(layout, n);
  const Outputs<Pair> out(offsets.segments());
  const auto results_agree = [&] {
    const std::vector<Pair> ours = out.ours.read();
    std::vector<Pair> theirs = out.theirs.read();
    for (size_t i = 0; i < ours.size(); ++i) theirs[i].key -= offsets.begins()[i];
    return same_bytes(ours.data(), theirs.data(), out.ours.bytes());
  };
  compare({0,
           BENCH_CALL(DeviceSegmentedReduce::ArgMin(temp, bytes, in.get(), out.ours.get(),
                                                    offsets.segments(), offsets.begins(),
                                                    offsets.ends())),
           {BENCH_CALL(rocprim::segmented_reduce(
               temp, bytes, indexed, out.theirs.get(), offsets.segments(), offsets.begins(),
               offsets.ends(), rocprim::arg_min(), Pair(1, kLargest<T>)))},
           results_agree});
}

void adjacent_difference(int n, const Compare& compare) {
  const auto in = generate<int>(n, kSmallNumbers);
  const Outputs<int> out(n);
  compare_calls(
      compare,
      BENCH_CALL(hipcub::DeviceAdjacentDifference::SubtractLeftCopy(temp, bytes, in.get(),
                                                                    out.ours.get(), n)),
      BENCH_CALL(rocprim::adjacent_difference(temp, bytes, in.get(), out.theirs.get(), n)), out);
}

struct Replace {
  int old_value;
  int new_value;

  __device__ int operator()(int item) const { return item == old_value ? new_value : item; }
};

void replace_copy(int n, const Compare& compare) {
  const auto in = generate<int>(n, kCoin);
  const Outputs<int> out(n);
  const auto transform = [&](void* temp, size_t& /*bytes*/) {
    if (temp == nullptr) return hipSuccess;
    return rocprim::transform(in.get(), out.theirs.get(), n, Replace{0, 7});
  };
  compare_calls(compare,
                BENCH_CALL(hipcub::DeviceReplace::ReplaceCopy(temp, bytes, in.get(), out.ours.get(),
                                                              n, 0, 7)),
                transform, out);
}

constexpr int kBins = 256;

template <class Sample, class Level>
void histogram_even(int n, const Compare& compare) {
  const auto in = generate<Sample>(n, RandomBelow{kBins});
  const Outputs<unsigned> out(kBins);
  compare_calls(compare,
                BENCH_CALL(hipcub::DeviceHistogram::HistogramEven(
                    temp, bytes, in.get(), out.ours.get(), kBins + 1, Level{0}, Level{kBins}, n)),
                BENCH_CALL(rocprim::histogram_even(temp, bytes, in.get(), n, out.theirs.get(),
                                                   kBins + 1, Level{0}, Level{kBins})),
                out);
}

struct Square {
  __device__ uint64_t operator()(uint64_t index) const { return index * index; }
};

void histogram_range(int n, const Compare& compare) {
  const auto in = generate<float>(n, RandomBelow{kBins * kBins});
  const auto levels = generate<float>(kBins + 1, Square{});
  const Outputs<unsigned> out(kBins);
  compare_calls(compare,
                BENCH_CALL(hipcub::DeviceHistogram::HistogramRange(
                    temp, bytes, in.get(), out.ours.get(), kBins + 1, levels.get(), n)),
                BENCH_CALL(rocprim::histogram_range(temp, bytes, in.get(), n, out.theirs.get(),
                                                    kBins + 1, levels.get())),
                out);
}

void add_segmented(const std::string& name,
                   void (*body)(const SegmentLayout&, int, const Compare&)) {
  for (const int length : {300, 20'000}) {
    const SegmentLayout layout = segments_of(length);
    add_case("forwarded/segmented " + name + "/" + layout.name,
             [=](int n, const Compare& compare) { body(layout, n, compare); });
  }
}

const Cases cases([] {
  add_case("forwarded/min/i32", minimum<int>);
  add_case("forwarded/min/f32", minimum<float>);
  add_case("forwarded/arg min/i32", arg_min<int>);
  add_case("forwarded/arg min/f32", arg_min<float>);
  add_segmented("sum/i32", segmented_sum);
  add_segmented("min/i32", segmented_min<int>);
  add_segmented("min/f32", segmented_min<float>);
  add_segmented("arg min/i32", segmented_arg_min<int>);
  add_segmented("arg min/f32", segmented_arg_min<float>);
  add_case("forwarded/adjacent difference/i32", adjacent_difference);
  add_case("forwarded/replace copy/i32", replace_copy);
  add_case("forwarded/histogram even/u8", histogram_even<uint8_t, int>);
  add_case("forwarded/histogram even/i32", histogram_even<int, int>);
  add_case("forwarded/histogram even/f32", histogram_even<float, float>);
  add_case("forwarded/histogram range/f32", histogram_range);
});

}  // namespace
}  // namespace bench
