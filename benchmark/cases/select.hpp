// The cases of DeviceSelect and DevicePartition. `of_256` is the share of the items to select.
// All of the input counts as traffic, though a call could skip what flags or keys rule out.
#pragma once

#include <cstdint>

#include "benchmark/cases/inputs.hpp"
#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/select.hpp"
#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_select.hpp"

namespace bench {

inline constexpr int kOnePercent = 3;
inline constexpr int kHalf = 128;

struct LowByteIsBelow {
  int limit;
  template <class T>
  HIPCUB_HOST_DEVICE bool operator()(T item) const {
    return int(item & 255) < limit;
  }
};

struct MakeFlag {
  int of_256;
  HIPCUB_HOST_DEVICE bool operator()(uint64_t index) const {
    return int(random_bits(~index) % 256) < of_256;
  }
};

template <class T>
Case select_if(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare(
        {in.bytes() * (256 + of_256) / 256,
         BENCH_BOTH(DeviceSelect::If(temp, bytes, in.get() + skip, side(out) + skip, side(count),
                                     n - skip, LowByteIsBelow{of_256}, current_stream())),
         agree(out, count)});
  };
}

template <class T>
Case select_flagged(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const auto flags = generate<uint8_t>(n, MakeFlag{of_256});
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare({in.bytes() * (256 + of_256) / 256 + flags.bytes(),
             BENCH_BOTH(DeviceSelect::Flagged(temp, bytes, in.get() + skip, flags.get() + skip,
                                              side(out) + skip, side(count), n - skip,
                                              current_stream())),
             agree(out, count)});
  };
}

template <class T>
Case unique(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, layout);
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare({in.bytes() + layout.expected_runs(n) * sizeof(T),
             BENCH_BOTH(DeviceSelect::Unique(temp, bytes, in.get() + skip, side(out) + skip,
                                             side(count), n - skip, current_stream())),
             agree(out, count)});
  };
}

template <class Key, class T>
Case unique_by_key(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto keys = generate<Key>(n, layout);
    const auto values = generate<T>(n);
    const Outputs<Key> keys_out(n);
    const Outputs<T> values_out(n);
    const Outputs<int> count(1);
    compare({(n + layout.expected_runs(n)) * (sizeof(Key) + sizeof(T)),
             BENCH_BOTH(DeviceSelect::UniqueByKey(
                 temp, bytes, keys.get() + skip, values.get() + skip, side(keys_out) + skip,
                 side(values_out) + skip, side(count), n - skip, current_stream())),
             agree(keys_out, values_out, count)});
  };
}

template <class T>
Case partition(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare(
        {2 * in.bytes(),
         BENCH_BOTH(DevicePartition::If(temp, bytes, in.get() + skip, side(out) + skip, side(count),
                                        n - skip, LowByteIsBelow{of_256}, current_stream())),
         agree(out, count)});
  };
}

// The second part is half as large as the first.
template <class T>
Case partition_three_ways(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const Outputs<T> first(n);
    const Outputs<T> second(n);
    const Outputs<T> rest(n);
    const Outputs<int> counts(2);
    compare({2 * in.bytes(),
             BENCH_BOTH(DevicePartition::If(temp, bytes, in.get() + skip, side(first) + skip,
                                            side(second) + skip, side(rest) + skip, side(counts),
                                            n - skip, LowByteIsBelow{of_256},
                                            LowByteIsBelow{of_256 * 3 / 2}, current_stream())),
             agree(first, second, rest, counts)});
  };
}

}  // namespace bench
