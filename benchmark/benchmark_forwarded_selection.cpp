// The selections, partitions and runs that go to the vendor, beside calling the vendor directly.
// Half of the items are kept.

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_selection.hpp"
#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_run_length_encode.hpp"
#include "hipcub/device/device_select.hpp"

namespace bench {
namespace {

struct Below {
  int limit;
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return item < limit; }
};

constexpr RandomBelow kCoin{2};

void select_if(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> out(n);
  const Outputs<int> count(1);
  compare({in.bytes() * 3 / 2,
           BENCH_BOTH(DeviceSelect::If(temp, bytes, in.get(), side(out), side(count), n, Below{0})),
           agree(out, count)});
}

void select_flagged(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const auto flags = generate<uint8_t>(n, kCoin);
  const Outputs<int> out(n);
  const Outputs<int> count(1);
  compare({in.bytes() * 3 / 2 + flags.bytes(),
           BENCH_BOTH(DeviceSelect::Flagged(temp, bytes, in.get(), flags.get(), side(out),
                                            side(count), n)),
           agree(out, count)});
}

void unique(int n, const Compare& compare) {
  const auto in = generate<int>(n, kCoin);
  const Outputs<int> out(n);
  const Outputs<int> count(1);
  compare({in.bytes() * 3 / 2,
           BENCH_BOTH(DeviceSelect::Unique(temp, bytes, in.get(), side(out), side(count), n)),
           agree(out, count)});
}

void unique_by_key(int n, const Compare& compare) {
  const auto keys = generate<int>(n, kCoin);
  const auto values = generate<int>(n);
  const Outputs<int> keys_out(n);
  const Outputs<int> values_out(n);
  const Outputs<int> count(1);
  compare({keys.bytes() * 3,
           BENCH_BOTH(DeviceSelect::UniqueByKey(temp, bytes, keys.get(), values.get(),
                                                side(keys_out), side(values_out), side(count), n)),
           agree(keys_out, values_out, count)});
}

void partition(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> out(n);
  const Outputs<int> count(1);
  compare(
      {2 * in.bytes(),
       BENCH_BOTH(DevicePartition::If(temp, bytes, in.get(), side(out), side(count), n, Below{0})),
       agree(out, count)});
}

void partition_three_ways(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> first(n);
  const Outputs<int> second(n);
  const Outputs<int> rest(n);
  const Outputs<int> counts(2);
  compare({2 * in.bytes(),
           BENCH_BOTH(DevicePartition::If(temp, bytes, in.get(), side(first), side(second),
                                          side(rest), side(counts), n, Below{0}, Below{1 << 30})),
           agree(first, second, rest, counts)});
}

// One item in four starts a run of more than one.
void non_trivial_runs(int n, const Compare& compare) {
  const auto in = generate<int>(n, kCoin);
  const Outputs<int> offsets(n / 2 + 1);
  const Outputs<int> lengths(n / 2 + 1);
  const Outputs<int> count(1);
  compare({in.bytes() * 3 / 2,
           BENCH_BOTH(DeviceRunLengthEncode::NonTrivialRuns(temp, bytes, in.get(), side(offsets),
                                                            side(lengths), side(count), n)),
           agree(offsets, lengths, count)});
}

const Cases cases([] {
  add_case("forwarded/select if/i32", select_if);
  add_case("forwarded/select flagged/i32", select_flagged);
  add_case("forwarded/unique/i32", unique);
  add_case("forwarded/unique by key/i32", unique_by_key);
  add_case("forwarded/partition/i32", partition);
  add_case("forwarded/three-way partition/i32", partition_three_ways);
  add_case("forwarded/non-trivial runs/i32", non_trivial_runs);
});

}  // namespace
}  // namespace bench
