// Scans, selections and runs of narrow items, beside the vendor's.

#include <cstdint>
#include <string>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/scan_and_select.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_run_length_encode.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_select.hpp"
#include "hipcub/thread/thread_operators.hpp"

namespace bench {
namespace {

// A misaligned case skips this many items of each array, so its size is odd too.
constexpr int kAligned = 0;
constexpr int kMisaligned = 3;

struct LowByteIsBelow {
  int limit;
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return (item & 255) < limit; }
};

// Each stretch of `length` items has the start of one run, at a random place.
struct RunsOf {
  uint64_t length;
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const {
    return length == 0 ? 0 : (index + random_bits(index / length) % length) / length;
  }
  size_t runs(int items) const { return length == 0 ? 1 : items / length; }
};

template <class T>
Case inclusive_sum(int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const Outputs<T> out(n);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceScan::InclusiveSum(temp, bytes, in.get() + skip, side(out) + skip,
                                                 n - skip)),
             agree(out)});
  };
}

template <class T>
Case select_if(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare({in.bytes() * (256 + of_256) / 256,
             BENCH_BOTH(DeviceSelect::If(temp, bytes, in.get() + skip, side(out) + skip,
                                         side(count), n - skip, LowByteIsBelow{of_256})),
             agree(out, count)});
  };
}

struct MakeFlag {
  int of_256;
  HIPCUB_HOST_DEVICE bool operator()(uint64_t index) const {
    return int(random_bits(~index) % 256) < of_256;
  }
};

template <class T, class Flag>
Case select_flagged(int of_256, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n);
    const auto flags = generate<Flag>(n, MakeFlag{of_256});
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare({in.bytes() * (256 + of_256) / 256 + flags.bytes(),
             BENCH_BOTH(DeviceSelect::Flagged(temp, bytes, in.get() + skip, flags.get() + skip,
                                              side(out) + skip, side(count), n - skip)),
             agree(out, count)});
  };
}

template <class T>
Case unique(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, layout);
    const Outputs<T> out(n);
    const Outputs<int> count(1);
    compare({in.bytes() + layout.runs(n) * sizeof(T),
             BENCH_BOTH(DeviceSelect::Unique(temp, bytes, in.get() + skip, side(out) + skip,
                                             side(count), n - skip)),
             agree(out, count)});
  };
}

template <class T>
Case encode(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, layout);
    const Outputs<T> keys(layout.runs(n) + 1 + skip);
    const Outputs<int> lengths(keys.ours.size());
    const Outputs<int> count(1);
    compare(
        {in.bytes() + keys.ours.bytes() + lengths.ours.bytes(),
         BENCH_CALL(hipcub::DeviceRunLengthEncode::Encode(
             temp, bytes, in.get() + skip, keys.ours.get() + skip, lengths.ours.get() + skip,
             count.ours.get(), n - skip)),
         {BENCH_CALL(vendor::encode(temp, bytes, in.get() + skip, keys.theirs.get() + skip,
                                    lengths.theirs.get() + skip, count.theirs.get(), n - skip))},
         agree(keys, lengths, count)});
  };
}

template <class Key, class T>
Case sum_runs(RunsOf layout, int skip) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<Key>(n, layout);
    const auto values = generate<T>(n, RandomBelow{4});
    const Outputs<Key> keys(layout.runs(n) + 1 + skip);
    const Outputs<T> sums(keys.ours.size());
    const Outputs<int> count(1);
    compare({in.bytes() + values.bytes() + keys.ours.bytes() + sums.ours.bytes(),
             BENCH_CALL(hipcub::DeviceReduce::ReduceByKey(
                 temp, bytes, in.get() + skip, keys.ours.get() + skip, values.get() + skip,
                 sums.ours.get() + skip, count.ours.get(), hipcub::Sum{}, n - skip)),
             {BENCH_CALL(vendor::sum_runs(temp, bytes, in.get() + skip, keys.theirs.get() + skip,
                                          values.get() + skip, sums.theirs.get() + skip,
                                          count.theirs.get(), n - skip))},
             agree(keys, sums, count)});
  };
}

void add(const std::string& name, const Case& body) {
  add_case(name, body, {kLarge, kMedium, kSmall});
}

void add_selections(const std::string& name, Case (*make)(int of_256, int skip)) {
  add(name + "/none", make(0, kAligned));
  add(name + "/1%", make(3, kAligned));
  add(name + "/half", make(128, kAligned));
  add(name + "/all", make(256, kAligned));
  add(name + "/half, misaligned", make(128, kMisaligned));
}

void add_runs(const std::string& name, Case (*make)(RunsOf layout, int skip)) {
  for (const uint64_t length : {1, 4, 100}) {
    add(name + "/runs of " + std::to_string(length), make({length}, kAligned));
  }
  add(name + "/one run", make({0}, kAligned));
  add(name + "/runs of 1, misaligned", make({1}, kMisaligned));
  add(name + "/runs of 100, misaligned", make({100}, kMisaligned));
}

const Cases cases([] {
  add("scan/inclusive sum/u8", inclusive_sum<uint8_t>(kAligned));
  add("scan/inclusive sum/u8/misaligned", inclusive_sum<uint8_t>(kMisaligned));
  add_selections("select/if/u8", select_if<uint8_t>);
  add_selections("select/flagged/u8", select_flagged<uint8_t, uint8_t>);
  add_runs("select/unique/u8", unique<uint8_t>);
  add_runs("run-length encode/u8", encode<uint8_t>);
  add_runs("run-length encode/i32", encode<int>);
  add_runs("reduce by key/u8, u8", sum_runs<uint8_t, uint8_t>);
});

}  // namespace
}  // namespace bench
