// Code that cannot be used: for another target, damaged, or cut short.
#include <sanitizer/asan_interface.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <random>
#include <string>

#include "support.hpp"

// The registration calls that clang emits, with which a test can announce code of its own making.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void* __hipRegisterFatBinary(const void* wrapper);
extern "C" void __hipUnregisterFatBinary(void* module);
extern "C" void __hipRegisterFunction(void* module, const void* host_function,
                                      const char* host_name, const char* name);
// NOLINTEND(bugprone-reserved-identifier)

namespace {

constexpr std::size_t kElfOffset = 128;

std::string bundle_of(const std::string& target, const std::string& elf) {
  const std::string id = "hipv4-amdgcn-amd-amdhsa--" + target;
  const std::size_t header[] = {1, kElfOffset, elf.size(), id.size()};
  std::string bundle = "__CLANG_OFFLOAD_BUNDLE__";
  bundle.append(reinterpret_cast<const char*>(header), sizeof(header))
      .append(id)
      .resize(kElfOffset);
  return bundle + elf;
}

/// A bundle, registered as a program's own would be. Two can exist at a time.
class Module {
 public:
  explicit Module(const std::string& bundle) {
    // It must lie in the program's image.
    alignas(4096) static char places[2][1 << 17];
    static int count = 0;
    char* const place = places[count++ % 2];
    ASAN_UNPOISON_MEMORY_REGION(place, sizeof(places[0]));
    std::fill(std::copy(bundle.begin(), bundle.end(), place), place + sizeof(places[0]), 0);
    // A damaged header may claim more, and the emulator cannot know better.
    const std::size_t header[] = {1, kElfOffset, bundle.size() - kElfOffset};
    if (std::memcmp(&bundle[24], header, sizeof(header)) == 0 &&
        bundle.compare(49, 7, std::string(7, 0)) == 0) {
      ASAN_POISON_MEMORY_REGION(place + bundle.size(), sizeof(places[0]) - bundle.size());
    }
    const void* const wrapper[] = {nullptr, place};
    module_ = __hipRegisterFatBinary(static_cast<const void*>(wrapper));
    __hipRegisterFunction(module_, this, "sample", "sample");
  }
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  ~Module() { __hipUnregisterFatBinary(module_); }

  hipError_t load() const {
    hipFuncAttributes attributes{};
    return hipFuncGetAttributes(&attributes, this);
  }

  /// Runs the kernel of loader_sample.cpp.
  hipError_t run(int* results) const {
    // Damaged metadata may claim more arguments, or larger ones.
    static std::vector<int*> value(1 << 21);
    value[0] = results;
    std::vector<void*> arguments(1024, static_cast<void*>(value.data()));
    const hipError_t error = hipLaunchKernel(this, 1, 128, arguments.data(), 0, nullptr);
    return error != hipSuccess ? error : hipDeviceSynchronize();
  }

 private:
  void* module_;
};

std::string sample_elf() {
  std::ifstream file(SAMPLE_FOLDER "/" + emulated_target() + ".hsaco", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

class Loader : public testing::Test {
 protected:
  void TearDown() override { static_cast<void>(hipGetLastError()); }

  std::string damaged_sample() {
    std::string bytes = bundle_of(emulated_target(), elf_);
    constexpr std::uint64_t kEdges[] = {0,          1,          0x7f,       0xff,
                                        0x7fffffff, 0xffffffff, 1ULL << 63, ~0ULL};
    for (int changes = 1 + random_() % 4; changes > 0; --changes) {
      // The headers are a small part of the file, but most of the loader's work.
      const std::size_t places[] = {random_() % bytes.size(), random_() % 1024,
                                    bytes.size() - 1 - random_() % 1536};
      const std::size_t width = std::size_t{1} << random_() % 4;
      const std::size_t at = std::min(places[random_() % 3], bytes.size() - width) / width * width;
      const std::uint64_t value = random_() % 2 == 0 ? random_() : kEdges[random_() % 8];
      std::memcpy(&bytes[at], &value, width);
    }
    // With another name there would be no code for the device, which has a test of its own.
    const std::size_t name_bytes = 25 + emulated_target().size();
    return bytes.replace(56, name_bytes, bundle_of(emulated_target(), ""), 56, name_bytes);
  }

  const std::string elf_ = sample_elf();
  const DeviceArray<int> results_{128};

 private:
  // Each of `--gtest_repeat` goes on with other damage.
  // NOLINTNEXTLINE(bugprone-random-generator-seed, bugprone-throwing-static-initialization)
  static inline std::mt19937_64 random_;
};
using LoaderDeathTest = Loader;

TEST_F(Loader, WholeSampleRuns) {
  ASSERT_HIP(Module(bundle_of(emulated_target() + ":xnack-", elf_)).run(results_.data()));
  EXPECT_EQ(results_.read()[1], 126 * 30);
}

TEST_F(Loader, CodeThatIsCutShortIsRefused) {
  testing::internal::CaptureStderr();
  for (std::size_t size = 0; size < elf_.size(); size += size < 100 ? 1 : 37) {
    EXPECT_EQ(Module(bundle_of(emulated_target(), elf_.substr(0, size))).run(results_.data()),
              hipErrorInvalidImage)
        << size;
  }
  EXPECT_NE(testing::internal::GetCapturedStderr().find("cannot load a code object: "),
            std::string::npos);
}

TEST_F(Loader, BundleThatClaimsTooMuchIsRefused) {
  for (const std::size_t field : {0, 24, 32, 40, 48}) {
    std::string bundle = bundle_of(emulated_target(), "");
    bundle.replace(field, 8, 8, '\x7f');
    EXPECT_EQ(Module(bundle).load(), hipErrorInvalidImage) << field;
  }
}

TEST_F(Loader, MetadataWithArraysForKeysIsRefused) {
  std::string elf = elf_;
  const std::size_t first_key = elf.find(
      "\xae"
      "amdhsa.kernels");
  ASSERT_NE(first_key, std::string::npos);
  elf.replace(first_key, 4, "\x90\x01\x90\x02");  // Twice the key [], in MessagePack.
  EXPECT_EQ(Module(bundle_of(emulated_target(), elf)).load(), hipErrorInvalidImage);
}

/// Runs `body` in a child process, and says how that ended and what it printed.
template <class Body>
std::pair<int, std::string> outcome_of(Body body) {
  testing::internal::CaptureStderr();
  const pid_t child = fork();
  if (child == 0) {
    alarm(1);
    body();
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {status, testing::internal::GetCapturedStderr()};
}

// Damaged instructions may fault, or loop for ever, like any others.
TEST_F(Loader, DamagedCodeNeverCrashesTheEmulator) {
  ASSERT_HIP(Module(bundle_of(emulated_target(), elf_)).run(results_.data()));
  int refused = 0;
  constexpr int kTries = 300;
  for (int i = 0; i < kTries; ++i) {
    const std::string bundle = damaged_sample();
    const auto [status, text] =
        outcome_of([&] { static_cast<void>(Module(bundle).run(results_.data())); });
    const bool is_reported = text.find("HIP emulator: ") != std::string::npos;
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ASSERT_TRUE(status == 0 || signal == SIGALRM || (signal == SIGABRT && is_reported))
        << "try " << i << " ended with status " << status << ":\n"
        << text;
    refused += status == 0 && is_reported;
  }
  EXPECT_GT(refused, kTries / 20);
  EXPECT_LT(refused, kTries);
}

TEST_F(LoaderDeathTest, CodeForAnotherTarget) {
  EXPECT_DEATH(EXPECT_HIP(Module(bundle_of("gfx803", "")).load()),
               "device code for gfx803.*build with --offload-arch=" + emulated_target());
}

[[noreturn]] void exit_with_lanes_given_both_targets() {
  const Module first(bundle_of("gfx1100", ""));
  const Module second(bundle_of("gfx942", ""));
  std::_Exit(device_properties().warpSize);
}

TEST(TargetChoiceDeathTest, PrefersGfx942) {
  const NewProcessWith environment("HIPEMU_ARCH", "");
  EXPECT_EXIT(exit_with_lanes_given_both_targets(), testing::ExitedWithCode(64), "");
}

TEST(TargetChoiceDeathTest, FollowsTheEnvironment) {
  const NewProcessWith environment("HIPEMU_ARCH", "gfx1100");
  EXPECT_EXIT(exit_with_lanes_given_both_targets(), testing::ExitedWithCode(32), "");
}

TEST(TargetChoiceDeathTest, UnknownTarget) {
  const NewProcessWith environment("HIPEMU_ARCH", "gfx803");
  EXPECT_DEATH(device_properties(), "HIPEMU_ARCH must be gfx942 or gfx1100, not 'gfx803'");
}

TEST(TargetChoiceDeathTest, TargetWithoutCode) {
  const NewProcessWith environment("HIPEMU_ARCH", "gfx1100");
  EXPECT_DEATH(EXPECT_HIP(Module(bundle_of("gfx942", "")).load()),
               "code for gfx942, but HIPEMU_ARCH is gfx1100; build with --offload-arch=gfx1100");
}

}  // namespace
