// The reductions that go to the vendor, beside calling the vendor directly.

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_reductions.hpp"
#include "hipcub/device/device_reduce.hpp"

namespace bench {
namespace {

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

const Cases cases([] {
  add_case("forwarded/sum/i32", sum<int>);
  add_case("forwarded/sum/f64", sum<double>);
  add_case("forwarded/transform-reduce/i32", transform_reduce);
});

}  // namespace
}  // namespace bench
