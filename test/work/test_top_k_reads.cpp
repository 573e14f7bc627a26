// How often DeviceTopK reads its keys, by the emulator's counts. One block runs at a time, so none
// waits for another, and a kernel that needed its whole grid resident would hang.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <vector>

#include "emulator/include/hipemu_counters.h"
#include "hipcub/device/device_topk.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

constexpr int kSampled = int(hipcub::detail::tuning::TopK::kMinSampledKeys);

void expect_reads(std::vector<uint32_t> keys, int k, int reads) {
  using namespace hipcub::execution;
  ASSERT_STREQ(std::getenv("HIPEMU_RESIDENT_BLOCKS"), "1") << "Else the counts vary.";
  const auto in = input(keys);
  const auto out = output<uint32_t>(k);
  hipEmuResetCounters();
  check(
      hipcub::DeviceTopK::MaxKeys(in.get(), out.get(), keys.size(), k,
                                  require(determinism::not_guaranteed, output_ordering::unsorted)));
  std::vector<hipEmuCounters> kernels(hipEmuGetCounters(nullptr, 0));
  hipEmuGetCounters(kernels.data(), kernels.size());
  double bytes_read = 0;
  for (const hipEmuCounters& kernel : kernels) bytes_read += double(kernel.bytes_read);
  EXPECT_NEAR(bytes_read / double(in.bytes()), reads + 0.05, 0.05);

  auto found = out.read();
  std::sort(found.begin(), found.end(), std::greater{});
  std::nth_element(keys.begin(), keys.begin() + k, keys.end(), std::greater{});
  keys.resize(k);
  std::sort(keys.begin(), keys.end(), std::greater{});
  EXPECT_TRUE(equal(found, keys));
}

TEST(TopKReads, OnceWithASample) {
  expect_reads(random_bits<uint32_t>(kSampled), 1000, 1);
  expect_reads(generate<uint32_t>(kSampled, [](size_t i) { return uint32_t(i); }), kSampled / 256,
               1);
  expect_reads(random_integers<uint32_t>(kSampled, 0, 3), 1000, 1);
}

TEST(TopKReads, TwiceWithoutOne) { expect_reads(random_bits<uint32_t>(4'000'000), 100'000, 2); }

TEST(TopKReads, OnceForEachDigitAndOnceMoreAtWorst) {
  expect_reads(std::vector<uint32_t>(4'000'000, 7), 1000, 4);
}

TEST(TopKReads, OnceMoreIfTheSampleMisleads) {
  using namespace hipcub::detail::top_k;
  auto keys = random_bits<uint32_t>(kSampled);
  constexpr int kSamples = hipcub::detail::tuning::TopK::kSamples;
  for (int i = 0; i < kSamples; ++i) keys[sample_position(i, kSampled)] = i;
  expect_reads(keys, 1000, 3);
}

}  // namespace
}  // namespace test
