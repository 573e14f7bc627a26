// DeviceSegmentedReduce, and DeviceReduce's extremes, beside the vendor's. Names read:
// call/items/layout. ArgMax and Min differ from the calls here only in a comparison.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "benchmark/support/layouts.hpp"
#include "benchmark/vendor/reduce.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"

namespace bench {
namespace {

using hipcub::DeviceReduce;
using hipcub::DeviceSegmentedReduce;

// Whole numbers that every type holds. Long runs of them repeat their extremes.
struct MakeItem {
  HIPCUB_HOST_DEVICE float operator()(uint64_t index) const {
    return float(random_bits(index) % 250);
  }
};

// Their sums stay so small that a float holds them exactly, in whatever order they are added.
struct MakeBalancedItem {
  HIPCUB_HOST_DEVICE int operator()(uint64_t index) const {
    return int(random_bits(index) % 101) - 50;
  }
};

template <class Result>
struct Sum {
  using Output = Result;
  using Make = MakeBalancedItem;

  template <class... Arguments>
  static hipError_t ours(Arguments&&... arguments) {
    return DeviceSegmentedReduce::Sum(arguments...);
  }
  template <class... Arguments>
  static hipError_t theirs(Arguments&&... arguments) {
    return vendor::segmented_sum(arguments...);
  }
};

template <class T>
struct SumOfIterator : Sum<T> {
  static auto wrap(T* items) {
    return hipcub::TransformInputIterator<T, hipcub::CastOp<T>, T*>(items, {});
  }
  template <class... Arguments>
  static hipError_t ours(void* temp, size_t& bytes, T* items, Arguments... rest) {
    return Sum<T>::ours(temp, bytes, wrap(items), rest...);
  }
  template <class... Arguments>
  static hipError_t theirs(void* temp, size_t& bytes, T* items, Arguments... rest) {
    return Sum<T>::theirs(temp, bytes, wrap(items), rest...);
  }
};

template <class T>
struct Max {
  using Output = T;
  using Make = MakeItem;

  template <class... Arguments>
  static hipError_t ours(Arguments&&... arguments) {
    return DeviceSegmentedReduce::Max(arguments...);
  }
  template <class... Arguments>
  static hipError_t theirs(Arguments&&... arguments) {
    return vendor::segmented_max(arguments...);
  }
};

template <class T>
struct ArgMin {
  using Output = hipcub::KeyValuePair<int, T>;
  using Make = MakeItem;

  template <class... Arguments>
  static hipError_t ours(Arguments&&... arguments) {
    return DeviceSegmentedReduce::ArgMin(arguments...);
  }
  template <class... Arguments>
  static hipError_t theirs(Arguments&&... arguments) {
    return vendor::segmented_arg_min(arguments...);
  }
};

template <class T, class Op>
void compare_segments(const Compare& compare, size_t traffic_bytes, const DeviceArray<T>& items,
                      int segments, const int* begins, const int* ends) {
  const Outputs<typename Op::Output> out(segments);
  compare(
      {traffic_bytes + out.ours.bytes(),
       BENCH_CALL(Op::ours(temp, bytes, items.get(), out.ours.get(), segments, begins, ends)),
       {BENCH_CALL(Op::theirs(temp, bytes, items.get(), out.theirs.get(), segments, begins, ends))},
       [&] { return out.agree(); }});
}

template <class T, class Op>
void segmented(const std::string& name, const std::vector<SegmentLayout>& layouts,
               const std::vector<int>& sizes = {kLarge, kSmall}) {
  for (const SegmentLayout& layout : layouts) {
    const auto body = [=](int size, const Compare& compare) {
      const auto items = generate<T>(size, typename Op::Make{});
      const Offsets offsets(layout, size);
      compare_segments<T, Op>(compare, items.bytes() + offsets.bytes(), items, offsets.segments(),
                              offsets.begins(), offsets.ends());
    };
    add_case("segmented reduce/" + name + "/" + layout.name, body, sizes);
  }
}

// The windows fit the caches, so these run far above the limit of a copy.
template <class T, class Op>
void sliding_windows(const std::string& name, int length) {
  const auto body = [=](int size, const Compare& compare) {
    constexpr int kStarts = 50'000;
    const auto items = generate<T>(kStarts + length, typename Op::Make{});
    const int segments = size / length + 1;
    std::vector<int> bounds(2 * size_t(segments));
    for (int i = 0; i < segments; ++i) {
      bounds[i] = i % kStarts;
      bounds[segments + i] = bounds[i] + length;
    }
    const DeviceArray<int> offsets(bounds);
    compare_segments<T, Op>(compare, size_t(segments) * length * sizeof(T), items, segments,
                            offsets.get(), offsets.get() + segments);
  };
  add_case("segmented reduce/" + name + "/overlapping, length " + std::to_string(length), body);
}

template <class T>
void max(const std::string& name) {
  add_case("max/" + name, [](int size, const Compare& compare) {
    const auto items = generate<T>(size, MakeItem{});
    const Outputs<T> out(1);
    compare({items.bytes(),
             BENCH_CALL(DeviceReduce::Max(temp, bytes, items.get(), out.ours.get(), size)),
             {BENCH_CALL(vendor::max(temp, bytes, items.get(), out.theirs.get(), size))},
             [&] { return out.agree(); }});
  });
}

template <class T>
void arg_min(const std::string& name, int skip = 0) {
  const auto body = [=](int size, const Compare& compare) {
    const auto items = generate<T>(size, MakeItem{});
    T* const first = items.get() + skip;
    const int count = size - 2 * skip;
    const Outputs<hipcub::KeyValuePair<int, T>> out(1);
    compare({items.bytes(),
             BENCH_CALL(DeviceReduce::ArgMin(temp, bytes, first, &out.ours.get()->value,
                                             &out.ours.get()->key, count)),
             {BENCH_CALL(vendor::arg_min(temp, bytes, first, out.theirs.get(), count))},
             [&] {
               const auto ours = out.ours.read()[0];
               const auto theirs = out.theirs.read()[0];
               return ours.key == theirs.key && ours.value == theirs.value;
             }});
  };
  add_case("arg min/" + name, body, {kLarge, kMedium, kSmall});
}

const Cases cases([] {
  const std::vector<SegmentLayout> standard = standard_layouts();
  segmented<uint32_t, Sum<uint32_t>>("sum u32", standard, {kLarge, kMedium, kSmall});
  for (const int length : {7, 100, 1000, 5000, 20'000, 300'000}) {
    segmented<uint32_t, Sum<uint32_t>>("sum u32", {segments_of(length)});
  }
  for (const int length : {9000, 100'000}) {
    sliding_windows<uint32_t, Sum<uint32_t>>("sum u32", length);
    sliding_windows<double, ArgMin<double>>("arg min f64", length);
  }
  segmented<uint32_t, SumOfIterator<uint32_t>>("sum u32 iterator", standard);
  segmented<uint8_t, Sum<uint32_t>>("sum u8", standard);
  segmented<double, Sum<double>>("sum f64", standard);
  segmented<__half, Max<__half>>("max f16", standard);
  segmented<float, ArgMin<float>>("arg min f32", standard);
  segmented<double, ArgMin<double>>("arg min f64", standard);
  const SegmentLayout up_to_4096{"length 0 to 4096",
                                 [](int, uint32_t bits) { return bits % 4097; }};
  segmented<double, ArgMin<double>>(
      "arg min f64", {segments_of(2500), segments_of(5000), up_to_4096}, {kLarge, kMedium, kSmall});
  const SegmentLayout from_100_to_3000{"length 100 to 3000",
                                       [](int, uint32_t bits) { return 100 + bits % 2901; }};
  segmented<double, Max<double>>("max f64", {from_100_to_3000}, {kLarge, kMedium, kSmall});

  max<uint8_t>("u8");
  max<__half>("f16");
  max<float>("f32");
  arg_min<uint8_t>("u8");
  arg_min<uint8_t>("u8/misaligned", 3);
  arg_min<__half>("f16");
  arg_min<float>("f32");
});

}  // namespace
}  // namespace bench
