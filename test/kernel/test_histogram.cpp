// The histogram with the speed kernels on: the calls that a vendor would get, and the buckets.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "test/support/histogram_check.hpp"
#include "test/support/test_image.hpp"

namespace test {
namespace {

namespace own = hipcub::detail::histogram;
using hipcub::detail::DeviceLimits;

constexpr int kUpper = 1 << 30;

// On these, little input makes several batches; on the second, over a hundred buckets too.
constexpr DeviceLimits kSmallDevice{2, hipcub::detail::kPlainSharedBytes, 200'000};
constexpr DeviceLimits kTinyDevice{2, 4096, 200'000};

DeviceLimits this_device() {
  DeviceLimits device{};
  check(hipcub::detail::query_device(device));
  return device;
}

template <class Image, class Channels>
Call call_on(const DeviceLimits& device, const Image& image, const Channels& channels) {
  return [=](void* temp, size_t& temp_bytes, hipStream_t stream) {
    return hipcub::detail::device_call(temp, temp_bytes, true, [&](void* storage, size_t& bytes) {
      return own::count<own::UseBuckets::kYes>(storage, bytes, image, channels, device, stream);
    });
  };
}

std::vector<int> skewed(size_t count) {
  return generate<int>(count, [](size_t) { return int(std::exp2(random_real(0, 30))); });
}

// Both vendors need storage for this call. Only one block counts the first two sizes.
TEST(HistogramSpeed, NothingIsForwarded) {
  for (const int n : {1, 20'000, 100'001}) {
    check_even(random_integers<int>(n, -5, 260), 256, 0, 256);
    EXPECT_EQ(storage_bytes(even_call(static_cast<int*>(nullptr), n, output<int>(256), 0, 256)),
              hipcub::detail::kStorageAlignment);
  }
}

TEST(HistogramSpeed, BucketsOnThisDevice) {
  constexpr int kBins = 120'000;
  const int n = std::max(this_device().processors << 15, 4 * kBins) + 77;
  const size_t bytes =
      storage_bytes(even_call(static_cast<int*>(nullptr), n, output<int>(kBins), 0, kUpper));
  EXPECT_GT(bytes, 2.0 * n);
  EXPECT_LT(bytes, 2.2 * n);
  check_even(random_integers<int>(n, -kUpper / 9, kUpper + kUpper / 9), kBins, 0, kUpper);
}

TEST(HistogramSpeed, BucketsUpToTheirMostBins) {
  if (is_emulated()) GTEST_SKIP() << "32 million samples take too long on the emulator";
  check_even(random_integers<int>(1 << 25, 0, kUpper), 1 << 23, 0, kUpper);
}

void check_buckets(const DeviceLimits& device, const std::vector<int>& samples) {
  constexpr int kBins = 66'000;
  const auto in = input(samples);
  const auto counts = output<int>(kBins);
  const auto expected = reference::histogram_even<int>(samples, kBins, 0, kUpper);
  const Call call =
      call_on(device, own::Image<1, const int*>{in.get(), int64_t(samples.size()), 1, 0},
              own::PerChannel<own::EvenBins<int, int>, 1>{{{counts.get(), kBins, 0, kUpper}}});
  EXPECT_GT(storage_bytes(call), samples.size());
  run(call, [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

TEST(HistogramSpeed, BucketsOfSkewedAndSortedSamples) {
  auto samples = skewed(400'001);
  check_buckets(kSmallDevice, samples);
  std::sort(samples.begin(), samples.end());
  check_buckets(kTinyDevice, samples);
}

// Some tiles have nothing left to sort, and some a sample or two.
TEST(HistogramSpeed, BucketsOfNearlyConstantSamples) {
  for (const int common : {kUpper / 3, -1}) {
    std::vector<int> samples(270'000, common);
    sprinkle(samples, {0, kUpper - 1, kUpper}, 8000);
    check_buckets(kSmallDevice, samples);
  }
}

// Three of four channels.
void check_pixels(const TestImage& image, const std::vector<int>& bins) {
  SCOPED_TRACE(image.describe());
  auto samples = random_bits<uint16_t>(image.samples());
  sprinkle(samples, {uint16_t{999}}, 3);
  const auto in = input(samples);
  const auto counts = output<int64_t>(bins[0] + bins[1] + bins[2]);
  own::PerChannel<own::EvenBins<int64_t, int>, 3> channels{};
  std::vector<int64_t> expected;
  for (int i = 0; i < 3; ++i) {
    channels[i] = {counts.get() + expected.size(), bins[i], 100 * i, 65'000 + 500 * i};
    const auto part = reference::histogram_even<int64_t>(image.channel_of(samples, i), bins[i],
                                                         channels[i].lower, channels[i].upper);
    expected.insert(expected.end(), part.begin(), part.end());
  }
  const own::Image<4, const uint16_t*> pixels{in.get() + image.skip, image.width, image.height,
                                              int64_t(image.stride())};
  run(call_on(kSmallDevice, pixels, channels),
      [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

TEST(HistogramSpeed, PixelsAtEveryMisalignment) {
  for (int skip = 0; skip < 8; ++skip) {
    check_pixels({4, 999, 1, 0, skip}, {100, 7, 256});
    check_pixels({4, 37, 9, skip, 1}, {100, 7, 256});
  }
}

// A tile spans thousands of rows, a few, or at most two.
TEST(HistogramSpeed, BucketsOfSeveralChannelsAndRows) {
  for (const int width : {1, 1001, 45'000}) {
    check_pixels({4, width, 90'000 / width + 1, 3, 1}, {30'001, 5, 36'000});
  }
}

// The cells have copies; are far fewer than the levels; serve parts of them; and serve the buckets.
TEST(HistogramSpeed, RangeOfEvenAndLogarithmicLevels) {
  for (const double octaves : {1, 40}) {
    const auto make = [=](size_t) { return float(std::exp2(random_real(-octaves, 0))); };
    for (const int bins : {5, 5900, 15'000, 66'000}) {
      auto levels = generate<float>(bins + 1, make);
      std::sort(levels.begin(), levels.end());
      auto samples = generate<float>(4 * bins + 40'000, make);
      sprinkle(samples, levels, 4);
      sprinkle(samples, {NAN, -INFINITY, INFINITY, 0.0F}, 50);
      const auto in = input(samples);
      const auto edges = input(levels);
      const auto counts = output<int>(bins);
      const auto expected = reference::histogram_range<int>(samples, levels);
      run(call_on(
              kSmallDevice, own::Image<1, const float*>{in.get(), int64_t(in.size()), 1, 0},
              own::PerChannel<own::RangeBins<int, float>, 1>{{{counts.get(), bins, edges.get()}}}),
          [&] { EXPECT_TRUE(equal(counts.read(), expected)) << bins << " bins"; });
    }
  }
}

size_t range_storage(int bins, int64_t samples) {
  float* const none = nullptr;
  return storage_bytes(DEVICE_CALL(hipcub::DeviceHistogram::HistogramRange(
      temp, temp_bytes, none, static_cast<int*>(nullptr), bins + 1, none, samples, stream)));
}

TEST(HistogramSpeed, StorageIsBounded) {
  EXPECT_LE(range_storage(50'000, 1), 1U << 20);
  EXPECT_LE(range_storage(50'000, int64_t{1} << 34), 9U << 20);
  EXPECT_LE(range_storage(1'000'000, int64_t{1} << 34),
            (this_device().processors * 2.07 + 17) * 0x1p20);
}

}  // namespace
}  // namespace test
