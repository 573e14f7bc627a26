// DeviceAdjacentDifference beside the vendor's, and DeviceReplace beside Thrust's functions.

#include <cmath>
#include <cstdint>
#include <string>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/elementwise.hpp"
#include "hipcub/device/device_adjacent_difference.hpp"
#ifndef BENCH_AMD_HIPCUB
#include "hipcub/device/device_replace.hpp"
#endif

namespace bench {
namespace {

// How many items the input and the output start after an aligned address.
struct Skips {
  int in = 0;
  int out = 0;
};
constexpr Skips kMisaligned{3, 9};

void add(const std::string& name, const Case& body) {
  add_case(name, body, {kLarge, kMedium, kSmall});
}

struct Minus {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(T item, T neighbour) const {
    return item - neighbour;
  }
};

template <class T>
void left_copy(const std::string& name, Skips skips = {}) {
  add("adjacent difference/left copy/" + name, [=](int n, const Compare& compare) {
    const auto in = generate<T>(n + skips.in);
    const Outputs<T> out(n + skips.out);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceAdjacentDifference::SubtractLeftCopy(
                 temp, bytes, in.get() + skips.in, side(out) + skips.out, n, Minus{})),
             agree(out)});
  });
}

template <class T>
void right_in_place(const std::string& name, int skip = 0) {
  add("adjacent difference/right in place/" + name, [=](int n, const Compare& compare) {
    const auto in = generate<T>(n + skip);
    const Outputs<T> data(in.size());
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceAdjacentDifference::SubtractRight(temp, bytes, side(data) + skip, n,
                                                                Minus{})),
             agree(data), restore(data, in)});
  });
}

// AMD's hipCUB has no DeviceReplace.
#ifndef BENCH_AMD_HIPCUB

// One item in `rarity` is a zero, which is what the cases replace.
struct Zeros {
  int rarity;
  HIPCUB_HOST_DEVICE int operator()(uint64_t index) const {
    return random_bits(index) % rarity == 0 ? 0 : 1 + int(index % 100);
  }
};

// Its limit is no constant, as in most uses, so the comparison cannot be folded into a mask.
struct IsBelow {
  uint8_t limit;
  HIPCUB_HOST_DEVICE bool operator()(uint8_t item) const { return item < limit; }
};
constexpr IsBelow kIsZero{1};

// Memory is written in sectors of 32 bytes at least. These are the bytes of those with a zero.
template <class T>
size_t changed_bytes(const DeviceArray<T>& items, int rarity) {
  return size_t(double(items.bytes()) * (1 - std::pow(1 - 1.0 / rarity, 32.0 / sizeof(T))));
}

std::string one_in(int rarity) { return "/1 in " + std::to_string(rarity); }

template <class T>
void replace(const std::string& name, int rarity, int skip = 0) {
  add("replace/in place/" + name + one_in(rarity), [=](int n, const Compare& compare) {
    const auto in = generate<T>(n + skip, Zeros{rarity});
    const Outputs<T> data(in.size());
    compare({in.bytes() + changed_bytes(in, rarity),
             BENCH_BOTH(DeviceReplace::Replace(temp, bytes, side(data) + skip, n, T{0}, T{111})),
             agree(data), restore(data, in)});
  });
}

// A sector that is written in part has to be read first.
template <class T>
void replace_by_stencil(const std::string& name, int rarity) {
  add("replace/in place by stencil/" + name + one_in(rarity), [=](int n, const Compare& compare) {
    const auto stencil = generate<T>(n, Zeros{rarity});
    const Outputs<T> data(n);
    compare({stencil.bytes() + 2 * changed_bytes(stencil, rarity),
             BENCH_BOTH(DeviceReplace::ReplaceIf(temp, bytes, side(data), stencil.get(), n, kIsZero,
                                                 T{111})),
             agree(data)});
  });
}

template <class T>
void replace_copy(const std::string& name, Skips skips = {}) {
  add("replace/copy/" + name, [=](int n, const Compare& compare) {
    const auto in = generate<T>(n + skips.in, Zeros{4});
    const Outputs<T> out(n + skips.out);
    compare({2 * in.bytes(),
             BENCH_BOTH(DeviceReplace::ReplaceCopy(temp, bytes, in.get() + skips.in,
                                                   side(out) + skips.out, n, T{0}, T{111})),
             agree(out)});
  });
}

template <class T>
void replace_copy_by_stencil(const std::string& name, Skips skips = {}) {
  add("replace/copy by stencil/" + name, [=](int n, const Compare& compare) {
    const auto in = generate<T>(n + skips.in);
    const auto stencil = generate<T>(n, Zeros{4});
    const Outputs<T> out(n + skips.out);
    compare(
        {3 * in.bytes(),
         BENCH_BOTH(DeviceReplace::ReplaceCopyIf(temp, bytes, in.get() + skips.in, stencil.get(),
                                                 side(out) + skips.out, n, kIsZero, T{111})),
         agree(out)});
  });
}

const Cases replace_cases([] {
  for (const int rarity : {4, 256, 1'000'000}) {
    replace<uint8_t>("u8", rarity);
    replace_by_stencil<uint8_t>("u8", rarity);
  }
  replace<uint8_t>("u8 misaligned", 4, kMisaligned.in);
  for (const int rarity : {4, 256}) {
    replace<int16_t>("i16", rarity);
    replace<int>("i32", rarity);
  }
  replace_copy<uint8_t>("u8");
  replace_copy<uint8_t>("u8 misaligned", kMisaligned);
  replace_copy<int16_t>("i16");
  replace_copy<int>("i32");
  replace_copy_by_stencil<uint8_t>("u8");
  replace_copy_by_stencil<uint8_t>("u8 misaligned", kMisaligned);
});
#endif

const Cases difference_cases([] {
  left_copy<uint8_t>("u8");
  left_copy<uint8_t>("u8 misaligned", kMisaligned);
  left_copy<uint16_t>("u16");
  left_copy<uint16_t>("u16 misaligned", kMisaligned);
  right_in_place<uint8_t>("u8");
  right_in_place<uint8_t>("u8 misaligned", kMisaligned.in);
  right_in_place<uint16_t>("u16");
  left_copy<uint32_t>("u32");
});

}  // namespace
}  // namespace bench
