// The operator of a reduction or a segmented scan is given only items of the input, the initial
// value and its own results, on every route.

#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/device/device_segmented_scan.hpp"
#include "test/support/checked.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using CheckingSum = Checking<hipcub::Sum>;

constexpr uint32_t kInit = 7;

uint32_t sum(const Numbers& numbers, uint32_t init) {
  return reference::reduce(numbers, std::plus<>(), init);
}

using NoFillerInArray = CheckedInput;

INSTANTIATE_TEST_SUITE_P(Items, NoFillerInArray, testing::Values(1, 3, 1000, 20'011, 100'003),
                         testing::PrintToStringParamName());

TEST_P(NoFillerInArray, Reduce) {
  using hipcub::DeviceReduce;
  const auto out = output<Checked>(1);
  run_checked(DEVICE_CALL(DeviceReduce::Sum(temp, temp_bytes, in_.get(), out.get(), n_, stream)),
              out, {sum(numbers_, 0)});
  run_checked(DEVICE_CALL(DeviceReduce::TransformReduce(temp, temp_bytes, in_.get(), out.get(), n_,
                                                        CheckingSum{}, Checking<Triple>{},
                                                        Checked(kInit), stream)),
              out, {kInit + 3 * sum(numbers_, 0)});
}

TEST_P(NoFillerInArray, ReduceInFixedOrder) {
  namespace execution = hipcub::execution;
  const auto out = output<Checked>(1);
  run_without_storage(
      [&](hipStream_t stream) {
        return hipcub::DeviceReduce::Reduce(
            in_.get(), out.get(), n_, CheckingSum{}, Checked(kInit),
            execution::env{stream, execution::require(execution::determinism::gpu_to_gpu)});
      },
      [&] {
        EXPECT_FALSE(saw_filler());
        EXPECT_EQ(out.read()[0].number, sum(numbers_, kInit));
      });
}

TEST_P(NoFillerInArray, Extremes) {
  using hipcub::DeviceReduce;
  const auto out = output<Checked>(1);
  const auto index = output<int>(1);
  const auto expect_item = [&](size_t expected) {
    EXPECT_EQ(index.read()[0], int(expected));
    EXPECT_EQ(out.read()[0].number, numbers_[expected]);
  };
  const size_t least = reference::first_extreme(numbers_, std::less<>());
  run_checked(DEVICE_CALL(DeviceReduce::Min(temp, temp_bytes, in_.get(), out.get(), n_, stream)),
              out, {numbers_[least]});
  run_checked(DEVICE_CALL(DeviceReduce::ArgMax(temp, temp_bytes, in_.get(), out.get(), index.get(),
                                               n_, stream)),
              [&] { expect_item(reference::first_extreme(numbers_, std::greater<>())); });
  run_checked(DEVICE_CALL(DeviceReduce::ArgMin(temp, temp_bytes, in_.get(), out.get(), index.get(),
                                               n_, Less{}, stream)),
              [&] { expect_item(least); });
}

// Segments of up to so many items, among them an empty one. The gaps between them are filler.
class NoFillerInSegments : public testing::TestWithParam<int> {
 protected:
  const int count_ = GetParam() < 1000 ? 70 : 7;
  const Layout layout_ = random_layout(count_, GetParam());
  const Numbers numbers_ = random_integers<uint32_t>(layout_.items, 0, kLargest);
  const Buffer<Checked> in_ = input(with_gaps());
  const Buffer<int> begins_ = input(layout_.begins);
  const Buffer<int> ends_ = input(layout_.ends);

  template <class Reduce>
  Numbers of_each_segment(Reduce reduce) const {
    return generate<uint32_t>(count_,
                              [&](size_t i) { return reduce(layout_.slice(numbers_, int(i))); });
  }

  // `scan(items)` in each segment, and 0 in the gaps.
  template <class Scan>
  Numbers in_each_segment(Scan scan) const {
    Numbers all(layout_.items);
    for (int i = 0; i < count_; ++i) {
      const Numbers results = scan(layout_.slice(numbers_, i));
      std::copy(results.begin(), results.end(), all.begin() + layout_.begins[i]);
    }
    return all;
  }

 private:
  std::vector<Checked> with_gaps() const {
    std::vector<Checked> items(layout_.items);
    for (int i = 0; i < count_; ++i) {
      for (int at = layout_.begins[i]; at < layout_.ends[i]; ++at)
        items[at] = Checked(numbers_[at]);
    }
    return items;
  }
};

INSTANTIATE_TEST_SUITE_P(Longest, NoFillerInSegments, testing::Values(3, 100, 1000, 20'011),
                         testing::PrintToStringParamName());

TEST_P(NoFillerInSegments, Reduce) {
  const auto out = output<Checked>(count_);
  run_checked(DEVICE_CALL(hipcub::DeviceSegmentedReduce::Reduce(
                  temp, temp_bytes, in_.get(), out.get(), count_, begins_.get(), ends_.get(),
                  CheckingSum{}, Checked(kInit), stream)),
              out, of_each_segment([](const Numbers& items) { return sum(items, kInit); }));
}

TEST_P(NoFillerInSegments, Extremes) {
  using hipcub::DeviceSegmentedReduce;
  const auto out = output<Checked>(count_);
  run_checked(DEVICE_CALL(DeviceSegmentedReduce::Min(temp, temp_bytes, in_.get(), out.get(), count_,
                                                     begins_.get(), ends_.get(), stream)),
              out, of_each_segment([](const Numbers& items) {
                return items.empty() ? UINT32_MAX : *std::min_element(items.begin(), items.end());
              }));
  const Numbers expected = of_each_segment([](const Numbers& items) {
    return items.empty() ? 1 : uint32_t(reference::first_extreme(items, std::greater<>()));
  });
  const auto pairs = output<hipcub::KeyValuePair<int, Checked>>(count_);
  run_checked(
      DEVICE_CALL(DeviceSegmentedReduce::ArgMax(temp, temp_bytes, in_.get(), pairs.get(), count_,
                                                begins_.get(), ends_.get(), stream)),
      [&] {
        const auto found = pairs.read();
        const auto index = [&](size_t i) { return uint32_t(found[i].key); };
        EXPECT_TRUE(equal(generate<uint32_t>(count_, index), expected));
      });
}

TEST_P(NoFillerInSegments, Scans) {
  using hipcub::DeviceSegmentedScan;
  const auto out = in_out(std::vector<Checked>(layout_.items));
  run_checked(
      DEVICE_CALL(DeviceSegmentedScan::InclusiveSegmentedSum(
          temp, temp_bytes, in_.get(), out.get(), begins_.get(), ends_.get(), count_, stream)),
      out, in_each_segment([](const Numbers& items) {
        return reference::inclusive_scan(items, std::plus<>());
      }));
  run_checked(DEVICE_CALL(DeviceSegmentedScan::ExclusiveSegmentedScan(
                  temp, temp_bytes, in_.get(), out.get(), begins_.get(), ends_.get(), count_,
                  Checking<Compose>{}, Checked(kInit), stream)),
              out, in_each_segment([](const Numbers& items) {
                return reference::exclusive_scan(items, Compose{}, kInit);
              }));
}

}  // namespace
}  // namespace test
