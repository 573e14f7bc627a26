// The cases of DeviceMemcpy::Batched and DeviceCopy::Batched.
#pragma once

#include <algorithm>
#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_elementwise.hpp"
#include "hipcub/device/device_copy.hpp"
#include "hipcub/device/device_memcpy.hpp"

namespace bench {

// A range starts every `longest` items, and has from `shortest` to `longest`.
struct RangeLengths {
  int shortest;
  int longest;
};
inline constexpr RangeLengths kHundredsOfItems{257, 512};

template <class T>
struct RangeStart {
  T* items;
  int pitch;
  HIPCUB_HOST_DEVICE T* operator()(uint64_t range) const { return items + range * pitch; }
};

struct RangeSize {
  RangeLengths lengths;
  int unit;
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t range) const {
    return unit * (lengths.longest - random_bits(range) % (lengths.longest - lengths.shortest + 1));
  }
};

enum class Batched { kMemcpy, kCopy };

// The sources start `skip` items after the destinations do.
template <Batched Kind, class In, class Out = In>
Case batched(RangeLengths lengths, int skip = 0) {
  return [=](int n, const Compare& compare) {
    const int ranges = std::max(n / lengths.longest, 1);
    const size_t items = size_t(ranges) * lengths.longest;
    const auto in = generate<In>(items + skip);
    const Outputs<Out> out(items);
    const auto from = generate<In*>(ranges, RangeStart<In>{in.get() + skip, lengths.longest});
    const Outputs<Out*> to(ranges);
    to.ours.assign(generate<Out*>(ranges, RangeStart<Out>{out.ours.get(), lengths.longest}));
    to.theirs.assign(generate<Out*>(ranges, RangeStart<Out>{out.theirs.get(), lengths.longest}));
    const int unit = Kind == Batched::kMemcpy ? sizeof(In) : 1;
    const auto sizes = generate<int>(ranges, RangeSize{lengths, unit});
    const size_t copied = size_t(ranges) * (lengths.shortest + lengths.longest) / 2;
    const size_t traffic =
        copied * (sizeof(In) + sizeof(Out)) + from.bytes() + to.ours.bytes() + sizes.bytes();
    if constexpr (Kind == Batched::kMemcpy) {
      compare({traffic,
               BENCH_BOTH(
                   DeviceMemcpy::Batched(temp, bytes, from.get(), side(to), sizes.get(), ranges)),
               agree(out)});
    } else {
      compare(
          {traffic,
           BENCH_BOTH(DeviceCopy::Batched(temp, bytes, from.get(), side(to), sizes.get(), ranges)),
           agree(out)});
    }
  };
}

}  // namespace bench
