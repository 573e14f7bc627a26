// Ways to cut the items into segments, for the segmented calls.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "benchmark/support/data.hpp"

namespace bench {

struct SegmentLayout {
  // Two layouts of the same name count as the same.
  std::string name;
  // The length of a segment, from the number of items and random bits.
  std::function<int64_t(int items, uint32_t bits)> length;
};

inline SegmentLayout segments_of(int length) {
  return {"length " + std::to_string(length), [=](int, uint32_t) { return length; }};
}

inline std::vector<SegmentLayout> standard_layouts() {
  return {segments_of(4),
          segments_of(32),
          segments_of(256),
          {"length 0 to 512", [](int, uint32_t bits) { return bits % 513; }},
          segments_of(4096),
          segments_of(65536),
          {"four segments", [](int items, uint32_t) { return items / 4; }},
          // P(length > x) = 8 / x, up to a sixteenth of the items.
          {"power law", [](int items, uint32_t bits) {
             return std::min<int64_t>((int64_t{8} << 32) / (bits + int64_t{1}), items / 16);
           }}};
}

// Segments that lie end to end.
class Offsets {
 public:
  Offsets(const SegmentLayout& layout, int items) : offsets_(cut_once(layout, items)) {}

  int segments() const { return int(offsets_.size()) - 1; }
  const int* begins() const { return offsets_.get(); }
  const int* ends() const { return offsets_.get() + 1; }
  size_t bytes() const { return offsets_.bytes(); }

 private:
  // Cutting short segments takes the host far longer than a case takes the device.
  static DeviceArray<int> cut_once(const SegmentLayout& layout, int items) {
    static std::map<std::pair<std::string, int>, DeviceArray<int>> known;
    const std::pair key(layout.name, items);
    if (known.count(key) == 0) known.emplace(key, DeviceArray<int>(cut(layout, items)));
    return known.at(key);
  }

  static std::vector<int> cut(const SegmentLayout& layout, int items) {
    std::vector<int> offsets{0};
    while (offsets.back() < items) {
      const int64_t length = layout.length(items, uint32_t(random_bits(offsets.size())));
      offsets.push_back(int(std::min<int64_t>(offsets.back() + length, items)));
    }
    return offsets;
  }

  DeviceArray<int> offsets_;
};

}  // namespace bench
