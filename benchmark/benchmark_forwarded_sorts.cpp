// The sorts and merges that go to the vendor, beside calling the vendor directly.

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_sorts.hpp"
#include "hipcub/device/device_merge.hpp"
#include "hipcub/device/device_merge_sort.hpp"
#include "hipcub/device/device_radix_sort.hpp"

namespace bench {
namespace {

struct Before {
  HIPCUB_HOST_DEVICE bool operator()(uint32_t a, uint32_t b) const { return a < b; }
};

// Two of these interleave at random.
struct Rising {
  uint64_t seed;
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const {
    return 8 * index + random_bits(index ^ seed) % 8;
  }
};

void radix_sort_keys(int n, const Compare& compare) {
  const auto in = generate<uint32_t>(n);
  const Outputs<uint32_t> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceRadixSort::SortKeys(temp, bytes, in.get(), side(out), n)), agree(out)});
}

void radix_sort_pairs(int n, const Compare& compare) {
  const auto keys = generate<float>(n);
  const auto values = generate<int>(n, RandomBelow{1000});
  const Outputs<float> keys_out(n);
  const Outputs<int> values_out(n);
  compare({4 * keys.bytes(),
           BENCH_BOTH(DeviceRadixSort::SortPairs(temp, bytes, keys.get(), side(keys_out),
                                                 values.get(), side(values_out), n)),
           agree(keys_out, values_out)});
}

void merge_sort(int n, const Compare& compare) {
  const auto in = generate<uint32_t>(n);
  const Outputs<uint32_t> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceMergeSort::SortKeysCopy(temp, bytes, in.get(), side(out), n, Before{})),
           agree(out)});
}

void merge(int n, const Compare& compare) {
  const int half = n / 2;
  const auto first = generate<uint32_t>(half, Rising{0});
  const auto second = generate<uint32_t>(half, Rising{~uint64_t{0}});
  const Outputs<uint32_t> out(n);
  compare({4 * first.bytes(),
           BENCH_BOTH(DeviceMerge::MergeKeys(temp, bytes, first.get(), half, second.get(), half,
                                             side(out), Before{})),
           agree(out)});
}

const Cases cases([] {
  add_case("forwarded/radix sort/u32", radix_sort_keys, {kLargeSort, kSmall});
  add_case("forwarded/radix sort/f32 and i32", radix_sort_pairs, {kLargeSort, kSmall});
  add_case("forwarded/merge sort/u32", merge_sort, {kLargeSort, kSmall});
  add_case("forwarded/merge/u32", merge);
});

}  // namespace
}  // namespace bench
