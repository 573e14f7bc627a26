// Comparisons of whole results, which name the first item that differs.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <cstring>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

#include "hipcub_core/types/vendor_types.hpp"
#include "test/support/float16.hpp"

namespace test {

template <class T>
std::string describe(const T& item) {
  return testing::PrintToString(native(item));
}

// CUB 3.4 can print a pair, but that does not compile for one of 16-bit floats.
template <class Key, class Value>
std::string describe(const hipcub::KeyValuePair<Key, Value>& pair) {
  return '(' + describe(pair.key) + ", " + describe(pair.value) + ')';
}

template <class Actual, class Expected, class Agree>
testing::AssertionResult all_agree(const std::vector<Actual>& actual,
                                   const std::vector<Expected>& expected, Agree agree) {
  if (actual.size() != expected.size()) {
    return testing::AssertionFailure() << actual.size() << " items, not " << expected.size();
  }
  for (size_t i = 0; i < actual.size(); ++i) {
    if (agree(actual[i], expected[i])) continue;
    return testing::AssertionFailure() << "item " << i << " of " << actual.size() << " is "
                                       << describe(actual[i]) << ", not " << describe(expected[i]);
  }
  return testing::AssertionSuccess();
}

// Equal values. Any NaN matches any other, and -0 matches +0.
template <class T>
testing::AssertionResult equal(const std::vector<T>& actual, const std::vector<T>& expected) {
  return all_agree(actual, expected, [](const T& a, const T& b) {
    if constexpr (is_floating<T>) {
      if (std::isnan(native(a)) && std::isnan(native(b))) return true;
    }
    return native(a) == native(b);
  });
}

template <class T>
testing::AssertionResult same_bits(const std::vector<T>& actual, const std::vector<T>& expected) {
  return all_agree(actual, expected, [](const T& a, const T& b) {
    return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
  });
}

// The distance from 1 to the next number.
template <class T>
constexpr double epsilon() {
  if constexpr (is_float16<T>) {
    return std::is_same_v<T, __half> ? 0x1p-10 : 0x1p-7;
  } else {
    return std::numeric_limits<T>::epsilon();
  }
}

// For floating sums of up to `terms` positive items, whose order of rounding is left open. The
// vendors add in trees with short serial runs, so the error grows with the logarithm.
template <class T>
testing::AssertionResult close(const std::vector<T>& actual, const std::vector<long double>& exact,
                               size_t terms) {
  const double tolerance = epsilon<T>() * (1 + std::log2(double(terms + 1)));
  return all_agree(actual, exact, [=](const T& a, long double b) {
    return std::fabs(native(a) - b) <= tolerance * std::fabs(b);
  });
}

}  // namespace test
