// Random numbers that are the same with every standard library, so that a seed replays anywhere.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

namespace fuzz {

class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  uint64_t bits() { return engine_(); }
  int between(int low, int high) { return low + int(bits() % (high - low + 1)); }
  bool one_in(int n) { return bits() % n == 0; }
  int pick(std::initializer_list<int> choices) { return choices.begin()[bits() % choices.size()]; }

  // Up to `limit`, with each order of magnitude about as likely as any other.
  int size(int limit) { return between(0, limit >> between(0, 31 - __builtin_clz(limit | 1))); }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = int(items.size()) - 1; i > 0; --i) std::swap(items[i], items[between(0, i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace fuzz
