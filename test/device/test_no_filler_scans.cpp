// A user's operator is given only items of the input: in the scans, selections and runs.

#include "test/support/every_route.hpp"

#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_run_length_encode.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_select.hpp"
#include "test/support/checked.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

constexpr uint32_t kStart = 7;
constexpr Checking<Compose> kCompose{};

// Too large for a tile in shared memory.
struct LargeChecked {
  Checked item;
  uint32_t padding[32] = {};

  HIPCUB_HOST_DEVICE LargeChecked operator+(const LargeChecked& other) const {
    return {item + other.item};
  }
};

class NoFillerInScans : public testing::TestWithParam<int> {
 protected:
  bool starts_run(size_t i) const { return i == 0 || keys_[i - 1] != keys_[i]; }
  bool ends_run(size_t i) const { return i + 1 == keys_.size() || starts_run(i + 1); }

  // Expects that `out` starts with `expected`, and that `count_` says how many those are.
  void expect_kept(const Buffer<Checked>& out, const Numbers& expected) const {
    EXPECT_EQ(count_.read()[0], int(expected.size()));
    Numbers numbers = numbers_of(out.read());
    numbers.resize(expected.size());
    EXPECT_TRUE(equal(numbers, expected));
  }

  const int n_ = GetParam();
  const Numbers numbers_ = random_bits<uint32_t>(n_);
  const Numbers keys_ = random_runs<uint32_t>(n_, 40);
  const Buffer<Checked> in_ = input(checked(numbers_));
  const Buffer<Checked> keys_in_ = input(checked(keys_));
  const Buffer<Checked> out_ = output<Checked>(n_);
  const Buffer<Checked> second_out_ = output<Checked>(n_);
  const Buffer<int> count_ = output<int>(2);
};

INSTANTIATE_TEST_SUITE_P(Items, NoFillerInScans, testing::Values(1, 3, 1000, 20'011),
                         testing::PrintToStringParamName());

TEST_P(NoFillerInScans, Scan) {
  run_checked(DEVICE_CALL(hipcub::DeviceScan::InclusiveScan(temp, temp_bytes, in_.get(), out_.get(),
                                                            kCompose, n_, stream)),
              out_, reference::inclusive_scan(numbers_, Compose{}));
}

TEST_P(NoFillerInScans, SumOfLargeItems) {
  const auto in = input(
      generate<LargeChecked>(n_, [&](size_t i) { return LargeChecked{Checked(numbers_[i])}; }));
  const auto out = output<LargeChecked>(n_);
  run_checked(
      DEVICE_CALL(hipcub::DeviceScan::ExclusiveScan(temp, temp_bytes, in.get(), out.get(),
                                                    hipcub::Sum{}, LargeChecked{Checked(kStart)},
                                                    n_, stream)),
      [&] {
        const auto sums = out.read();
        EXPECT_TRUE(equal(generate<uint32_t>(n_, [&](size_t i) { return sums[i].item.number; }),
                          reference::exclusive_scan(numbers_, std::plus<>(), kStart)));
      });
}

TEST_P(NoFillerInScans, ScanByKey) {
  run_checked(DEVICE_CALL(hipcub::DeviceScan::ExclusiveScanByKey(
                  temp, temp_bytes, keys_in_.get(), in_.get(), out_.get(), kCompose,
                  Checked(kStart), n_, hipcub::Equality{}, stream)),
              out_,
              reference::scan_by_key(keys_, numbers_, std::equal_to<>(), [](const Numbers& run) {
                return reference::exclusive_scan(run, Compose{}, kStart);
              }));
}

TEST_P(NoFillerInScans, ReduceByKey) {
  const Numbers scanned = reference::scan_by_key(
      keys_, numbers_, std::equal_to<>(),
      [](const Numbers& run) { return reference::inclusive_scan(run, Compose{}); });
  run_checked(
      DEVICE_CALL(hipcub::DeviceReduce::ReduceByKey(temp, temp_bytes, keys_in_.get(),
                                                    second_out_.get(), in_.get(), out_.get(),
                                                    count_.get(), kCompose, n_, stream)),
      [&] { expect_kept(out_, reference::kept(scanned, [&](size_t i) { return ends_run(i); })); });
}

TEST_P(NoFillerInScans, Unique) {
  run_checked(
      DEVICE_CALL(hipcub::DeviceSelect::Unique(temp, temp_bytes, keys_in_.get(), out_.get(),
                                               count_.get(), n_, stream)),
      [&] { expect_kept(out_, reference::kept(keys_, [&](size_t i) { return starts_run(i); })); });
}

TEST_P(NoFillerInScans, Encode) {
  const auto lengths = output<int>(n_);
  run_checked(
      DEVICE_CALL(hipcub::DeviceRunLengthEncode::Encode(
          temp, temp_bytes, keys_in_.get(), out_.get(), lengths.get(), count_.get(), n_, stream)),
      [&] { expect_kept(out_, reference::kept(keys_, [&](size_t i) { return ends_run(i); })); });
}

TEST_P(NoFillerInScans, SelectAndPartition) {
  const CheckingTest<IsBelow> is_small{{1 << 29}};
  const CheckingTest<IsBelow> is_medium{{1 << 30}};
  const auto verify = [&] {
    expect_kept(out_,
                reference::kept(numbers_, [&](size_t i) { return is_small.test(numbers_[i]); }));
  };
  run_checked(DEVICE_CALL(hipcub::DeviceSelect::If(temp, temp_bytes, in_.get(), out_.get(),
                                                   count_.get(), n_, is_small, stream)),
              verify);
  const auto rest = output<Checked>(n_);
  run_checked(DEVICE_CALL(hipcub::DevicePartition::If(temp, temp_bytes, in_.get(), out_.get(),
                                                      second_out_.get(), rest.get(), count_.get(),
                                                      n_, is_small, is_medium, stream)),
              verify);
}

}  // namespace
}  // namespace test
