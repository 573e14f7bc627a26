#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

namespace test {

// The layout of an image in a buffer, in samples.
struct TestImage {
  int channels;
  int width;
  int height;
  int padding = 0;  // After each row but the last.
  int skip = 0;     // Before the first.

  size_t stride() const { return size_t(width) * channels + padding; }
  size_t samples() const { return height == 0 ? skip : skip + stride() * height - padding; }

  template <class T>
  std::vector<T> channel_of(const std::vector<T>& buffer, int channel) const {
    std::vector<T> result;
    for (size_t row = 0; row < size_t(height); ++row) {
      for (size_t pixel = 0; pixel < size_t(width); ++pixel) {
        result.push_back(buffer[skip + row * stride() + pixel * channels + channel]);
      }
    }
    return result;
  }

  testing::Message describe() const {
    return testing::Message() << width << " x " << height << " pixels, padding " << padding
                              << ", skip " << skip;
  }
};

// Empty, tiny, thin and wide, with rows and starts of every alignment.
inline std::vector<TestImage> test_images(int channels) {
  std::vector<TestImage> images;
  const int shapes[][2] = {{1920, 0}, {0, 1080},  {0, 0},     {1, 1},   {15, 1},
                           {1, 15},   {10000, 1}, {1, 10000}, {67, 45}, {4099, 5}};
  for (const auto& [width, height] : shapes) {
    images.push_back({channels, width, height});
    images.push_back({channels, width, height, 1, 1});
    images.push_back({channels, width, height, 3 * channels, channels});
    images.push_back({channels, width, height, 16 - width * channels % 16, 2 * channels});
  }
  return images;
}

}  // namespace test
