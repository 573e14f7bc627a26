// For-each, transform and batched copies, beside calling the vendor directly.

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_elementwise.hpp"
#include "hipcub/device/device_copy.hpp"
#include "hipcub/device/device_for.hpp"
#include "hipcub/device/device_memcpy.hpp"
#include "hipcub/device/device_transform.hpp"

namespace bench {
namespace {

struct WriteIndex {
  int* out;
  HIPCUB_DEVICE void operator()(int index) const { out[index] = index; }
};

struct Triple {
  HIPCUB_DEVICE void operator()(uint32_t& item) const { item *= 3; }
};

struct Halve {
  HIPCUB_HOST_DEVICE float operator()(float item) const { return item / 2; }
};

struct Add {
  HIPCUB_HOST_DEVICE float operator()(float a, float b) const { return a + b; }
};

void bulk(int n, const Compare& compare) {
  const Outputs<int> out(n);
  compare({out.ours.bytes(), BENCH_BOTH(DeviceFor::Bulk(temp, bytes, n, WriteIndex{side(out)})),
           agree(out)});
}

void for_each(int n, const Compare& compare) {
  const auto in = generate<uint32_t>(n);
  const Outputs<uint32_t> data(n);
  compare({2 * in.bytes(), BENCH_BOTH(DeviceFor::ForEachN(temp, bytes, side(data), n, Triple{})),
           agree(data), restore(data, in)});
}

void transform(int n, const Compare& compare) {
  const auto in = generate<float>(n);
  const Outputs<float> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceTransform::Transform(temp, bytes, in.get(), side(out), n, Halve{})),
           agree(out)});
}

void transform_two(int n, const Compare& compare) {
  const auto first = generate<float>(n);
  const auto second = generate<float>(n, RandomBelow{1000});
  const hipcub::tuple<float*, float*> inputs(first.get(), second.get());
  const Outputs<float> out(n);
  compare({3 * first.bytes(),
           BENCH_BOTH(DeviceTransform::Transform(temp, bytes, inputs, side(out), n, Add{})),
           agree(out)});
}

// Ranges of 257 to 512 items, one in every 512 places.
constexpr int kRangePitch = 512;

struct RangeStart {
  int* items;
  HIPCUB_HOST_DEVICE int* operator()(uint64_t range) const { return items + range * kRangePitch; }
};

struct RangeSize {
  int unit;
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t range) const {
    return unit * (kRangePitch - random_bits(range) % (kRangePitch / 2));
  }
};

template <bool Bytes>
void batched(int n, const Compare& compare) {
  const int ranges = n / kRangePitch;
  const auto in = generate<int>(n);
  const Outputs<int> out(n);
  const auto from = generate<int*>(ranges, RangeStart{in.get()});
  const Outputs<int*> to(ranges);
  to.ours.assign(generate<int*>(ranges, RangeStart{out.ours.get()}));
  to.theirs.assign(generate<int*>(ranges, RangeStart{out.theirs.get()}));
  const auto sizes = generate<int>(ranges, RangeSize{Bytes ? int{sizeof(int)} : 1});
  const size_t traffic = in.bytes() * 3 / 2;
  if constexpr (Bytes) {
    compare(
        {traffic,
         BENCH_BOTH(DeviceMemcpy::Batched(temp, bytes, from.get(), side(to), sizes.get(), ranges)),
         agree(out)});
  } else {
    compare(
        {traffic,
         BENCH_BOTH(DeviceCopy::Batched(temp, bytes, from.get(), side(to), sizes.get(), ranges)),
         agree(out)});
  }
}

// AMD's hipCUB takes only extents that are constants.
#ifndef BENCH_AMD_HIPCUB
struct WritePlace {
  int* out;
  HIPCUB_DEVICE void operator()(int index, int x, int y, int z) const {
    out[index] = x ^ y << 10 ^ z << 20;
  }
};

struct DivideAndWrite {
  WritePlace write;
  int rows;
  int columns;
  HIPCUB_DEVICE void operator()(int index) const {
    write(index, index / columns / rows, index / columns % rows, index % columns);
  }
};

// rocPRIM has no such call, and CUB's visits each place many times. So the peer is their Bulk.
void for_each_in_extents(int n, const Compare& compare) {
  constexpr int kRows = 36;
  constexpr int kColumns = 100;
  constexpr size_t kAny = hipcub::dynamic_extent;
  const int layers = n / (kRows * kColumns);
  const hipcub::extents<int, kAny, kAny, kAny> shape(layers, kRows, kColumns);
  const Outputs<int> out(n);
  const DivideAndWrite divide{{out.theirs.get()}, kRows, kColumns};
  compare({out.ours.bytes(),
           BENCH_CALL(
               hipcub::DeviceFor::ForEachInExtents(temp, bytes, shape, WritePlace{out.ours.get()})),
           {BENCH_CALL(
               vendor::direct::DeviceFor::Bulk(temp, bytes, layers * kRows * kColumns, divide))},
           agree(out)});
}

const Cases extents_cases([] {
  add_case("forwarded/for each in extents/beside Bulk", for_each_in_extents);
});
#endif

const Cases cases([] {
  add_case("forwarded/bulk/i32", bulk);
  add_case("forwarded/for each/u32", for_each);
  add_case("forwarded/transform/f32", transform);
  add_case("forwarded/transform/two f32", transform_two);
  add_case("forwarded/batched memcpy/i32", batched<true>);
  add_case("forwarded/batched copy/i32", batched<false>);
});

}  // namespace
}  // namespace bench
