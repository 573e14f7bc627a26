// DeviceFind, beside what does the job without it: the vendor's ArgMin, and its Thrust's search.

// AMD's hipCUB has no such calls.
#ifndef BENCH_AMD_HIPCUB

#include <thrust/binary_search.h>

#include <cstdint>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/elementwise.hpp"
#include "benchmark/vendor/reduce.hpp"
#include "hipcub/device/device_find.hpp"

namespace bench {
namespace {

struct OneBefore {
  uint64_t place;
  HIPCUB_HOST_DEVICE int operator()(uint64_t index) const { return index < place ? 1 : 0; }
};

struct IsZero {
  HIPCUB_HOST_DEVICE bool operator()(int item) const { return item == 0; }
};

template <class T, int Percent>
void find_if(int n, const Compare& compare) {
  const auto place = int(int64_t{n - 1} * Percent / 100);
  const auto items = generate<T>(n, OneBefore{uint64_t(place)});
  const DeviceArray<int> ours(1);
  const DeviceArray<hipcub::KeyValuePair<int, T>> theirs(1);
  compare(
      {(place + 1) * sizeof(T),
       BENCH_CALL(hipcub::DeviceFind::FindIf(temp, bytes, items.get(), ours.get(), IsZero{}, n)),
       {BENCH_CALL(vendor::arg_min(temp, bytes, items.get(), theirs.get(), n))},
       [&] { return ours.read()[0] == theirs.read()[0].key; }});
}

struct Thrice {
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const { return 3 * index; }
};

struct IsLess {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a < b; }
};

template <int RangeItems>
void lower_bound(int n, const Compare& compare) {
  const auto range = generate<int>(RangeItems, Thrice{});
  const auto values = generate<int>(n, RandomBelow{uint64_t{3} * RangeItems});
  const Outputs<int> out(n);
  const auto thrusts = [&](void* temp, size_t& /*bytes*/) {
    if (temp != nullptr) {
      thrust::lower_bound(vendor::direct::kWithoutWaiting, range.get(), range.get() + RangeItems,
                          values.get(), values.get() + n, out.theirs.get(), IsLess{});
    }
    return hipSuccess;
  };
  compare({2 * values.bytes(),
           BENCH_CALL(hipcub::DeviceFind::LowerBound(temp, bytes, range.get(), RangeItems,
                                                     values.get(), n, out.ours.get(), IsLess{})),
           {thrusts},
           agree(out)});
}

const Cases cases([] {
  add_case("find if/i32/last item, beside ArgMin", find_if<int, 100>);
  add_case("find if/i32/at 1%, beside ArgMin", find_if<int, 1>);
  add_case("find if/u8/last item, beside ArgMin", find_if<uint8_t, 100>);
  add_case("lower bound/i32/in 1000, beside Thrust", lower_bound<1000>, {kLarge, kMedium, kSmall});
  add_case("lower bound/i32/in 2^22, beside Thrust", lower_bound<1 << 22>,
           {kLarge, kMedium, kSmall});
});

}  // namespace
}  // namespace bench

#endif
