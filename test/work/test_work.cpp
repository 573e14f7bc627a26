// Runs the benchmarks' cases on the emulator, and checks that a forwarded call makes the device do
// no more than rocPRIM's call does. It takes the place of benchmark/support/comparison.cpp.

#include <gtest/gtest.h>

#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "emulator/include/hipemu_counters.h"

namespace bench {
namespace {

// Odd, so that the last tile is partial. rocPRIM's sorts change their algorithm between the two.
constexpr int kSizes[] = {100'003, 2'200'003};

constexpr double kSame = 1.01;

// The most that a case may do, as a multiple of rocPRIM's work.
struct Allowance {
  const char* name = "";
  double instructions_on_gfx942 = kSame;
  double instructions_on_gfx1100 = kSame;
  double bytes = kSame;
  int more_launches = 0;

  double instructions() const {
    return HIPCUB_HOST_WARP_THREADS == 64 ? instructions_on_gfx942 : instructions_on_gfx1100;
  }
};

// Where ours takes more. docs/performance-amd.md has the figures.
constexpr Allowance kAllowances[] = {
    // The operator gets each item where it lies, so the items cannot move in vectors.
    {"for each/u32", 1.2, 2.14},
    // Ranges of up to 128 items have a launch of their own.
    {"batched copy/i32", 1.06, 1.03, kSame, 1},
    {"batched memcpy/i32", 1.02, kSame, kSame, 1},
    // The comparison's result is joined, or clang 22 could lose keys.
    {"merge sort/u32", 1.1, 1.12},
    {"merge/u32", 1.07, 1.08},
    // A user's operator gets no filler, which takes shuffles and a block that ends in half a wave.
    {"transform-reduce/i32", 1.09},
    // rocPRIM's scan would give a user's operator filler, so these are our own kernel's.
    {"inclusive scan/i32", 2.13, 0.77, 1.05},
    // NaN is skipped.
    {"arg min/f32", 1.07, 1.08},
    {"segmented arg min/f32/length 300", 1.22, 1.17},
    {"segmented arg min/f32/length 20000", 1.35, 1.31},
    // Offsets must not overflow. An empty segment has a result of its own, and an index counts from
    // its segment's start.
    {"segmented sum/i32/length 300", 1.08, 1.09},
    {"segmented sum/i32/length 20000", kSame, 1.04},
    {"segmented min/i32/length 300", 1.09, 1.09},
    {"segmented min/i32/length 20000", 1.05, 1.04},
    {"segmented min/f32/length 300", 1.12, 1.17},
    {"segmented arg min/i32/length 300", 1.11, 1.12},
    {"segmented arg min/i32/length 20000", 1.03, 1.1},
    // A run's key is its last, so the keys are read once more, as values.
    {"reduce by key/f32", kSame, kSame, 1.34},
    {"encode/f32", 1.06, 1.03, 1.51},
};

Allowance allowance_for(const std::string& name) {
  for (const Allowance& allowance : kAllowances) {
    if (allowance.name == name) return allowance;
  }
  return {};
}

struct Work {
  uint64_t launches = 0;
  uint64_t instructions = 0;
  uint64_t bytes = 0;
};

Work work_of(const Call& call) {
  size_t bytes = 0;
  check(call(nullptr, bytes));
  const DeviceArray<char> storage(bytes + 1);
  hipEmuResetCounters();
  check(call(storage.get(), bytes));

  std::vector<hipEmuCounters> kernels(hipEmuGetCounters(nullptr, 0));
  hipEmuGetCounters(kernels.data(), kernels.size());
  Work work;
  for (const hipEmuCounters& kernel : kernels) {
    work.launches += kernel.launches;
    work.instructions += kernel.instructions;
    work.bytes += kernel.bytes_read + kernel.bytes_written;
  }
  return work;
}

double ratio(uint64_t ours, uint64_t theirs) { return double(ours) / double(theirs); }

void expect_no_more_work(const std::string& name, int items, const Comparison& comparison) {
  if (comparison.restore_input) comparison.restore_input();
  const Work ours = work_of(comparison.ours);
  const Work theirs = work_of(comparison.vendors.at(0));
  EXPECT_TRUE(comparison.results_agree());

  const double instructions = ratio(ours.instructions, theirs.instructions);
  const double bytes = ratio(ours.bytes, theirs.bytes);
  std::printf("%s, %d items: launches %lu/%lu, instructions %.4f, bytes %.4f\n", name.c_str(),
              items, ours.launches, theirs.launches, instructions, bytes);
  const Allowance allowance = allowance_for(name);
  EXPECT_LE(ours.launches, theirs.launches + allowance.more_launches);
  EXPECT_LE(instructions, allowance.instructions());
  EXPECT_LE(bytes, allowance.bytes);
}

class WorkTest : public testing::Test {
 public:
  WorkTest(std::string name, Case body) : name_(std::move(name)), body_(std::move(body)) {}

  void TestBody() override {
    ASSERT_STREQ(std::getenv("HIPEMU_RESIDENT_BLOCKS"), "1") << "Else the counts vary.";
    for (const int items : kSizes) {
      SCOPED_TRACE(items);
      int comparisons = 0;
      body_(items, [&](const Comparison& comparison) {
        expect_no_more_work(name_, items, comparison);
        ++comparisons;
      });
      EXPECT_EQ(comparisons, 1);
    }
  }

 private:
  std::string name_;
  Case body_;
};

}  // namespace

std::shared_ptr<void> allocate(size_t bytes) {
  void* memory = nullptr;
  check(hipMalloc(&memory, bytes));
  return {memory, [](void* block) { static_cast<void>(hipFree(block)); }};
}

hipStream_t current_stream() { return nullptr; }

bool same_bytes(const void* first, const void* second, size_t bytes) {
  check(hipDeviceSynchronize());
  return std::memcmp(first, second, bytes) == 0;  // The emulator's memory is the host's.
}

void add_case(const std::string& name, const Case& body, const std::vector<int>& /*sizes*/) {
  const std::string family = "forwarded/";
  if (name.rfind(family, 0) != 0) return;  // rocPRIM has no call of that kind.
  const std::string details = name.substr(family.size());
  std::string identifier = details;
  for (char& letter : identifier) {
    if (std::isalnum(letter) == 0) letter = '_';
  }
  testing::RegisterTest("NoMoreWorkThanRocprim", identifier.c_str(), nullptr, nullptr, __FILE__,
                        __LINE__, [=] { return new WorkTest(details, body); });
}

}  // namespace bench
