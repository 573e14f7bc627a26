// Input for tests: random items of any type, and the sizes worth trying.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <vector>

#include "test/support/float16.hpp"
#include "test/support/generator.hpp"

namespace test {

// The standard's distributions differ between libraries, so a seed would not replay everywhere.
inline int64_t random_between(int64_t low, int64_t high) {
  return int64_t(uint64_t(low) + generator()() % (uint64_t(high) - uint64_t(low) + 1));
}

inline double random_real(double low, double high) {
  return low + (high - low) * std::ldexp(double(generator()() >> 11), -53);
}

template <class T, class Make>
std::vector<T> generate(size_t count, Make make) {
  std::vector<T> items;
  items.reserve(count);
  for (size_t i = 0; i < count; ++i) items.push_back(make(i));
  return items;
}

// Whole numbers of [low, high], as any type that can be made from one.
template <class T>
std::vector<T> random_integers(size_t count, int64_t low, int64_t high) {
  return generate<T>(count, [=](size_t) { return convert<T>(random_between(low, high)); });
}

template <class T>
std::vector<T> random_reals(size_t count, double low, double high) {
  return generate<T>(count, [=](size_t) { return convert<T>(random_real(low, high)); });
}

// Any bit pattern: for floating types that includes NaNs, infinities and subnormal numbers.
template <class T>
std::vector<T> random_bits(size_t count) {
  return generate<T>(count, [](size_t) {
    uint64_t words[sizeof(T) / 8 + 1];
    for (uint64_t& word : words) word = generator()();
    T item;
    std::memcpy(static_cast<void*>(&item), words, sizeof item);
    return item;
  });
}

// Runs of equal items, with lengths of 1 to `longest`. Neighbouring runs differ.
template <class T>
std::vector<T> random_runs(size_t count, int64_t longest) {
  int64_t left = 0;
  int run = 0;
  return generate<T>(count, [&](size_t) {
    if (left-- == 0) {
      left = random_between(0, longest - 1);
      ++run;
    }
    return convert<T>(run % 100);
  });
}

// Replaces about one item in `rarity` by one of `specials`.
template <class T>
void sprinkle(std::vector<T>& items, const std::vector<T>& specials, int rarity) {
  for (T& item : items) {
    if (generator()() % rarity == 0) item = specials[generator()() % specials.size()];
  }
}

template <class T>
std::vector<T> values(std::initializer_list<double> numbers) {
  return generate<T>(numbers.size(), [&](size_t i) { return convert<T>(numbers.begin()[i]); });
}

// No items, part of a wave, part of a tile, a few tiles and many.
inline std::vector<int> typical_sizes() {
  return {
      0, 1, 2, 63, 65, 1000, int(random_between(4097, 12000)), int(random_between(70000, 150000))};
}

// Both vendors' tiles are multiples of 128 items, which depend on the type, the GPU and the
// version. So this has every such multiple that is a likely tile, and its neighbours.
inline std::vector<int> tile_edge_sizes() {
  std::vector<int> sizes = {31, 32, 33, 63, 64, 65};
  for (int edge = 128; edge <= 10240; edge += 128) {
    sizes.insert(sizes.end(), {edge - 1, edge, edge + 1});
  }
  return sizes;
}

}  // namespace test
