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
