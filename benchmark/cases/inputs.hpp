// The inputs and sizes that the cases of scans, selections and runs share. The benchmark times
// these cases, and test/work counts some of them under the default routing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "benchmark/support/comparison.hpp"

namespace bench {

// A misaligned case skips this many items of each array, so its size is odd too.
inline constexpr int kAligned = 0;
inline constexpr int kMisaligned = 3;

// Keys whose runs have `length` items on average. Length 0 stands for a single run.
struct RunsOf {
  uint64_t length;

  // Coin tosses make the runs of 2. Otherwise each stretch of `length` items has the start of one
  // run, at a random place.
  HIPCUB_HOST_DEVICE uint64_t operator()(uint64_t index) const {
    if (length == 2) return random_bits(index) % 2;
    return length == 0 ? 0 : (index + random_bits(index / length) % length) / length;
  }

  size_t expected_runs(int items) const { return length == 0 ? 1 : items / length; }
  size_t most_runs(int items) const { return length == 2 ? items : expected_runs(items) + 2; }
};

// An item of many words. The first counts for predicates, and sums are taken word by word.
template <int Bytes>
struct Record {
  uint32_t words[Bytes / 4];

  Record() = default;
  HIPCUB_HOST_DEVICE explicit Record(uint64_t bits) {
    for (uint32_t& word : words) word = uint32_t(bits++);
  }

  HIPCUB_HOST_DEVICE uint32_t operator&(uint32_t mask) const { return words[0] & mask; }
  HIPCUB_HOST_DEVICE Record operator+(Record other) const {
    for (int i = 0; i < Bytes / 4; ++i) other.words[i] += words[i];
    return other;
  }
};

// Half of the items start a run.
inline constexpr RunsOf kHalfStartRuns{2};
inline constexpr RunsOf kLongRuns{10'000};

inline void add_large_case(const std::string& name, const Case& body) {
  add_case(name, body, {kLarge, 24});
}

inline void add_large_and_small_case(const std::string& name, const Case& body) {
  add_case(name, body, {kLarge, 24, kMedium, kSmall});
}

// For the calls that are most used: at every size, and in a graph.
inline void add_main_case(const std::string& name, const Case& body) {
  add_case(name, body, {kLarge, 24, kMedium, 20, kSmall, 12});
  add_graph_case(name, body, {24, kMedium, 20, kSmall, 12});
}

using CaseOfRuns = Case (*)(RunsOf layout, int skip);

// From every item being a run to all being one.
inline void add_run_lengths(const std::string& name, CaseOfRuns make) {
  for (const uint64_t length : {1, 4, 100}) {
    add_large_and_small_case(name + "/runs of " + std::to_string(length), make({length}, kAligned));
  }
  add_large_and_small_case(name + "/one run", make({0}, kAligned));
  add_large_and_small_case(name + "/runs of 1, misaligned", make({1}, kMisaligned));
  add_large_and_small_case(name + "/runs of 100, misaligned", make({100}, kMisaligned));
}

inline void add_main_runs(const std::string& name, CaseOfRuns make) {
  add_main_case(name + "/half", make(kHalfStartRuns, kAligned));
  add_large_case(name + "/runs of 100", make({100}, kAligned));
  add_large_case(name + "/runs of 10000", make(kLongRuns, kAligned));
  add_large_case(name + "/half, misaligned", make(kHalfStartRuns, kMisaligned));
}

}  // namespace bench
