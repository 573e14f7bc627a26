// What the suites with more than 2^32 items share.
#pragma once

#include <cstdint>

#include "hipcub/hipcub.hpp"
#include "test/support/histogram_check.hpp"

namespace test {

inline constexpr int64_t k32 = int64_t{1} << 32;
inline constexpr int64_t kItems = k32 + 12345;

using Indices = hipcub::CountingInputIterator<int64_t>;

class LargeCounts : public testing::Test {
 protected:
  void SetUp() override {
    if (is_emulated()) GTEST_SKIP() << "2^32 items would take minutes on the emulator";
  }
};

struct IsBetween {
  int64_t first;
  int64_t last;

  HIPCUB_HOST_DEVICE bool operator()(int64_t item) const { return item >= first && item < last; }
};

inline constexpr IsBetween kFromFive{5, INT64_MAX};

}  // namespace test
