// Several channels and row pitch, and the ways to spell their arguments.

#include "test/support/every_route.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <deque>
#include <vector>

#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "test/support/histogram_check.hpp"
#include "test/support/test_image.hpp"

#ifdef HIPCUB_CUB_API
#include <cuda/std/array>
#endif

namespace test {
namespace {

using hipcub::DeviceHistogram;

// The output of each active channel.
template <int Active>
struct Histograms {
  std::deque<Buffer<unsigned>> buffers;
  std::array<unsigned*, Active> counts{};
  std::array<int, Active> num_levels{};

  explicit Histograms(const std::array<int, Active>& bins) {
    for (int i = 0; i < Active; ++i) {
      counts[i] =
          buffers.emplace_back(nullptr, bins[i] * sizeof(unsigned), RawBuffer::Access::kWritable)
              .get();
      num_levels[i] = bins[i] + 1;
    }
  }

  void expect(int channel, const std::vector<unsigned>& expected) const {
    EXPECT_TRUE(equal(buffers[channel].read(), expected)) << "in channel " << channel;
  }
};

template <int Channels, class Sample, class Level, size_t Active>
void check_even_image(const TestImage& image, const std::array<int, Active>& bins,
                      const std::array<Level, Active>& lower,
                      const std::array<Level, Active>& upper) {
  SCOPED_TRACE(image.describe());
  const auto samples = random_reals<Sample>(image.samples(), 0, 256);
  const auto in = input(samples);
  const Histograms<Active> out(bins);
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<Channels, Active>(
          temp, temp_bytes, in.get() + image.skip, out.counts, out.num_levels, lower, upper,
          image.width, image.height, image.stride() * sizeof(Sample), stream)),
      [&] {
        for (size_t i = 0; i < Active; ++i) {
          out.expect(i, reference::histogram_even<unsigned>(image.channel_of(samples, i), bins[i],
                                                            lower[i], upper[i]));
        }
      });
}

// On AMD, bins of a whole width go to rocPRIM and the others to our kernel.
TEST(HistogramChannels, OneChannelOfBytes) {
  for (const TestImage& image : test_images(1)) {
    check_even_image<1, uint8_t, int, 1>(image, {256}, {0}, {256});
    check_even_image<1, uint8_t, int, 1>(image, {37}, {3}, {250});
  }
}

TEST(HistogramChannels, ThreeChannelsOfBytes) {
  for (const TestImage& image : test_images(3)) {
    check_even_image<3, uint8_t, int, 3>(image, {256, 10, 1}, {0, 20, -5}, {256, 220, 99});
    check_even_image<3, uint8_t, int, 3>(image, {256, 7, 999}, {0, 20, -5}, {256, 220, 99});
  }
}

TEST(HistogramChannels, ThreeOfFourChannelsOfBytes) {
  for (const TestImage& image : test_images(4)) {
    check_even_image<4, uint8_t, int, 3>(image, {256, 10, 1}, {0, 20, -5}, {256, 220, 99});
    check_even_image<4, uint8_t, int, 3>(image, {256, 7, 999}, {0, 20, -5}, {256, 220, 99});
  }
}

TEST(HistogramChannels, FullHd) {
  check_even_image<4, uint8_t, int, 3>({4, 1920, 1080, 256}, {256, 7, 99}, {0, 0, 0},
                                       {256, 256, 256});
}

TEST(HistogramChannels, ThreeChannelsOfUint16) {
  for (const TestImage& image : test_images(3)) {
    check_even_image<3, uint16_t, int, 3>(image, {100, 7, 5000}, {0, 20, -5}, {256, 220, 300});
  }
}

TEST(HistogramChannels, FourChannelsOfFloats) {
  for (const TestImage& image : test_images(4)) {
    check_even_image<4, float, float, 4>(image, {100, 1, 33, 3000}, {0, 1, 2, 3},
                                         {256, 9, 99, 200});
  }
  const TestImage image{4, 300, 70, 4};
  check_even_image<4, float, float, 4>(image, {256, 1, 8, 2}, {0, 0, 0, 0}, {256, 8, 64, 128});
  check_even_image<4, float, float, 4>(image, {100, 90'000, 5, 1}, {0, 1, 2, 3}, {256, 99, 9, 200});
}

// Only the overflowing channel may leave the floating formula.
TEST(HistogramChannels, OneChannelOverflows) {
  const auto in = input<float>({-1e-30F, 0.99999994F, 0.49999997F, 0, 1e-30F, -1, -1, 0});
  const Histograms<4> out({2, 2, 4, 1});
  const float lower[] = {-3e38F, -1, -1, 0};
  const float upper[] = {3e38F, 1, 1, 1};
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<4, 4>(
          temp, temp_bytes, in.get(), out.counts, out.num_levels, lower, upper, 2, stream)),
      [&] {
        out.expect(0, {1, 1});
        out.expect(1, {1, 1});
        out.expect(2, {1, 0, 0, 1});  // 1.49999997 rounds to 1.5, the edge of the last bin.
        out.expect(3, {2});
      });
}

// Here a thread loads one pixel at a time, and the rows end within a cache line.
TEST(HistogramChannels, OverflowingChannelsOfWideRows) {
  const TestImage image{4, 1100, 40, 4};
  const auto in = input(std::vector<float>(image.samples(), 1));
  const Histograms<4> out({2, 2, 2, 2});
  const float lower[] = {-3e38F, 0, 0, 2};
  const float upper[] = {3e38F, 4, 2, 3};
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<4, 4>(
          temp, temp_bytes, in.get(), out.counts, out.num_levels, lower, upper, image.width,
          image.height, image.stride() * sizeof(float), stream)),
      [&] {
        out.expect(0, {0, 44'000});
        out.expect(1, {44'000, 0});
        out.expect(2, {0, 44'000});
        out.expect(3, {0, 0});
      });
}

template <int Channels, class Sample, size_t Active>
void check_range_image(const TestImage& image, const std::array<int, Active>& bins) {
  SCOPED_TRACE(image.describe());
  const auto samples = random_reals<Sample>(image.samples(), 0, 256);
  const auto in = input(samples);
  const Histograms<Active> out(bins);
  std::deque<Buffer<float>> edges;
  std::array<const float*, Active> levels{};
  for (size_t i = 0; i < Active; ++i) {
    auto host = random_reals<float>(bins[i] + 1, -10, 240);
    std::sort(host.begin(), host.end());
    levels[i] =
        edges.emplace_back(host.data(), host.size() * sizeof(float), RawBuffer::Access::kReadOnly)
            .get();
  }
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramRange<Channels, Active>(
          temp, temp_bytes, in.get() + image.skip, out.counts, out.num_levels, levels, image.width,
          image.height, image.stride() * sizeof(Sample), stream)),
      [&] {
        for (size_t i = 0; i < Active; ++i) {
          out.expect(i, reference::histogram_range<unsigned>(image.channel_of(samples, i),
                                                             edges[i].read()));
        }
      });
}

TEST(HistogramChannels, RangeOfThreeOfFourChannelsOfBytes) {
  for (const TestImage& image : test_images(4)) {
    check_range_image<4, uint8_t, 3>(image, {5, 100, image.padding == 1 ? 3000 : 1});
  }
}

TEST(HistogramChannels, RangeOfTwoChannelsOfFloats) {
  for (const TestImage& image : test_images(2)) {
    check_range_image<2, float, 2>(image, {5, image.padding == 0 ? 300 : 3000});
  }
  check_range_image<2, float, 2>({2, 300, 70, 4}, {70'000, 9});
}

// Every spelling of the flat calls on the same two pixels.
template <class Counts, class NumLevels, class Bounds, class Levels>
void check_spelling(const Histograms<2>& out, const Counts& counts, const NumLevels& num_levels,
                    const Bounds& lower, const Bounds& upper, const Levels& levels) {
  const auto in = input<float>({0.5, 2.5, 1.5, 2.5});
  const auto verify = [&] {
    out.expect(0, {1, 1});
    out.expect(1, {0, 0, 2});
  };
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<2, 2>(
          temp, temp_bytes, in.get(), counts, num_levels, lower, upper, 2, stream, true)),
      verify);
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramRange<2, 2>(temp, temp_bytes, in.get(), counts,
                                                             num_levels, levels, 2, stream, true)),
      verify);
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramRange<2, 2>(temp, temp_bytes, in.get(), counts,
                                                             {3, 4}, levels, 2, stream)),
      verify);
}

TEST(HistogramChannels, ArgumentsMayBeArraysOrPointers) {
  const Histograms<2> out({2, 3});
  const auto edges = input<float>({0, 1, 2, 3});
  unsigned* counts[] = {out.counts[0], out.counts[1]};
  int num_levels[] = {3, 4};
  float lower[] = {0, 0};
  float upper[] = {2, 3};
  float* levels[] = {edges.get(), edges.get()};
  check_spelling(out, counts, num_levels, lower, upper, levels);
  check_spelling(out, +counts, +num_levels, +lower, +upper, +levels);
  check_spelling(out, out.counts, out.num_levels, std::array{0.0F, 0.0F}, std::array{2.0F, 3.0F},
                 std::array{levels[0], levels[1]});
#ifdef HIPCUB_CUB_API
  using cuda::std::array;
  check_spelling(out, array{counts[0], counts[1]}, array{3, 4}, array{0.0F, 0.0F},
                 array{2.0F, 3.0F}, array{levels[0], levels[1]});
#endif
}

TEST(HistogramChannels, PitchIsInBytesForIteratorsToo) {
  const Histograms<3> out({10, 2, 1});
  const int lower[] = {0, -10, INT_MIN};
  const int upper[] = {13560, 10, INT_MAX};
  run(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<4, 3>(
          temp, temp_bytes, hipcub::CountingInputIterator<int>(0), out.counts, out.num_levels,
          lower, upper, 100, 30, sizeof(int) * 4 * 113, stream, false)),
      [&] {
        out.expect(0, std::vector<unsigned>(10, 300));
        out.expect(1, {0, 3});
        out.expect(2, {3000});
      });
}

struct Above33Bits {
  HIPCUB_HOST_DEVICE int operator()(int64_t index) const { return int(index >> 33); }
};

TEST(HistogramChannels, PitchMayExceed32Bits) {
  using Indices = hipcub::CountingInputIterator<int64_t>;
  const hipcub::TransformInputIterator<int, Above33Bits, Indices> samples(Indices(0), {});
  const auto counts = output<int>(2);
  run(DEVICE_CALL(DeviceHistogram::HistogramEven(temp, temp_bytes, samples, counts.get(), 3, 0, 2,
                                                 5, 2, size_t{1} << 35, stream, false)),
      [&] { EXPECT_EQ(counts.read(), (std::vector{5, 5})); });
}

TEST(HistogramChannels, IteratorStaysInsideTheImage) {
  for (const int bins : {50, 2500}) {
    const auto levels = generate<int>(bins + 1, [](size_t i) { return i * i; });
    const auto edges = input(levels);
    const auto counts = output<int>(bins);
    for (TestImage image : test_images(1)) {
      image.skip = 0;
      SCOPED_TRACE(image.describe());
      const auto samples = random_integers<int>(image.samples(), -5, bins * bins + 5);
      const auto in = input(samples);
      run(DEVICE_CALL(DeviceHistogram::HistogramRange(
              temp, temp_bytes, CheckedIterator(in), counts.get(), bins + 1, edges.get(),
              image.width, image.height, image.stride() * sizeof(int), stream)),
          [&] {
            EXPECT_TRUE(equal(counts.read(), reference::histogram_range<int>(
                                                 image.channel_of(samples, 0), levels)));
          });
    }
  }
}

TEST(HistogramChannels, ImpossibleShapesAreRefused) {
  const auto in = input(std::vector<uint16_t>(100));
  const Histograms<3> out({2, 2, 2});
  const int lower[] = {0, 0, 0};
  const int upper[] = {9, 9, 9};
  const auto expect_shape_refused = [&](int64_t width, int64_t height, size_t pitch,
                                        int last_levels) {
    expect_refused(DEVICE_CALL(DeviceHistogram::MultiHistogramEven<3, 3>(
        temp, temp_bytes, in.get(), out.counts, {3, 3, last_levels}, lower, upper, width, height,
        pitch, stream)));
  };
  expect_shape_refused(-1, 2, 12, 3);
  expect_shape_refused(2, -1, 12, 3);
  expect_shape_refused(2, 2, 13, 3);
  expect_shape_refused(2, 2, size_t(-12), 3);
  expect_shape_refused(int64_t{1} << 35, int64_t{1} << 35, 12, 3);
  expect_shape_refused(2, 2, 12, 1);
}

}  // namespace
}  // namespace test
