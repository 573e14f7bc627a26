// An output that lies over an input gives the right result, or is refused.
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using namespace hipcub;

// The size query takes any pointers, so only the second phase refuses.
void expect_overlap_refused(const Call& call) {
  size_t bytes = storage_bytes(call);
  const auto storage = output<char>(bytes);
  EXPECT_EQ(call(storage.get(), bytes, nullptr), hipErrorInvalidValue);
  check(hipDeviceSynchronize());
  inspect_buffers();
}

#define EXPECT_REFUSED(function, ...) \
  expect_overlap_refused(DEVICE_CALL(function(temp, temp_bytes, __VA_ARGS__, stream)))

TEST(Overlaps, AreRefusedWhereItemsWouldBeLost) {
  const auto data = input(random_bits<int>(300));
  const auto count = output<int>(2);
  int* const p = data.get();
  EXPECT_REFUSED(DeviceScan::InclusiveSum, p, p + 1, 100);
  EXPECT_REFUSED(DeviceAdjacentDifference::SubtractLeftCopy, p, p, 100, Difference{});
  EXPECT_REFUSED(DevicePartition::If, p, p, count.get(), 100, IsBelow{0});
  EXPECT_REFUSED(DeviceSelect::If, p, p + 1, count.get(), 100, IsBelow{0});
  EXPECT_REFUSED(DeviceFind::LowerBound, p, 100, p + 100, 100, p, Less{});
  EXPECT_REFUSED(DeviceMerge::MergeKeys, p, 100, p + 200, 100, p + 100, Less{});
  EXPECT_REFUSED(DeviceTransform::Transform, tuple<int*, int*>(p, p + 99), p, 100, Sum{});
  EXPECT_REFUSED(DeviceReplace::ReplaceCopy, p, p + 1, 100, 0, 1);
  EXPECT_REFUSED(DeviceReplace::ReplaceCopyIf, p + 200, p, p + 1, 100, IsBelow{0}, 1);
  EXPECT_REFUSED(DeviceRadixSort::SortPairs, p, p + 50, p + 200, p + 200, 100, 0, 32);
  using namespace execution;
  expect_overlap_refused(DEVICE_CALL(DeviceTopK::MaxKeys(
      temp, temp_bytes, p, p, 100, 1,
      env{stream, require(determinism::not_guaranteed, output_ordering::unsorted)})));
}

TEST(Overlaps, NeighbouringArraysAreApart) {
  const auto data = in_out<int>({1, 2, 0, 0});
  run(DEVICE_CALL(
          DeviceScan::InclusiveSum(temp, temp_bytes, data.get(), data.get() + 2, 2, stream)),
      [&] { EXPECT_EQ(data.read(), (std::vector{1, 2, 1, 3})); });
}

// Each number of passes, with both arrays in place and with the values alone.
template <class Sort>
void check_sort_in_place(int n, Sort sort) {
  const auto keys = random_integers<int>(n, 0, INT32_MAX);
  const auto given = in_out(keys);
  const auto apart = output<int>(n);
  const auto values = in_out(generate<int>(n, [](size_t i) { return int(i); }));
  for (const int bits : {7, 16, 21}) {
    const auto order =
        reference::radix_order(reference::converted<__uint128_t>(keys), false, 0, bits);
    for (const Buffer<int>* sorted : {&given, &apart}) {
      SCOPED_TRACE(testing::Message()
                   << n << " keys of " << bits << " bits, in place " << (sorted == &given));
      run(DEVICE_CALL(
              sort(temp, temp_bytes, given.get(), sorted->get(), values.get(), bits, stream)),
          [&] {
            EXPECT_TRUE(equal(sorted->read(), reference::gather(keys, order)));
            EXPECT_TRUE(equal(values.read(), reference::converted<int>(order)));
          });
    }
  }
}

TEST(Overlaps, RadixSortInPlace) {
  for (const int n : {500, is_emulated() ? 20'000 : 3'000'000}) {
    check_sort_in_place(n, [&](void* temp, size_t& bytes, int* from, int* to, int* values, int bits,
                               hipStream_t stream) {
      return DeviceRadixSort::SortPairs(temp, bytes, from, to, values, values, n, 0, bits, stream);
    });
  }
}

TEST(Overlaps, SegmentedSortInPlace) {
  for (const int n : {500, 20'000}) {
    const auto offsets = input<int>({0, n});
    check_sort_in_place(n, [&](void* temp, size_t& bytes, int* from, int* to, int* values, int bits,
                               hipStream_t stream) {
      return DeviceSegmentedRadixSort::SortPairs(temp, bytes, from, to, values, values, n, 1,
                                                 offsets.get(), offsets.get() + 1, 0, bits, stream);
    });
  }
}

TEST(Overlaps, SelectionOntoItsInput) {
  const int n = 200'000;
  const auto items = random_bits<int>(n);
  const auto data = in_out(items);
  const auto flags = input(generate<char>(n, [](size_t i) { return i != 5; }));
  const auto count = output<int>(1);
  run(COUNTED_CALL(n, DeviceSelect::Flagged(temp, temp_bytes, data.get(), flags.get(), data.get(),
                                            count.get(), n, stream)),
      [&] {
        auto front = data.read();
        front.resize(count.read()[0]);
        EXPECT_TRUE(equal(front, reference::kept(items, [](size_t i) { return i != 5; })));
      });
}

struct Tens {
  HIPCUB_HOST_DEVICE int operator()(int key) const { return key / 10; }
};

// No type tells that the output is what the keys are read from.
TEST(Overlaps, ScanByKeyOverTransformedKeys) {
  const int n = 300'000;
  const auto keys = generate<int>(n, [](size_t i) { return int(1'000'000 + i / 777 * 10); });
  const std::vector<int> ones(n, 1);
  const auto data = in_out(keys);
  const auto values = input(ones);
  const TransformInputIterator<int, Tens, const int*> tens(data.get(), {});
  run(COUNTED_CALL(n, DeviceScan::InclusiveSumByKey(temp, temp_bytes, tens, values.get(),
                                                    data.get(), n, {}, stream)),
      [&] {
        EXPECT_TRUE(
            equal(data.read(), generate<int>(n, [](size_t i) { return int(i % 777 + 1); })));
      });
}

}  // namespace
}  // namespace test
