// Single-call forms, beside the vendor's two-phase form with its storage at hand. hipCUB has no
// such forms.
#ifndef BENCH_AMD_HIPCUB

#include "benchmark/support/comparison.hpp"
#include "benchmark/vendor/forwarded_reductions.hpp"
#include "benchmark/vendor/scan.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"

namespace bench {
namespace {

namespace direct = vendor::direct;

// A Call that does nothing in the size query.
#define SINGLE_CALL(...) BENCH_CALL(temp == nullptr ? (bytes = 1, hipSuccess) : __VA_ARGS__)

void sum(int n, const Compare& compare) {
  const auto in = generate<int>(n, RandomBelow{8});
  const Outputs<int> out(1);
  compare({in.bytes(),
           SINGLE_CALL(hipcub::DeviceReduce::Sum(in.get(), out.ours.get(), n)),
           {BENCH_CALL(direct::DeviceReduce::Sum(temp, bytes, in.get(), out.theirs.get(), n))},
           [&] { return out.agree(); }});
}

void exclusive_sum(int n, const Compare& compare) {
  const auto in = generate<int>(n, RandomBelow{8});
  const Outputs<int> out(n);
  compare(
      {2 * in.bytes(),
       SINGLE_CALL(hipcub::DeviceScan::ExclusiveSum(in.get(), out.ours.get(), n)),
       {BENCH_CALL(direct::DeviceScan::ExclusiveSum(temp, bytes, in.get(), out.theirs.get(), n))},
       [&] { return out.agree(); }});
}

const Cases cases([] {
  constexpr int kSize = 24;
  add_case("single call/sum i32", sum, {kSize, kSmall});
  add_case("single call/exclusive sum i32", exclusive_sum, {kSize, kSmall});
});

}  // namespace
}  // namespace bench

#endif
