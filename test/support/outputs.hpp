// Checks of outputs that a call may fill only in part.
#pragma once

#include <vector>

#include "test/support/compare.hpp"
#include "test/support/harness.hpp"

namespace test {

// The buffer starts with `expected`, and the rest of it was not written.
template <class T>
testing::AssertionResult holds(const Buffer<T>& buffer, const std::vector<T>& expected) {
  std::vector<T> items = buffer.read();
  items.resize(expected.size());
  if (!buffer.is_untouched_from(expected.size() * sizeof(T))) {
    return testing::AssertionFailure() << "written beyond its " << expected.size() << " items";
  }
  return equal(items, expected);
}

}  // namespace test
