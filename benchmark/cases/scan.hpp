// The cases of DeviceScan.
#pragma once

#include <cstdint>
#include <type_traits>

#include "benchmark/cases/inputs.hpp"
#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/scan.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/thread/thread_operators.hpp"

namespace bench {

// Items whose sums are the same in whatever order they are taken.
template <class T>
DeviceArray<T> generate_summands(int n) {
  if constexpr (std::is_floating_point_v<T>) {
    return generate<T>(n, RareOnes{});
  } else if constexpr (std::is_signed_v<T>) {
    return generate<T>(n, RandomBelow{8});
  } else {
    return generate<T>(n);
  }
}

// An operator that neither library knows.
struct Larger {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(T a, T b) const {
    return a < b ? b : a;
  }
};

template <class T>
Case inclusive_sum(int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate_summands<T>(n);
    const Outputs<T> out(n);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceScan::InclusiveSum(temp, bytes, in.get() + skip, side(out) + skip,
                                                 n - skip, current_stream())),
             agree(out)});
  };
}

template <class T>
Case exclusive_sum(int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate_summands<T>(n);
    const Outputs<T> out(n);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceScan::ExclusiveSum(temp, bytes, in.get() + skip, side(out) + skip,
                                                 n - skip, current_stream())),
             agree(out)});
  };
}

template <class T, class Op, class Make = RandomBits>
void inclusive_scan(int n, const Compare& compare) {
  const auto in = generate<T>(n, Make{});
  const Outputs<T> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::InclusiveScan(temp, bytes, in.get(), side(out), Op{}, n,
                                                current_stream())),
           agree(out)});
}

template <class T, class Op>
void exclusive_scan(int n, const Compare& compare) {
  const auto in = generate<T>(n);
  const Outputs<T> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::ExclusiveScan(temp, bytes, in.get(), side(out), Op{}, T{}, n,
                                                current_stream())),
           agree(out)});
}

template <class Key, class T>
Case inclusive_sum_by_key(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto keys = generate<Key>(n, layout);
    const auto in = generate_summands<T>(n);
    const Outputs<T> out(n);
    compare({keys.bytes() + 2 * in.bytes(),
             BENCH_BOTH(DeviceScan::InclusiveSumByKey(temp, bytes, keys.get() + skip,
                                                      in.get() + skip, side(out) + skip, n - skip,
                                                      hipcub::Equality{}, current_stream())),
             agree(out)});
  };
}

template <class Key, class T>
Case exclusive_sum_by_key(RunsOf layout) {
  return [=](int n, const Compare& compare) {
    const auto keys = generate<Key>(n, layout);
    const auto in = generate_summands<T>(n);
    const Outputs<T> out(n);
    compare({keys.bytes() + 2 * in.bytes(),
             BENCH_BOTH(DeviceScan::ExclusiveSumByKey(temp, bytes, keys.get(), in.get(), side(out),
                                                      n, hipcub::Equality{}, current_stream())),
             agree(out)});
  };
}

}  // namespace bench
