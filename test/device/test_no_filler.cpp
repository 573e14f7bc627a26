// A user's operator is given only items of the input, on every route. test_no_filler_reductions.cpp
// has the reductions and the segmented scans.

#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_find.hpp"
#include "hipcub/device/device_for.hpp"
#include "hipcub/device/device_histogram.hpp"
#include "hipcub/device/device_merge.hpp"
#include "hipcub/device/device_merge_sort.hpp"
#include "hipcub/device/device_replace.hpp"
#include "hipcub/device/device_topk.hpp"
#include "hipcub/device/device_transform.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "test/support/checked.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

constexpr uint32_t kOther = 7;
constexpr IsBelow kIsSmall{300};

struct GetNumber {
  HIPCUB_HOST_DEVICE uint32_t operator()(const Checked& item) const { return item.get(); }
};

struct AddTo {
  uint32_t* total;

  HIPCUB_DEVICE void operator()(const Checked& item) const { atomicAdd(total, item.get()); }
};

struct DecomposeChecked {
  HIPCUB_HOST_DEVICE hipcub::tuple<uint32_t&> operator()(Checked& key) const {
    key.get();
    return hipcub::tuple<uint32_t&>(key.number);
  }
};

template <class Op>
Numbers transformed(const Numbers& numbers, Op op) {
  return generate<uint32_t>(numbers.size(), [&](size_t i) { return op(numbers[i]); });
}

Numbers sorted(Numbers numbers) {
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

TEST(Checked, NoticesFiller) {
  Checked garbage;
  garbage.number = 0xcdcdcdcd;
  garbage.checksum = 0xcdcdcdcd;
  for (const Checked& filler : {Checked(), garbage, std::numeric_limits<Checked>::max()}) {
    const auto in = input<Checked>({Checked(0), filler});
    const auto total = in_out<uint32_t>({0});
    run(DEVICE_CALL(hipcub::DeviceFor::ForEachCopyN(temp, temp_bytes, in.get(), 2,
                                                    AddTo{total.get()}, stream)),
        [] { EXPECT_TRUE(saw_filler()); });
  }
}

using NoFiller = CheckedInput;

INSTANTIATE_TEST_SUITE_P(Items, NoFiller, testing::Values(1, 3, 1000, 20'011),
                         testing::PrintToStringParamName());

TEST_P(NoFiller, AdjacentDifference) {
  using hipcub::DeviceAdjacentDifference;
  const hipcub::Difference minus;
  const auto out = output<Checked>(n_);
  run_checked(DEVICE_CALL(DeviceAdjacentDifference::SubtractLeftCopy(temp, temp_bytes, in_.get(),
                                                                     out.get(), n_, minus, stream)),
              out, reference::adjacent_difference<uint32_t>(numbers_, -1, minus));
  const auto items = in_out(checked(numbers_));
  run_checked(DEVICE_CALL(DeviceAdjacentDifference::SubtractRight(temp, temp_bytes, items.get(), n_,
                                                                  minus, stream)),
              items, reference::adjacent_difference<uint32_t>(numbers_, 1, minus));
}

TEST_P(NoFiller, Merge) {
  const int split = n_ / 3;
  const auto first = input(checked(sorted({numbers_.begin(), numbers_.begin() + split})));
  const auto second = input(checked(sorted({numbers_.begin() + split, numbers_.end()})));
  const auto out = output<Checked>(n_);
  run_checked(
      DEVICE_CALL(hipcub::DeviceMerge::MergeKeys(temp, temp_bytes, first.get(), split, second.get(),
                                                 n_ - split, out.get(), Less{}, stream)),
      out, sorted(numbers_));
}

TEST_P(NoFiller, MergeSort) {
  const auto out = output<Checked>(n_);
  run_checked(DEVICE_CALL(hipcub::DeviceMergeSort::SortKeysCopy(temp, temp_bytes, in_.get(),
                                                                out.get(), n_, Less{}, stream)),
              out, sorted(numbers_));
}

TEST_P(NoFiller, TopK) {
  namespace execution = hipcub::execution;
  const auto any_order = execution::require(execution::determinism::not_guaranteed,
                                            execution::output_ordering::unsorted);
  const int k = (n_ + 9) / 10;
  Numbers expected = sorted(numbers_);
  expected.resize(k);
  const auto out = output<Checked>(k);
  run_checked(DEVICE_CALL(hipcub::DeviceTopK::MinKeys(temp, temp_bytes, in_.get(), out.get(), n_, k,
                                                      DecomposeChecked{},
                                                      execution::env{stream, any_order})),
              [&] { EXPECT_TRUE(equal(sorted(numbers_of(out.read())), expected)); });
}

// Nothing matches, so the search goes to the end.
TEST_P(NoFiller, FindIf) {
  const auto found = output<int>(1);
  run_checked(DEVICE_CALL(hipcub::DeviceFind::FindIf(temp, temp_bytes, in_.get(), found.get(),
                                                     CheckingTest<IsBelow>{{0}}, n_, stream)),
              [&] { EXPECT_EQ(found.read()[0], n_); });
}

TEST_P(NoFiller, Bounds) {
  using hipcub::DeviceFind;
  const Numbers range = sorted(random_integers<uint32_t>(n_, 100, kLargest - 100));
  const auto in_range = input(checked(range));
  const auto out = output<uint32_t>(n_);
  const Numbers lower = transformed(numbers_, [&](uint32_t number) {
    return uint32_t(std::lower_bound(range.begin(), range.end(), number) - range.begin());
  });
  const Numbers upper = transformed(numbers_, [&](uint32_t number) {
    return uint32_t(std::upper_bound(range.begin(), range.end(), number) - range.begin());
  });
  run_checked(DEVICE_CALL(DeviceFind::LowerBound(temp, temp_bytes, in_range.get(), n_, in_.get(),
                                                 n_, out.get(), Less{}, stream)),
              [&] { EXPECT_TRUE(equal(out.read(), lower)); });
  run_checked(DEVICE_CALL(DeviceFind::UpperBound(temp, temp_bytes, in_range.get(), n_, in_.get(),
                                                 n_, out.get(), Less{}, stream)),
              [&] { EXPECT_TRUE(equal(out.read(), upper)); });
}

TEST_P(NoFiller, Replace) {
  using hipcub::DeviceReplace;
  const auto items = in_out(checked(numbers_));
  const uint32_t old = numbers_.back();
  run_checked(DEVICE_CALL(DeviceReplace::Replace(temp, temp_bytes, items.get(), n_, Checked(old),
                                                 Checked(kOther), stream)),
              items, transformed(numbers_, [&](uint32_t x) { return x == old ? kOther : x; }));
  const auto out = output<Checked>(n_);
  run_checked(DEVICE_CALL(DeviceReplace::ReplaceCopyIf(temp, temp_bytes, in_.get(), out.get(), n_,
                                                       CheckingTest<IsBelow>{kIsSmall},
                                                       Checked(kOther), stream)),
              out, transformed(numbers_, [](uint32_t x) { return kIsSmall(x) ? kOther : x; }));
}

TEST_P(NoFiller, Transform) {
  using hipcub::DeviceTransform;
  const auto out = in_out(checked(Numbers(n_, kOther)));
  run_checked(DEVICE_CALL(DeviceTransform::Transform(temp, temp_bytes, in_.get(), out.get(), n_,
                                                     Checking<Triple>{}, stream)),
              out, transformed(numbers_, Triple{}));
  run_checked(DEVICE_CALL(DeviceTransform::TransformIf(temp, temp_bytes, in_.get(), out.get(), n_,
                                                       CheckingTest<IsBelow>{kIsSmall},
                                                       Checking<Triple>{}, stream)),
              out, transformed(numbers_, [](uint32_t x) { return kIsSmall(x) ? 3 * x : kOther; }));
}

TEST_P(NoFiller, ForEachCopy) {
  const auto total = in_out<uint32_t>({0});
  run_checked(DEVICE_CALL(hipcub::DeviceFor::ForEachCopyN(temp, temp_bytes, in_.get(), n_,
                                                          AddTo{total.get()}, stream)),
              [&] { EXPECT_EQ(total.read()[0], reference::reduce(numbers_, std::plus<>(), 0U)); });
}

// Each row has the same items, and filler for padding.
TEST_P(NoFiller, HistogramThroughTransform) {
  constexpr int kRows = 3;
  constexpr int kBins = 10;
  const int pitch = n_ + 5;
  const auto image = input(generate<Checked>(kRows * pitch, [&](size_t i) {
    return int(i % pitch) < n_ ? Checked(numbers_[i % pitch]) : Checked();
  }));
  const hipcub::TransformInputIterator<uint32_t, GetNumber, Checked*> samples(image.get(), {});
  Numbers expected(kBins);
  for (const uint32_t number : numbers_) expected[number * kBins / (kLargest + 1)] += kRows;
  const auto counts = output<uint32_t>(kBins);
  run_checked(DEVICE_CALL(hipcub::DeviceHistogram::HistogramEven(
                  temp, temp_bytes, samples, counts.get(), kBins + 1, 0U, kLargest + 1, n_, kRows,
                  pitch * sizeof(uint32_t), stream)),
              [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

}  // namespace
}  // namespace test
