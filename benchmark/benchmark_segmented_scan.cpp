// DeviceSegmentedScan beside the vendor's. Names read: call/items/layout. hipCUB has no such call.
#ifndef BENCH_AMD_HIPCUB

#include <cstdint>
#include <string>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "benchmark/support/layouts.hpp"
#include "benchmark/vendor/segmented_scan.hpp"
#include "hipcub/device/device_segmented_scan.hpp"

namespace bench {
namespace {

template <class T>
void inclusive_sum(const std::string& name, const std::vector<SegmentLayout>& layouts) {
  for (const SegmentLayout& layout : layouts) {
    const auto body = [=](int size, const Compare& compare) {
      const auto items = generate<T>(size);
      const Offsets offsets(layout, size);
      const vendor::SegmentedSum theirs(offsets, size);
      const Outputs<T> out(size);
      compare({2 * items.bytes() + offsets.bytes(),
               BENCH_CALL(hipcub::DeviceSegmentedScan::InclusiveSegmentedSum(
                   temp, bytes, items.get(), out.ours.get(), offsets.begins(), offsets.ends(),
                   offsets.segments())),
               {BENCH_CALL(theirs(temp, bytes, items.get(), out.theirs.get()))},
               [&] { return out.agree(); }});
    };
    add_case("segmented scan/" + name + "/" + layout.name, body, {kLarge, kMedium, kSmall});
  }
}

const Cases cases([] {
  inclusive_sum<uint32_t>("sum u32", standard_layouts());
  inclusive_sum<uint64_t>("sum u64", {segments_of(32), segments_of(4096)});
});

}  // namespace
}  // namespace bench

#endif
