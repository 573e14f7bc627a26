// The reductions and scans that go to the vendor, beside calling the vendor directly.

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_scans.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"

namespace bench {
namespace {

// Mostly zeros, so that even a float holds every sum exactly, in whatever order it is taken.
struct RareOnes {
  HIPCUB_HOST_DEVICE bool operator()(uint64_t index) const { return random_bits(index) % 32 == 0; }
};

struct Larger {
  HIPCUB_HOST_DEVICE int operator()(int a, int b) const { return a < b ? b : a; }
};

struct LowHalf {
  HIPCUB_HOST_DEVICE int operator()(int item) const { return item & 0xffff; }
};

template <class T>
void sum(int n, const Compare& compare) {
  const auto in = generate<T>(n, RareOnes{});
  const Outputs<T> out(1);
  compare(
      {in.bytes(), BENCH_BOTH(DeviceReduce::Sum(temp, bytes, in.get(), side(out), n)), agree(out)});
}

void transform_reduce(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> out(1);
  compare({in.bytes(),
           BENCH_BOTH(DeviceReduce::TransformReduce(temp, bytes, in.get(), side(out), n, Larger{},
                                                    LowHalf{}, 0)),
           agree(out)});
}

void inclusive_sum(int n, const Compare& compare) {
  const auto in = generate<float>(n, RareOnes{});
  const Outputs<float> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::InclusiveSum(temp, bytes, in.get(), side(out), n)), agree(out)});
}

void exclusive_sum(int n, const Compare& compare) {
  const auto in = generate<int>(n, RandomBelow{8});
  const Outputs<int> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::ExclusiveSum(temp, bytes, in.get(), side(out), n)), agree(out)});
}

void inclusive_scan(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::InclusiveScan(temp, bytes, in.get(), side(out), Larger{}, n)),
           agree(out)});
}

void sum_by_key(int n, const Compare& compare) {
  const auto keys = generate<int>(n, RareOnes{});
  const auto in = generate<int>(n, RandomBelow{8});
  const Outputs<int> out(n);
  compare(
      {3 * in.bytes(),
       BENCH_BOTH(DeviceScan::InclusiveSumByKey(temp, bytes, keys.get(), in.get(), side(out), n)),
       agree(out)});
}

const Cases cases([] {
  add_case("forwarded/sum/i32", sum<int>);
  add_case("forwarded/sum/f64", sum<double>);
  add_case("forwarded/transform-reduce/i32", transform_reduce);
  add_case("forwarded/inclusive sum/f32", inclusive_sum);
  add_case("forwarded/exclusive sum/i32", exclusive_sum);
  add_case("forwarded/inclusive scan/i32", inclusive_scan);
  add_case("forwarded/sum by key/i32", sum_by_key);
});

}  // namespace
}  // namespace bench
