// The cases of DeviceRunLengthEncode and DeviceReduce::ReduceByKey.
#pragma once

#include <cstddef>

#include "benchmark/cases/inputs.hpp"
#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/runs.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_run_length_encode.hpp"
#include "hipcub/thread/thread_operators.hpp"

namespace bench {

template <class T>
Case encode(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, layout);
    const Outputs<T> keys(layout.most_runs(n) + skip);
    const Outputs<int> lengths(keys.ours.size());
    const Outputs<int> count(1);
    compare({in.bytes() + layout.expected_runs(n) * (sizeof(T) + sizeof(int)),
             BENCH_BOTH(DeviceRunLengthEncode::Encode(temp, bytes, in.get() + skip,
                                                      side(keys) + skip, side(lengths) + skip,
                                                      side(count), n - skip, current_stream())),
             agree(keys, lengths, count)});
  };
}

// For runs of 2, half of which have more than one item, or for long runs, nearly all of which do.
template <class T>
Case non_trivial_runs(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, layout);
    const Outputs<int> offsets(layout.most_runs(n) + skip);
    const Outputs<int> lengths(offsets.ours.size());
    const Outputs<int> count(1);
    const size_t found = layout.expected_runs(n) / (layout.length == 2 ? 2 : 1);
    compare({in.bytes() + found * 2 * sizeof(int),
             BENCH_BOTH(DeviceRunLengthEncode::NonTrivialRuns(
                 temp, bytes, in.get() + skip, side(offsets) + skip, side(lengths) + skip,
                 side(count), n - skip, current_stream())),
             agree(offsets, lengths, count)});
  };
}

// The values are small, so a float holds the sum of a run of millions exactly.
template <class Key, class T>
Case sum_runs(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<Key>(n, layout);
    const auto values = generate<T>(n, RandomBelow{4});
    const Outputs<Key> keys(layout.most_runs(n) + skip);
    const Outputs<T> sums(keys.ours.size());
    const Outputs<int> count(1);
    compare(
        {(n + layout.expected_runs(n)) * (sizeof(Key) + sizeof(T)),
         BENCH_CALL(hipcub::DeviceReduce::ReduceByKey(
             temp, bytes, in.get() + skip, keys.ours.get() + skip, values.get() + skip,
             sums.ours.get() + skip, count.ours.get(), hipcub::Sum{}, n - skip, current_stream())),
         {BENCH_CALL(vendor::sum_runs(temp, bytes, in.get() + skip, keys.theirs.get() + skip,
                                      values.get() + skip, sums.theirs.get() + skip,
                                      count.theirs.get(), n - skip, current_stream()))},
         agree(keys, sums, count)});
  };
}

}  // namespace bench
