// Layouts of segments for the segmented calls.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "test/support/data.hpp"

namespace test {

struct Layout {
  std::vector<int> begins;
  std::vector<int> ends;
  int items = 0;

  int segments() const { return int(begins.size()); }

  template <class T>
  std::vector<T> slice(const std::vector<T>& all, int segment) const {
    return {all.begin() + begins[segment], all.begin() + std::max(begins[segment], ends[segment])};
  }
};

// Segments of 0 to `longest` items in no order, with gaps. Some end before they begin.
inline Layout random_layout(int segments, int longest) {
  Layout layout;
  for (int i = 0; i < segments; ++i) {
    const int begin = layout.items + int(random_between(0, 1) * random_between(0, 3));
    layout.items = begin + int(random_between(0, longest));
    layout.begins.push_back(begin);
    layout.ends.push_back(i % 7 == 6 ? int(random_between(-5, begin)) : layout.items);
    const auto other = random_between(0, i);
    std::swap(layout.begins[i], layout.begins[other]);
    std::swap(layout.ends[i], layout.ends[other]);
  }
  return layout;
}

// No segments; many short ones, more than CUB's own segmented sort takes without waiting; some of
// a few waves; and some of several tiles.
inline std::vector<Layout> typical_layouts() {
  return {random_layout(0, 0), random_layout(3, 0), random_layout(501, 4), random_layout(20, 700),
          random_layout(4, 20'000)};
}

}  // namespace test
