// The router's rules, on routes that do nothing but note how they were called.
#include "test/support/every_route.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "kernel_backend/tuning/speed_kernels.hpp"
#include "test/support/harness.hpp"

namespace test {

inline constexpr char kShort[] = "short";
inline constexpr char kLong[] = "long";
inline constexpr char kAny[] = "any";
inline constexpr char kShortWithoutStorage[] = "short without storage";

namespace {

using hipcub::detail::Arch;
using hipcub::detail::Counts;
using hipcub::detail::Device;
using hipcub::detail::Router;
using hipcub::detail::TakesEveryCall;
using hipcub::detail::WhereFaster;
using Names = std::vector<std::string>;

struct Problem {
  int64_t count;
  Names* ran;
};

// Asks for `BytesPerItem`, and notes each run under its name.
template <const char* Name, size_t BytesPerItem>
struct Noting : TakesEveryCall {
  static constexpr const char* kName = Name;

  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    if (storage == nullptr) {
      bytes = BytesPerItem * problem.count;
    } else {
      problem.ran->emplace_back(kName);
    }
    return hipSuccess;
  }
};

struct Short : Noting<kShort, 100> {
  static Counts counts(const Problem&, Device&) { return Counts::up_to(10); }
};

struct Long : Noting<kLong, 3> {
  static Counts counts(const Problem&, Device&) { return Counts::from(1000); }
};

struct Any : Noting<kAny, 1> {};

// It has no `run`, so a router that instantiates it does not compile.
struct NeverCompiled : TakesEveryCall {};

template <class... Routes>
std::string route_of(int64_t count, Device device = {}) {
  Names ran;
  size_t bytes = 0;
  void* storage = &bytes;
  const hipError_t error = Router<Routes...>::run(Problem{count, &ran}, device, storage, bytes);
  EXPECT_EQ(ran.size(), error == hipSuccess ? 1U : 0U);
  return error == hipErrorInvalidValue ? "refused" : ran.at(0);
}

template <class... Routes>
size_t bytes_for(int64_t count) {
  size_t bytes = 0;
  EXPECT_EQ(hipcub::detail::RouteList<Routes...>::run(nullptr, bytes, Problem{count, nullptr}),
            hipSuccess);
  return bytes;
}

TEST(Router, RunsTheFirstRouteThatTakesTheCount) {
  const auto route = [](int64_t count) { return route_of<Short, Long, Any>(count); };
  EXPECT_EQ(route(0), "short");
  EXPECT_EQ(route(10), "short");
  EXPECT_EQ(route(11), "any");
  EXPECT_EQ(route(999), "any");
  EXPECT_EQ(route(1000), "long");
  EXPECT_EQ(route(INT64_MAX), "long");
}

TEST(Router, CompilesOnlyRoutesThatACallCanReach) {
  EXPECT_EQ((route_of<hipcub::detail::NoVendorRoute, Any, NeverCompiled>(5)), "any");
}

TEST(Router, RefusesInBothPhasesWhatNoRouteTakes) {
  EXPECT_EQ((route_of<Short, Long>(500)), "refused");
  size_t bytes = 0;
  EXPECT_EQ((hipcub::detail::RouteList<Short, Long>::run(nullptr, bytes, Problem{500, nullptr})),
            hipErrorInvalidValue);
}

TEST(Router, StorageServesEverySmallerCount) {
  const auto bytes = [](int64_t count) { return bytes_for<Short, Long, Any>(count); };
  EXPECT_EQ(bytes(5), 500U);
  EXPECT_EQ(bytes(11), 1000U);  // What 10 items need.
  EXPECT_EQ(bytes(999), 1000U);
  EXPECT_EQ(bytes(1000), 3000U);
}

template <bool DependOnBuffers>
struct ShortWithoutStorage : Noting<kShortWithoutStorage, 0> {
  static Counts counts(const Problem&, Device&) { return {0, 10, DependOnBuffers}; }
};

TEST(Router, AsksLaterRoutesOnlyIfTheyCouldGetTheCall) {
  EXPECT_EQ((bytes_for<ShortWithoutStorage<false>, Any>(5)), 0U);
  EXPECT_EQ((bytes_for<ShortWithoutStorage<true>, Any>(5)), 5U);
}

// On for one of each vendor's two architectures, from 50 items for each processor.
struct OnNewerGpus : hipcub::detail::tuning::SpeedKernel {
  HIPCUB_HOST_DEVICE static constexpr bool is_on_by_default(Arch arch) {
    return arch == hipcub::detail::kLastArch;
  }
  static Counts wins(const Problem& /*problem*/, Device& device) {
    return Counts::from(int64_t{50} * device.processors());
  }
};

TEST(Router, TuningGoesByArchitectureAndProcessors) {
  const auto route = route_of<WhereFaster<Long, OnNewerGpus>, Any>;
  EXPECT_EQ(route(4999, {hipcub::detail::kLastArch, 100}), "any");
  EXPECT_EQ(route(5000, {hipcub::detail::kLastArch, 100}), "long");
  EXPECT_EQ(route(5000, {hipcub::detail::kFirstArch, 100}), "any");
  EXPECT_EQ(route(999, {hipcub::detail::kLastArch, 10}), "any") << "which the kernel cannot take";
}

TEST(Router, FindsTheCurrentDevice) {
  hipDeviceProp_t properties{};
  check(hipGetDeviceProperties(&properties, 0));
  const Arch of_amd = properties.major == 9 ? Arch::kCdna : Arch::kRdna;
  const Arch of_nvidia = properties.major >= 9 ? Arch::kHopperOrLater : Arch::kBeforeHopper;
  Device device;
  EXPECT_EQ(device.arch(), hipcub::detail::kIsAmd ? of_amd : of_nvidia);
  EXPECT_EQ(device.processors(), properties.multiProcessorCount);
  EXPECT_EQ(device.error(), hipSuccess);
}

TEST(Router, HarnessForcesEachRouteThatCanTakeTheCall) {
  Names ran;
  on_every_route([&] {
    size_t bytes = 0;
    check(hipcub::detail::RouteList<WhereFaster<Short, OnNewerGpus>, Long, Any>::run(
        &bytes, bytes, Problem{5, &ran}));
  });
  EXPECT_EQ(ran, (Names{"any", "short"}));
}

}  // namespace
}  // namespace test
