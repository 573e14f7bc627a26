// The calls that clear memory, ours and rocPRIM's, from a graph. The emulator runs these as ROCm
// 7.0, whose captured memsets write garbage.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "hipcub/device/device_find.hpp"
#include "hipcub/device/device_partition.hpp"
#include "hipcub/device/device_radix_sort.hpp"
#include "hipcub/device/device_select.hpp"
#include "test/support/capture.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using Keys = std::vector<uint32_t>;

struct IsOdd {
  HIPCUB_HOST_DEVICE bool operator()(uint32_t key) const { return key % 2 != 0; }
};

class CapturedMemsets : public testing::Test {
 protected:
  static constexpr int kCount = 5000;

  static Keys scattered() {
    Keys keys(kCount);
    for (uint32_t i = 0; i < kCount; ++i) keys[i] = i / 3 * 2654435761U;
    return keys;
  }

  void expect_front(const Keys& expected) const {
    Keys got = out_.read();
    got.resize(count_.read()[0] == int(expected.size()) ? expected.size() : 0);
    EXPECT_EQ(got, expected);
  }

  const Keys keys_ = scattered();
  const Buffer<uint32_t> in_ = input(keys_);
  const Buffer<uint32_t> out_ = output<uint32_t>(kCount);
  const Buffer<int> count_ = output<int>(1);
};

TEST_F(CapturedMemsets, ClearingAtEveryAlignment) {
  for (const size_t bytes : {0, 1, 15, 16, 17, 47, 4096, 70'001}) {
    for (const size_t first : {0, 1, 15}) {
      std::vector<char> expected(first + bytes + 20, 'x');
      const Buffer<char> memory = in_out(expected);
      std::fill_n(&expected[first], bytes, 0);
      const OwnStream stream(hipStreamNonBlocking);
      restore_buffers();
      capture_and_replay(stream.get(), [&] {
        EXPECT_EQ(hipcub::detail::clear_async(memory.get() + first, bytes, stream.get()),
                  hipSuccess);
      });
      EXPECT_EQ(memory.read(), expected) << bytes << " bytes from " << first;
    }
  }
}

TEST_F(CapturedMemsets, OurOwnKernel) {
  const auto verify = [&] { EXPECT_EQ(count_.read()[0], 3); };
  RUN_BOTH_FORMS(verify, hipcub::DeviceFind::FindIf, in_.get(), count_.get(), IsOdd{}, kCount);
}

TEST_F(CapturedMemsets, SelectAndPartition) {
  Keys odd;
  std::copy_if(keys_.begin(), keys_.end(), std::back_inserter(odd), IsOdd{});
  const auto verify = [&] { expect_front(odd); };
  RUN_BOTH_FORMS(verify, hipcub::DeviceSelect::If, in_.get(), out_.get(), count_.get(), kCount,
                 IsOdd{});
  RUN_BOTH_FORMS(verify, hipcub::DevicePartition::If, in_.get(), out_.get(), count_.get(), kCount,
                 IsOdd{});
}

TEST_F(CapturedMemsets, Unique) {
  Keys unique;
  std::unique_copy(keys_.begin(), keys_.end(), std::back_inserter(unique));
  const auto verify = [&] { expect_front(unique); };
  RUN_BOTH_FORMS(verify, hipcub::DeviceSelect::Unique, in_.get(), out_.get(), count_.get(), kCount);
}

// This range of bits takes so few keys to the sort that has a memset before each pass.
TEST_F(CapturedMemsets, RadixSort) {
  Keys sorted = keys_;
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](uint32_t a, uint32_t b) { return a >> 16 < b >> 16; });
  const auto verify = [&] { EXPECT_EQ(out_.read(), sorted); };
  RUN_BOTH_FORMS(verify, hipcub::DeviceRadixSort::SortKeys, in_.get(), out_.get(), kCount, 16, 32);
}

}  // namespace
}  // namespace test
