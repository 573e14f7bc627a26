// For tests of how the waves of a block get on with each other.
#pragma once

#include "support.hpp"

inline constexpr int kThreads = 256;

template <class... Parameters, class... Arguments>
void run(void (*kernel)(Parameters...), unsigned blocks, Arguments... arguments) {
  kernel<<<blocks, kThreads>>>(arguments...);
  ASSERT_HIP(hipDeviceSynchronize());
}

class Waves : public testing::Test {
 protected:
  void expect_all(int value) const { EXPECT_EQ(array_.read(), std::vector<int>(kThreads, value)); }

  const DeviceArray<int> array_{std::vector<int>(kThreads)};
  int* const data_ = array_.data();
};
