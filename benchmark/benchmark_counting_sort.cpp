// DeviceRadixSort of small integers without values, beside the vendor's.

#include <cstdint>
#include <string>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_sorts.hpp"
#include "hipcub/device/device_radix_sort.hpp"

namespace bench {
namespace {

// Half of the keys are 0, a quarter 1, and so on.
struct Skewed {
  HIPCUB_DEVICE uint64_t operator()(uint64_t index) const {
    return __clzll(static_cast<long long>(random_bits(index)));
  }
};

// The keys start `skip` items into their arrays.
template <class Key, class Make>
void sort_keys(const std::string& name, Make make, int skip = 0) {
  const auto body = [=](int n, const Compare& compare) {
    const auto in = generate<Key>(n, make);
    const Outputs<Key> out(n);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceRadixSort::SortKeys(temp, bytes, in.get() + skip, side(out) + skip,
                                                  n - skip)),
             agree(out)});
  };
  add_case("counting sort/" + name, body, {kLargeSort, kMedium, kSmall});
}

template <class Key>
void add_cases(const std::string& type) {
  sort_keys<Key>(type, RandomBits{});
  sort_keys<Key>(type + "/misaligned", RandomBits{}, 3);
  sort_keys<Key>(type + "/skewed", Skewed{});
  sort_keys<Key>(type + "/constant", RandomBelow{1});
}

const Cases cases([] {
  add_cases<uint8_t>("u8");
  add_cases<int16_t>("i16");
});

}  // namespace
}  // namespace bench
