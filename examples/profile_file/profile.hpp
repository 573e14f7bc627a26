// What the example finds out about a file, and how the host finds out the same.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>

inline constexpr int kByteValues = 256;

using ByteCounts = std::array<uint64_t, kByteValues>;

struct Profile {
  // All byte values, the commonest first and the lowest first among equals, with their counts and
  // the running total of those.
  std::array<uint8_t, kByteValues> bytes{};
  ByteCounts counts{};
  ByteCounts cumulative{};
  // In bits per byte. A delta is a byte minus the one before it, modulo 256.
  double entropy = 0;
  double delta_entropy = 0;

  uint64_t size() const { return cumulative.back(); }

  bool agrees_with(const Profile& other) const {
    constexpr double kRounding = 1e-9;
    return bytes == other.bytes && counts == other.counts && cumulative == other.cumulative &&
           std::abs(entropy - other.entropy) < kRounding &&
           std::abs(delta_entropy - other.delta_entropy) < kRounding;
  }
};

class HostProfiler {
 public:
  void add(const uint8_t* bytes, size_t size) {
    for (size_t i = 0; i < size; ++i) {
      ++byte_counts_[bytes[i]];
      ++delta_counts_[uint8_t(bytes[i] - previous_)];
      previous_ = bytes[i];
    }
  }

  Profile finish() const {
    Profile profile;
    std::iota(profile.bytes.begin(), profile.bytes.end(), 0);
    std::sort(profile.bytes.begin(), profile.bytes.end(), [&](uint8_t a, uint8_t b) {
      return byte_counts_[a] != byte_counts_[b] ? byte_counts_[a] > byte_counts_[b] : a < b;
    });
    for (int i = 0; i < kByteValues; ++i) profile.counts[i] = byte_counts_[profile.bytes[i]];
    std::partial_sum(profile.counts.begin(), profile.counts.end(), profile.cumulative.begin());
    profile.entropy = entropy(byte_counts_, profile.size());
    profile.delta_entropy = entropy(delta_counts_, profile.size());
    return profile;
  }

 private:
  static double entropy(const ByteCounts& counts, double total) {
    double bits = 0;
    for (const double count : counts) {
      if (count > 0) bits += count / total * std::log2(total / count);
    }
    return bits;
  }

  ByteCounts byte_counts_{};
  ByteCounts delta_counts_{};
  uint8_t previous_ = 0;
};
