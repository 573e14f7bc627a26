// Seeded data for the client programs.
#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include "test/support/cuda_source.cuh"

namespace test {

template <class T>
std::vector<T> random_items(size_t count, int lowest, int highest, unsigned seed = 1) {
  std::mt19937 engine(seed);
  std::vector<T> items(count);
  for (T& item : items) item = T(lowest + int(engine() % unsigned(highest - lowest + 1)));
  return items;
}

inline std::vector<int> sequence(size_t count) {
  std::vector<int> items(count);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

// The indices of the keys, with each row in the stable order of `less`.
template <class Key, class Less = std::less<>>
std::vector<int> sorted_order(const std::vector<Key>& keys, size_t row_length, Less less = {}) {
  std::vector<int> order = sequence(keys.size());
  for (auto row = order.begin(); row != order.end(); row += row_length) {
    std::stable_sort(row, row + row_length, [&](int a, int b) { return less(keys[a], keys[b]); });
  }
  return order;
}

}  // namespace test
