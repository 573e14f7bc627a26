// DeviceTopK beside the vendor's sort of all keys, and beside its own top-k where it has one.

#ifndef BENCH_AMD_HIPCUB  // hipCUB has no such call.

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "benchmark/vendor/forwarded_sorts.hpp"
#include "benchmark/vendor/top_k.hpp"
#include "hipcub/device/device_topk.hpp"

namespace bench {
namespace {

constexpr int kFew = 1000;

auto any_order() {
  using namespace hipcub::execution;
  return require(determinism::not_guaranteed, output_ordering::unsorted);
}

// A hash of the first k keys that does not depend on their order. Sorting millions would be slow.
template <class Key>
uint64_t hash_of_first(const DeviceArray<Key>& keys, int k) {
  std::vector<Key> first(k);
  check(hipMemcpy(first.data(), keys.get(), k * sizeof(Key), hipMemcpyDeviceToHost));
  uint64_t hash = 0;
  for (const Key key : first) {
    uint64_t bits = 0;
    std::memcpy(&bits, &key, sizeof key);
    hash += random_bits(bits);
  }
  return hash;
}

// Floats of (-1, 0], of which an eighth share their first digit with the smallest.
struct NegativeFraction {
  HIPCUB_DEVICE double operator()(uint64_t index) const {
    return double(random_bits(index) >> 11) * -0x1p-53;
  }
};

template <class Key, class Make>
void beside_sort(const std::string& name, Make make) {
  const auto body = [=](int n, const Compare& compare) {
    const auto in = generate<Key>(n, make);
    const DeviceArray<Key> best(kFew);
    const DeviceArray<Key> sorted(n);
    compare({in.bytes() + best.bytes(),
             BENCH_CALL(hipcub::DeviceTopK::MinKeys(temp, bytes, in.get(), best.get(), n, kFew,
                                                    any_order())),
             {BENCH_CALL(vendor::direct::DeviceRadixSort::SortKeys(temp, bytes, in.get(),
                                                                   sorted.get(), n))},
             [&] { return hash_of_first(best, kFew) == hash_of_first(sorted, kFew); }});
  };
  add_case("top-k beside a sort/" + name, body, {kLarge, kMedium, kSmall});
}

const Cases sort_cases([] {
  beside_sort<uint32_t>("u32", RandomBits{});
  beside_sort<float>("f32", NegativeFraction{});
});

#ifdef BENCH_VENDOR_HAS_TOP_K
// Each is on another route of ours: for one block, for several, and by a sample.
const std::vector<int> kSizes = {kLarge, 24, kMedium, kSmall, 13};

struct Rising {
  HIPCUB_DEVICE uint64_t operator()(uint64_t index) const { return index; }
};

// k is one in `rarity` of the keys, or else kFew. The keys start `skip` items into their array.
template <class Key, class Make>
void keys(const std::string& name, Make make, int rarity = 0, int skip = 0) {
  const auto body = [=](int n, const Compare& compare) {
    const int k = rarity == 0 ? kFew : n / rarity;
    const auto array = generate<Key>(n + skip, make);
    Key* const in = array.get() + skip;
    const Outputs<Key> out(k);
    compare({array.bytes() + out.ours.bytes(),
             BENCH_CALL(
                 hipcub::DeviceTopK::MinKeys(temp, bytes, in, out.ours.get(), n, k, any_order())),
             {BENCH_CALL(vendor::smallest(temp, bytes, n, k, in, out.theirs.get()))},
             [&] { return hash_of_first(out.ours, k) == hash_of_first(out.theirs, k); }});
  };
  add_case("top-k/" + name, body, kSizes);
}

// Ties are left open, so each value is a copy of its key.
void pairs(int n, const Compare& compare) {
  const auto in = generate<float>(n, NegativeFraction{});
  const Outputs<float> out(kFew);
  const Outputs<float> values(kFew);
  compare({in.bytes() + 3 * out.ours.bytes(),
           BENCH_CALL(hipcub::DeviceTopK::MinPairs(temp, bytes, in.get(), out.ours.get(), in.get(),
                                                   values.ours.get(), n, kFew, any_order())),
           {BENCH_CALL(vendor::smallest(temp, bytes, n, kFew, in.get(), out.theirs.get(), in.get(),
                                        values.theirs.get()))},
           [&] {
             return out.ours.read() == values.ours.read() &&
                    hash_of_first(out.ours, kFew) == hash_of_first(out.theirs, kFew);
           }});
}

const Cases top_k_cases([] {
  keys<uint32_t>("u32", RandomBits{});
  keys<uint32_t>("u32/misaligned", RandomBits{}, 0, 3);
  keys<uint32_t>("u32/sorted", Rising{});
  keys<uint32_t>("u32/constant", RandomBelow{1});
  keys<uint32_t>("u32/100 values", RandomBelow{100});
  keys<uint32_t>("u32/k = n over 256", RandomBits{}, 256);
  keys<uint32_t>("u32/k = n over 16", RandomBits{}, 16);
  keys<float>("f32", NegativeFraction{});
  keys<uint8_t>("u8", RandomBits{});
  keys<int16_t>("i16", RandomBits{});
  keys<uint64_t>("u64", RandomBits{});
  add_case("top-k/f32/pairs", pairs, kSizes);
});
#endif

}  // namespace
}  // namespace bench

#endif
