// The algorithms on the host, written for plainness and without the library's help.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <numeric>
#include <utility>
#include <vector>

#include "test/support/float16.hpp"

namespace test::reference {

template <class Accumulator, class T, class Op>
Accumulator reduce(const std::vector<T>& items, Op op, Accumulator result) {
  for (const T& item : items) result = op(result, convert<Accumulator>(item));
  return result;
}

// The index of the first item that is not NaN and that no other comes `before`, or else 0.
template <class T, class Before>
size_t first_extreme(const std::vector<T>& items, Before before) {
  const auto is_nan = [](const T& item) { return !(native(item) == native(item)); };
  size_t best = 0;
  for (size_t i = 1; i < items.size(); ++i) {
    if (is_nan(items[i])) continue;
    if (is_nan(items[best]) || before(native(items[i]), native(items[best]))) best = i;
  }
  return best;
}

template <class T, class Op>
std::vector<T> inclusive_scan(std::vector<T> items, Op op) {
  for (size_t i = 1; i < items.size(); ++i) items[i] = op(items[i - 1], items[i]);
  return items;
}

template <class T, class Op>
std::vector<T> exclusive_scan(std::vector<T> items, Op op, T prefix) {
  for (T& item : items) item = std::exchange(prefix, op(prefix, item));
  return items;
}

// The items at whose index `keep` holds.
template <class T, class Keep>
std::vector<T> kept(const std::vector<T>& items, Keep keep) {
  std::vector<T> result;
  for (size_t i = 0; i < items.size(); ++i) {
    if (keep(i)) result.push_back(items[i]);
  }
  return result;
}

template <class To, class From>
std::vector<To> converted(const std::vector<From>& items) {
  std::vector<To> result;
  result.reserve(items.size());
  for (const From& item : items) result.push_back(convert<To>(item));
  return result;
}

// Calls visit(last key, values) for each run of equal keys.
template <class Key, class T, class Equal, class Visit>
void for_each_run(const std::vector<Key>& keys, const std::vector<T>& items, Equal equal,
                  Visit visit) {
  for (size_t begin = 0, end = 1; begin < keys.size(); begin = end++) {
    while (end < keys.size() && equal(keys[end - 1], keys[end])) ++end;
    visit(keys[end - 1], std::vector<T>(items.begin() + begin, items.begin() + end));
  }
}

// Joins scan(values) of each run.
template <class Key, class T, class Equal, class Scan>
std::vector<T> scan_by_key(const std::vector<Key>& keys, const std::vector<T>& items, Equal equal,
                           Scan scan) {
  std::vector<T> result;
  for_each_run(keys, items, equal, [&](const Key& /*key*/, const std::vector<T>& run) {
    const std::vector<T> scanned = scan(run);
    result.insert(result.end(), scanned.begin(), scanned.end());
  });
  return result;
}

// `step` leads to the neighbour: -1 or 1.
template <class Output, class T, class Op>
std::vector<Output> adjacent_difference(const std::vector<T>& items, int step, Op op) {
  std::vector<Output> result = converted<Output>(items);
  for (size_t i = 0; i < items.size(); ++i) {
    if (i + step < items.size()) result[i] = convert<Output>(op(items[i], items[i + step]));
  }
  return result;
}

// The bits by which a radix sort orders a number.
template <class T>
__uint128_t radix_bits(T number) {
  const __uint128_t sign = __uint128_t{1} << (8 * sizeof(T) - 1);
  __uint128_t bits = 0;
  std::memcpy(&bits, static_cast<const void*>(&number), sizeof(T));
  if constexpr (is_floating<T>) {
    if (native(number) == 0) return sign;
    return (bits & sign) != 0 ? bits ^ (sign | (sign - 1)) : bits ^ sign;
  } else {
    return T(-1) < T(1) && T(-1) != T(0) ? bits ^ sign : bits;
  }
}

// The indices of the keys in their sorted order, given each key's radix bits.
inline std::vector<unsigned> radix_order(std::vector<__uint128_t> keys, bool descending,
                                         int begin_bit, int end_bit) {
  for (__uint128_t& key : keys) {
    key = begin_bit == end_bit ? 0 : key << (128 - end_bit) >> (128 - end_bit + begin_bit);
  }
  std::vector<unsigned> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](unsigned a, unsigned b) {
    if (keys[a] == keys[b]) return a < b;
    return descending ? keys[a] > keys[b] : keys[a] < keys[b];
  });
  return order;
}

template <class T>
std::vector<T> gather(const std::vector<T>& items, const std::vector<unsigned>& order) {
  std::vector<T> result;
  result.reserve(order.size());
  for (const unsigned index : order) result.push_back(items[index]);
  return result;
}

}  // namespace test::reference
