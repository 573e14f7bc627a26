// Times one of our calls beside the vendor's, and reports the ratio through Google Benchmark.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "benchmark/support/data.hpp"

namespace bench {

using Call = std::function<hipError_t(void* temp, size_t& temp_bytes)>;

// A Call from an expression in `temp` and `bytes`.
#define BENCH_CALL(...) [&](void* temp, size_t& bytes) { return __VA_ARGS__; }

struct Comparison {
  // The least that any implementation must read and write.
  size_t traffic_bytes;
  Call ours;
  // If the vendor has several calls for the job, the fastest counts.
  std::vector<Call> vendors;
  // Asked after each side has run once, before any timing.
  std::function<bool()> results_agree;
  // For calls that change their input: runs before each call, and is not timed.
  std::function<void()> restore_input = {};
};

using Compare = std::function<void(const Comparison&)>;

// A case sets up its data for `items` items, and calls `compare` once.
using Case = std::function<void(int items, const Compare& compare)>;

// Sizes, as powers of two.
inline constexpr int kLarge = 28;
inline constexpr int kLargeSort = 26;
inline constexpr int kMedium = 22;
inline constexpr int kSmall = 16;

// Registers "FAMILY/DETAILS/2^SIZE" for each size. `name` is "FAMILY/DETAILS".
void add_case(const std::string& name, const Case& body,
              const std::vector<int>& sizes = {kLarge, kSmall});

// Registers "FAMILY/DETAILS, in a graph/2^SIZE", which times replays of a captured graph. The
// case's calls must run on `current_stream()`, and must leave their input as it is.
void add_graph_case(const std::string& name, const Case& body, const std::vector<int>& sizes);

// The stream that is being captured, or else the default stream.
hipStream_t current_stream();

// A source adds its cases with `const Cases cases([] { add_case(...); });`.
struct Cases {
  explicit Cases(void (*add_cases)()) noexcept { add_cases(); }
};

}  // namespace bench
