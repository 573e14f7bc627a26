// DeviceFor, beside calling the vendor directly.

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_elementwise.hpp"
#include "hipcub/device/device_for.hpp"

namespace bench {
namespace {

struct WriteIndex {
  int* out;
  HIPCUB_DEVICE void operator()(int index) const { out[index] = index; }
};

struct Triple {
  HIPCUB_DEVICE void operator()(uint32_t& item) const { item *= 3; }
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
});

}  // namespace
}  // namespace bench
