// Our own histogram on a small made-up device, so that little input reaches the paths that a real
// one takes only for very many bins, and on every target whatever the facade routes there.

#include <cstdint>
#include <vector>

#include "kernel_backend/histogram/histogram.hpp"
#include "test/support/histogram_check.hpp"

namespace test {
namespace {

namespace own = hipcub::detail::histogram;

constexpr hipcub::detail::DeviceLimits kSmallDevice{2, hipcub::detail::kPlainSharedBytes, 200'000};
constexpr int kUpper = 1 << 24;

// Pixels of `Channels` samples. The last channel has `bins` bins, and the others 3.
template <int Channels, class Sample>
void check_own_kernel(const std::vector<Sample>& samples, int bins, int upper) {
  SCOPED_TRACE(testing::Message() << bins << " bins");
  const int total_bins = 3 * (Channels - 1) + bins;
  const auto in = input(samples);
  const auto counts = output<int64_t>(total_bins);
  own::PerChannel<own::EvenBins<int64_t, int>, Channels> channels{};
  std::vector<int64_t> expected(total_bins);
  for (int i = 0; i < Channels; ++i) {
    channels[i] = {counts.get() + 3 * size_t(i), i == Channels - 1 ? bins : 3, 0, upper};
  }
  for (size_t i = 0; i < samples.size(); ++i) {
    const int bin = reference::even_bin(samples[i], channels[i % Channels].bins, 0, upper);
    if (bin >= 0) ++expected[i % Channels * 3 + bin];
  }

  const own::Image<Channels, const Sample*> image{in.get(), int64_t(samples.size() / Channels), 1,
                                                  0};
  run(DEVICE_CALL(hipcub::detail::device_call(temp, temp_bytes, true,
                                              [&](void* storage, size_t& bytes) {
                                                return own::count<own::UseBuckets::kNo>(
                                                    storage, bytes, image, channels, kSmallDevice,
                                                    stream);
                                              })),
      [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

TEST(HistogramKernel, EveryNumberOfCopies) {
  const auto samples = random_integers<int>(100'000, -9, kUpper + 9);
  for (int bins = 256; bins <= 8192; bins *= 2) check_own_kernel<2>(samples, bins, kUpper);
}

// The device's shared memory holds 12,224 counters besides the spare ones.
TEST(HistogramKernel, SeveralPassesInSharedMemory) {
  const auto samples = random_integers<int>(220'000, -9, kUpper + 9);
  for (const int bins : {12'219, 12'220, 12'222, 24'441, 30'000, 48'800}) {
    check_own_kernel<2>(samples, bins, kUpper);
  }
}

TEST(HistogramKernel, SeveralPassesInGlobalMemory) {
  auto samples = random_integers<int>(220'000, -9, kUpper + 9);
  sprinkle(samples, {5, kUpper - 1}, 3);
  check_own_kernel<2>(samples, 60'000, kUpper);
}

TEST(HistogramKernel, MoreByteChannelsThanSharedMemoryHolds) {
  check_own_kernel<64>(random_bits<uint8_t>(size_t{64} * 300), 256, 256);
}

}  // namespace
}  // namespace test
