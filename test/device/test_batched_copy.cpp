#include "test/support/every_route.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hipcub/device/device_copy.hpp"
#include "hipcub/device/device_memcpy.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "test/support/exact_input.hpp"
#include "test/support/forms.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

std::vector<Layout> layouts() {
  std::vector<Layout> all = typical_layouts();
  all.push_back(random_layout(70'000, 9));  // More tiles than a block has threads.
  // Whole tiles of short ranges, none of them empty.
  all.push_back({generate<int>(1024, [](size_t i) { return 4 * int(i); }),
                 generate<int>(1024, [](size_t i) { return 4 * int(i) + 4; }), 4096});
  all.push_back({{0, 127, 255}, {127, 255, 384}, 384});
  all.push_back({{1, 50'010, 120'000}, {50'001, 100'011, 219'999}, 220'000});
  return all;
}

template <class Size>
std::vector<Size> sizes_of(const Layout& layout) {
  return generate<Size>(layout.segments(), [&](size_t i) {
    return Size(std::max(layout.ends[i] - layout.begins[i], 0));
  });
}

template <class Pointer, class T>
std::vector<Pointer> starts_in(T* items, const Layout& layout) {
  return generate<Pointer>(layout.segments(), [&](size_t i) { return items + layout.begins[i]; });
}

TEST(Memcpy, BuffersOfAnySizeAndAlignment) {
  for (const Layout& layout : layouts()) {
    SCOPED_TRACE(layout.segments());
    const int shift = int(random_between(0, 15));
    const auto bytes = random_bits<uint8_t>(layout.items + shift);
    std::vector<uint8_t> expected(layout.items, 0);
    const auto in = input(bytes);
    const auto out = in_out(expected);
    for (int s = 0; s < layout.segments(); ++s) {
      for (int i = layout.begins[s]; i < layout.ends[s]; ++i) expected[i] = bytes[i + shift];
    }
    const auto sources = input(starts_in<const void*>(in.get() + shift, layout));
    const auto destinations = input(starts_in<void*>(out.get(), layout));
    const auto sizes = input(sizes_of<size_t>(layout));
    const int count = layout.segments();
    run(COUNTED_CALL(count,
                     hipcub::DeviceMemcpy::Batched(temp, temp_bytes, sources.get(),
                                                   destinations.get(), sizes.get(), count, stream)),
        [&] { EXPECT_TRUE(equal(out.read(), expected)); });
    expect_refused(DEVICE_CALL(hipcub::DeviceMemcpy::Batched(
        temp, temp_bytes, sources.get(), destinations.get(), sizes.get(), -1, stream)));
  }
}

// Ranges of up to five vectors, at every alignment of source and destination. Each source ends its
// allocation, and there is a gap after each destination.
template <class T>
void check_every_alignment() {
  constexpr int kShifts = 16 / alignof(T);
  std::vector<ExactInput<T>> inputs;
  std::vector<const T*> starts;
  std::vector<T> expected;
  Layout layout;
  for (int end = 0; end < kShifts; ++end) {
    const auto items = random_integers<T>(5 * kShifts, 1, 99);
    inputs.emplace_back(end, items);
    for (int first = 0; first < 5 * kShifts; ++first) {
      for (int shift = 0; shift < kShifts; ++shift) {
        expected.resize((expected.size() / kShifts + 1) * kShifts + shift);
        starts.push_back(inputs.back().get() + first);
        layout.begins.push_back(int(expected.size()));
        expected.insert(expected.end(), items.begin() + first, items.end());
        layout.ends.push_back(int(expected.size()));
      }
    }
  }
  const auto out = in_out(std::vector<T>(expected.size()));
  const auto sources = input(starts);
  const auto destinations = input(starts_in<T*>(out.get(), layout));
  const auto sizes = input(sizes_of<int>(layout));
  run(DEVICE_CALL(hipcub::DeviceCopy::Batched(temp, temp_bytes, sources.get(), destinations.get(),
                                              sizes.get(), layout.segments(), stream)),
      [&] { EXPECT_TRUE(equal(out.read(), expected)); });
}

TEST(Copy, ArraysAtEveryAlignment) {
  check_every_alignment<uint8_t>();
  check_every_alignment<int>();
}

// Each range is filled with an item of its own, as in run-length decoding.
TEST(Copy, RangesOfIterators) {
  using Constant = hipcub::ConstantInputIterator<Custom>;
  for (const Layout& layout : layouts()) {
    SCOPED_TRACE(layout.segments());
    std::vector<Custom> expected(layout.items);
    const auto out = in_out(expected);
    for (int s = 0; s < layout.segments(); ++s) {
      for (int i = layout.begins[s]; i < layout.ends[s]; ++i) expected[i] = Custom(s);
    }
    const auto sources = input(
        generate<Constant>(layout.segments(), [](size_t s) { return Constant(Custom(int(s))); }));
    const auto destinations = input(starts_in<Custom*>(out.get(), layout));
    const auto sizes = input(sizes_of<int>(layout));
    const auto verify = [&] { EXPECT_TRUE(equal(out.read(), expected)); };
    RUN_ALL_FORMS(verify, hipcub::DeviceCopy::Batched, sources.get(), destinations.get(),
                  CheckedIterator(sizes), layout.segments());
    expect_refused(DEVICE_CALL(hipcub::DeviceCopy::Batched(
        temp, temp_bytes, sources.get(), destinations.get(), CheckedIterator(sizes), -1, stream)));
  }
}

struct Tally {
  int assignments;

  HIPCUB_DEVICE Tally& operator=(int /*item*/) {
    atomicAdd(&assignments, 1);
    return *this;
  }
};

TEST(Copy, AssignsEachItemOnce) {
  const Layout layout{{0, 100, 1000, 5000}, {100, 1000, 5000, 70'000}, 70'000};
  const auto in = input(std::vector<int>(layout.items));
  const auto out = in_out(std::vector<int>(layout.items));
  const auto sources = input(starts_in<const int*>(in.get(), layout));
  const auto destinations = input(starts_in<Tally*>(reinterpret_cast<Tally*>(out.get()), layout));
  const auto sizes = input(sizes_of<int>(layout));
  run(DEVICE_CALL(hipcub::DeviceCopy::Batched(temp, temp_bytes, sources.get(), destinations.get(),
                                              sizes.get(), 4, stream)),
      [&] { EXPECT_TRUE(equal(out.read(), std::vector<int>(layout.items, 1))); });
}

TEST(Memcpy, Sample) {
  const auto in = input<char>({'a', 'b', 'c'});
  const auto out = output<char>(3);
  const auto sources = input<void*>({in.get() + 1, in.get()});
  const auto destinations = input<void*>({out.get(), out.get() + 2});
  const auto sizes = input<size_t>({2, 1});
  void** const d_from = sources.get();
  void** const d_to = destinations.get();
  size_t* const d_sizes = sizes.get();
  run(
      [&](void* d_temp, size_t& temp_bytes, hipStream_t stream) {
        return hipcub::DeviceMemcpy::Batched(d_temp, temp_bytes, d_from, d_to, d_sizes, 2, stream);
      },
      [&] { EXPECT_TRUE(equal(out.read(), {'b', 'c', 'a'})); });
}

}  // namespace
}  // namespace test
