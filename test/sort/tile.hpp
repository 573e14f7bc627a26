// What the suites of sorts inside kernels share.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "hipcub/tuple.hpp"
#include "test/support/kernel.hpp"

namespace test {

// A block's shape, and the number of items that each of its threads holds.
template <int Items, int X, int Y = 1, int Z = 1>
struct Tile {
  static constexpr int kItems = Items;
  static constexpr int kX = X;
  static constexpr int kY = Y;
  static constexpr int kZ = Z;
  static constexpr int kThreads = X * Y * Z;
  static constexpr int kSize = kThreads * Items;

  static dim3 block() { return {X, Y, Z}; }
};

template <class T, int Items>
HIPCUB_DEVICE void load_blocked(const T* tile, T (&items)[Items]) {
  for (int i = 0; i < Items; ++i) items[i] = tile[flat_thread() * Items + i];
}

template <class T, int Items>
HIPCUB_DEVICE void store_blocked(T* tile, const T (&items)[Items]) {
  for (int i = 0; i < Items; ++i) tile[flat_thread() * Items + i] = items[i];
}

// As values, these show where each key came from.
template <class T>
std::vector<T> indices(int count) {
  return generate<T>(count, [](size_t i) { return T(int(i)); });
}

// The radix order of an 8-bit float with these bits.
inline unsigned float8_radix_bits(uint8_t bits) {
  return bits > 0x80 ? 0xffU - bits : bits | 0x80U;
}

// An item that cannot be declared without a value.
struct NeedsValue {
  int number;

  HIPCUB_HOST_DEVICE explicit NeedsValue(int value) : number(value) {}
};

// An item that only a kernel can construct.
struct DeviceOnly {
  int number;

  HIPCUB_DEVICE DeviceOnly() : number(-1) {}
  HIPCUB_DEVICE explicit DeviceOnly(int value) : number(value) {}
};

// Gives `sort` two keys and two values a thread, as items of these types.
template <class Key, class Value, class Sort>
HIPCUB_DEVICE void sort_as_items(int* all_keys, int* all_values, Sort sort) {
  int* const own_keys = all_keys + 2 * flat_thread();
  int* const own_values = all_values + 2 * flat_thread();
  Key keys[2] = {Key(own_keys[0]), Key(own_keys[1])};
  Value values[2] = {Value(own_values[0]), Value(own_values[1])};
  sort(keys, values);
  for (int i = 0; i < 2; ++i) {
    own_keys[i] = keys[i].number;
    own_values[i] = values[i].number;
  }
}

// The kernel sorts two pairs a thread stably.
inline void check_sort_of_items(void (*kernel)(int*, int*), int threads) {
  const auto keys = random_integers<int>(2 * threads, 0, 99);
  const auto d_keys = in_out(keys);
  const auto d_values = in_out(indices<int>(2 * threads));
  run_kernel(kernel, 1, threads, d_keys.get(), d_values.get());
  const auto order = reference::radix_order(reference::converted<__uint128_t>(keys), false, 0, 32);
  EXPECT_TRUE(equal(d_keys.read(), reference::gather(keys, order)));
  EXPECT_TRUE(equal(d_values.read(), reference::converted<int>(order)));
}

// A key of two fields, and a payload that the decomposer leaves out. It has no padding.
template <class Major>
struct TwoFields {
  Major major;
  uint16_t payload;
  int16_t minor;

  friend std::ostream& operator<<(std::ostream& out, const TwoFields& key) {
    return out << '(' << key.major << ", " << key.minor << ", " << key.payload << ')';
  }
};

struct MajorThenMinor {
  template <class Major>
  HIPCUB_HOST_DEVICE hipcub::tuple<Major&, int16_t&> operator()(TwoFields<Major>& key) const {
    return hipcub::tuple<Major&, int16_t&>(key.major, key.minor);
  }
};

}  // namespace test
