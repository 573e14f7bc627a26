// Floating-point scans that require `run_to_run` give the same bits every time.

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

namespace execution = hipcub::execution;

// A sum of these rounds differently in almost any other order.
class RepeatableScans : public testing::Test {
 protected:
  // Expects that `call(items, environment)` writes sums near `exact`, with the same bits each time,
  // wherever the items lie.
  template <class SingleCall>
  void expect_repeatable(const std::vector<double>& exact, SingleCall call) const {
    std::vector<uint32_t> first_bits;
    for (int turn = 0; turn < (is_emulated() ? 2 : 20); ++turn) {
      std::vector<float> shifted(turn % 2);
      shifted.insert(shifted.end(), items_.begin(), items_.end());
      const auto in = input(shifted);
      check(call(in.get() + turn % 2, execution::require(execution::determinism::run_to_run)));
      const std::vector<float> sums = out_.read();
      const auto bits = generate<uint32_t>(
          exact.size(), [&](size_t i) { return hipcub::detail::bit_cast<uint32_t>(sums[i]); });
      if (turn > 0) {
        ASSERT_TRUE(equal(bits, first_bits));
        continue;
      }
      first_bits = bits;
      for (size_t i = 0; i < exact.size(); ++i)
        ASSERT_NEAR(sums[i], exact[i], 1e-5 * exact[i]) << i;
    }
  }

  std::vector<double> sums_by_key() const {
    return reference::scan_by_key(
        keys_, reference::converted<double>(items_), std::equal_to<>(),
        [](const auto& run) { return reference::inclusive_scan(run, std::plus<>()); });
  }

  const int n_ = is_emulated() ? 300'001 : 4'000'001;
  const std::vector<float> items_ = random_reals<float>(n_, 1, 2);
  const std::vector<int> keys_ = random_runs<int>(n_, n_ / 4);
  const Buffer<int> keys_in_ = input(keys_);
  const Buffer<float> out_ = output<float>(n_);
};

TEST_F(RepeatableScans, Sum) {
  expect_repeatable(
      reference::exclusive_scan(reference::converted<double>(items_), std::plus<>(), 0.0),
      [&](float* in, auto environment) {
        check(hipMemcpy(out_.get(), in, out_.bytes(), hipMemcpyDeviceToDevice));
        return hipcub::DeviceScan::ExclusiveSum(out_.get(), n_, environment);
      });
}

TEST_F(RepeatableScans, SumByKey) {
  expect_repeatable(sums_by_key(), [&](float* in, auto environment) {
    return hipcub::DeviceScan::InclusiveSumByKey(keys_in_.get(), in, out_.get(), n_,
                                                 hipcub::Equality{}, environment);
  });
}

TEST_F(RepeatableScans, ReduceByKey) {
  const auto ends_run = [&](size_t i) { return i + 1 == keys_.size() || keys_[i] != keys_[i + 1]; };
  const auto unique = output<int>(n_);
  const auto count = output<int>(1);
  expect_repeatable(reference::kept(sums_by_key(), ends_run), [&](float* in, auto environment) {
    return hipcub::DeviceReduce::ReduceByKey(keys_in_.get(), unique.get(), in, out_.get(),
                                             count.get(), hipcub::Sum{}, n_, environment);
  });
}

}  // namespace
}  // namespace test
