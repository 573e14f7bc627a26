// The segmented sorts, beside the faster of the vendor's.

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "benchmark/support/layouts.hpp"
#include "benchmark/vendor/segmented_sort.hpp"
#include "hipcub/device/device_segmented_radix_sort.hpp"

namespace bench {
namespace {

using Sort = hipcub::DeviceSegmentedRadixSort;

// Below the limit, or without one any 64 bits.
struct MakeKey {
  uint64_t limit = 0;

  HIPCUB_HOST_DEVICE int64_t operator()(uint64_t index) const {
    return int64_t(limit == 0 ? random_bits(index) : random_bits(index) % limit);
  }
};

template <class Key, class Value = void>
void add_sorts(const std::string& name, const std::vector<SegmentLayout>& layouts,
               MakeKey make = {}) {
  for (const SegmentLayout& layout : layouts) {
    const auto body = [=](int items, const Compare& compare) {
      const Offsets offsets(layout, items);
      const auto keys = generate<Key>(items, make);
      const Outputs<Key> sorted(items);
      if constexpr (std::is_void_v<Value>) {
        compare({2 * keys.bytes() + offsets.bytes(),
                 BENCH_CALL(Sort::SortKeys(temp, bytes, keys.get(), sorted.ours.get(), items,
                                           offsets.segments(), offsets.begins(), offsets.ends())),
                 vendor::segmented_sorts(items, offsets, keys.get(), sorted.theirs.get()),
                 [&] { return sorted.agree(); }});
      } else {
        const auto values = generate<Value>(items, RandomBelow{1'000'003});
        const Outputs<Value> moved(items);
        compare({2 * (keys.bytes() + values.bytes()) + offsets.bytes(),
                 BENCH_CALL(Sort::SortPairs(temp, bytes, keys.get(), sorted.ours.get(),
                                            values.get(), moved.ours.get(), items,
                                            offsets.segments(), offsets.begins(), offsets.ends())),
                 vendor::segmented_sorts(items, offsets, keys.get(), sorted.theirs.get(),
                                         values.get(), moved.theirs.get()),
                 [&] { return sorted.agree() && moved.agree(); }});
      }
    };
    add_case("segmented sort/" + name + "/" + layout.name, body, {kLargeSort, kSmall});
  }
}

const Cases cases([] {
  add_sorts<uint32_t>("u32", standard_layouts());
  add_sorts<float>("f32", standard_layouts());
  add_sorts<uint64_t>("u64", standard_layouts());
  add_sorts<uint32_t, uint32_t>("u32 pairs", standard_layouts());

  // Just above the lengths that fill a thread or a tile, and others of no special kind.
  const std::vector odd{segments_of(7), segments_of(17), segments_of(1000), segments_of(5000),
                        segments_of(250'000)};
  add_sorts<uint32_t>("u32, odd lengths", odd);
  add_sorts<uint32_t, uint32_t>("u32 pairs, odd lengths", odd);

  const std::vector some{segments_of(256), segments_of(4096), segments_of(65536)};
  add_sorts<uint32_t>("u32, ten values", some, {10});
  add_sorts<uint16_t>("u16", some);
  add_sorts<float, int64_t>("f32 with i64", some);
});

}  // namespace
}  // namespace bench
