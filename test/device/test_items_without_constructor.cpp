// Every call, with items that have no default constructor and only some of numeric_limits.
#include "test/device/kits.hpp"

namespace test {
using Kit = PlainKit<int, Metres>;
}  // namespace test

#include "test/device/every_call.hpp"

namespace test {
namespace {

struct Decompose {
  HIPCUB_HOST_DEVICE auto operator()(Metres& key) const { return hipcub::tuple<int&>(key.value); }
};

TEST_F(EveryCall, RadixSort) {
  const auto values = input(places);
  const auto order = reference::converted<Number>(stable_order());
  RUN(DeviceRadixSort::SortPairs, gives(order), in(source), out(second), in(values), out(result), n,
      Decompose{});
  RUN(DeviceSegmentedSort::StableSortPairs, gives(order), source.get(), second.get(), in(values),
      out(result), n, 2, in(offsets), in(offsets) + 1);
}

}  // namespace
}  // namespace test
