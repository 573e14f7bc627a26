// Lets one kernel run many overloads: each thread appends its results, and the host goes through
// them in the same order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "test/support/kernel.hpp"

namespace test {

inline constexpr int kMaxResults = 160;

template <class T>
class ResultWriter {
 public:
  HIPCUB_DEVICE explicit ResultWriter(T* results) : next_(results + flat_thread() * kMaxResults) {}

  template <class... Rest>
  HIPCUB_DEVICE void operator()(const T& result, const Rest&... rest) {
    *next_++ = result;
    (operator()(rest), ...);
  }

  template <int N, class... Rest>
  HIPCUB_DEVICE void operator()(const T (&results)[N], const Rest&... rest) {
    for (const T& result : results) *next_++ = result;
    (operator()(rest), ...);
  }

 private:
  T* next_;
};

// Reads the results of the threads [first, first + threads).
template <class T>
class ResultReader {
 public:
  ResultReader(const std::vector<T>& results, int first, int threads)
      : results_(results), first_(first), threads_(threads) {}

  // Each thread has the same number of the `expected` items. Those left empty are undefined.
  void expect(const char* what, const std::vector<std::optional<T>>& expected) {
    const int each = expected.size() / threads_;
    for (int i = 0; i < int(expected.size()); ++i) {
      const std::optional<T>& wanted = expected[i];
      const T& actual = results_[(first_ + i / each) * kMaxResults + position_ + i % each];
      if (!wanted || actual == *wanted) continue;
      ADD_FAILURE() << what << ": item " << i << " from thread " << first_ << " on is "
                    << describe(actual) << ", not " << describe(*wanted);
      break;
    }
    position_ += each;
  }

  void expect(const char* what, const std::vector<T>& expected) {
    expect(what, std::vector<std::optional<T>>(expected.begin(), expected.end()));
  }

  void expect_after_first(const char* what, const std::vector<T>& expected) {
    std::vector<std::optional<T>> defined(expected.begin(), expected.end());
    defined[0].reset();
    expect(what, defined);
  }

  void expect_in_first(const char* what, const T& expected) {
    std::vector<std::optional<T>> defined(threads_);
    defined[0] = expected;
    expect(what, defined);
  }

  void expect_in_all(const char* what, const T& expected) {
    expect(what, std::vector<T>(threads_, expected));
  }

 private:
  const std::vector<T>& results_;
  int first_;
  int threads_;
  int position_ = 0;
};

template <class T, class Op>
T fold(const std::vector<T>& items, Op op, size_t begin, size_t end) {
  return reference::inclusive_scan(std::vector<T>(items.begin() + begin, items.begin() + end), op)
      .back();
}

template <class T, class Op>
std::vector<T> inclusive_scan_from(const T& init, std::vector<T> items, Op op) {
  items[0] = op(init, items[0]);
  return reference::inclusive_scan(items, op);
}

// The exclusive scan without an initial value. Its first item means nothing.
template <class T, class Op>
std::vector<T> shifted_scan(const std::vector<T>& items, Op op) {
  std::vector<T> result = reference::inclusive_scan(items, op);
  std::rotate(result.begin(), result.end() - 1, result.end());
  return result;
}

// A word for CheckedCompose. Its factor is 1 modulo 256, and so is any product of such factors.
HIPCUB_HOST_DEVICE constexpr uint32_t marked(uint32_t word) {
  return (word & ~0xff0000U) | 0x10000;
}

// Compose, which reports an operand that was not made of marked words.
struct CheckedCompose {
  int* filler;

  HIPCUB_HOST_DEVICE uint32_t operator()(uint32_t first, uint32_t second) const {
    if (first != marked(first) || second != marked(second)) *filler = 1;
    return Compose{}(first, second);
  }
};

// Hands out a CheckedCompose. If that is given filler it changes an input, which fails the test.
class FillerAlarm {
 public:
  CheckedCompose op() const { return {must_not_see_filler_.get()}; }

 private:
  Buffer<int> must_not_see_filler_ = input<int>({0});
};

template <class T>
std::vector<T> random_operands(int count) {
  auto items = random_integers<T>(count, 0, std::is_integral_v<T> ? INT32_MAX : 9);
  if constexpr (std::is_same_v<T, uint32_t>)
    std::transform(items.begin(), items.end(), items.begin(), marked);
  return items;
}

}  // namespace test
