// Item types and operators that catch what numbers and addition let pass.
#pragma once

#include <cstdint>
#include <limits>
#include <ostream>

#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"

namespace test {

// Has its own copy and destructor, and is not zero when default-constructed.
struct Custom {
  int32_t major = 77;
  int16_t minor = -5;

  Custom() = default;
  HIPCUB_HOST_DEVICE Custom(int major, int minor) : major(major), minor(int16_t(minor)) {}
  HIPCUB_HOST_DEVICE explicit Custom(int both) : Custom(both, both) {}
  HIPCUB_HOST_DEVICE Custom(const Custom& other) : major(other.major), minor(other.minor) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): member by member is safe.
  HIPCUB_HOST_DEVICE Custom& operator=(const Custom& other) {
    major = other.major;
    minor = other.minor;
    return *this;
  }
  HIPCUB_HOST_DEVICE ~Custom() {}

  // Unsigned, because sums of random items may overflow.
  HIPCUB_HOST_DEVICE Custom operator+(const Custom& other) const {
    return {int(uint32_t(major) + uint32_t(other.major)), minor + other.minor};
  }
  HIPCUB_HOST_DEVICE Custom operator-(const Custom& other) const {
    return {int(uint32_t(major) - uint32_t(other.major)), minor - other.minor};
  }
  HIPCUB_HOST_DEVICE bool operator==(const Custom& other) const {
    return major == other.major && minor == other.minor;
  }
  HIPCUB_HOST_DEVICE bool operator<(const Custom& other) const {
    return major != other.major ? major < other.major : minor < other.minor;
  }
  HIPCUB_HOST_DEVICE bool operator>(const Custom& other) const { return other < *this; }

  friend std::ostream& operator<<(std::ostream& out, const Custom& item) {
    return out << '(' << item.major << ", " << item.minor << ')';
  }
};

// Too large for the vendors' usual use of shared memory.
struct LargeArray {
  static constexpr int kSize = 128;
  uint64_t items[kSize];

  LargeArray() = default;
  HIPCUB_HOST_DEVICE explicit LargeArray(int value) {
    for (int i = 0; i < kSize; ++i) items[i] = uint64_t(value) * (i + 1);
  }

  HIPCUB_HOST_DEVICE LargeArray operator+(const LargeArray& other) const {
    LargeArray sum;
#pragma unroll 1  // Unrolled, it takes minutes to compile.
    for (int i = 0; i < kSize; ++i) sum.items[i] = items[i] + other.items[i];
    return sum;
  }

  HIPCUB_HOST_DEVICE bool operator<(const LargeArray& other) const {
    return items[0] < other.items[0];
  }

  bool operator==(const LargeArray& other) const {
    for (int i = 0; i < kSize; ++i) {
      if (items[i] != other.items[i]) return false;
    }
    return true;
  }

  friend std::ostream& operator<<(std::ostream& out, const LargeArray& item) {
    return out << '[' << item.items[0] << ", ..., " << item.items[kSize - 1] << ']';
  }
};

// Associative, but does not commute. A word is the map x -> high * x + low on 16-bit numbers, and
// the result is the first map followed by the second. Setting the factor's lowest bit keeps a long
// product from becoming zero and forgetting its start.
struct Compose {
  HIPCUB_HOST_DEVICE uint32_t operator()(uint32_t first, uint32_t second) const {
    const uint32_t factor = second >> 16 | 1;
    return (factor * (first >> 16 | 1)) << 16 | ((factor * first + second) & 0xffff);
  }
};

// A key that a radix sort takes only with the decomposer Unbox, or with traits of its own.
template <class Number>
struct Boxed {
  Number number;
};

struct Unbox {
  template <class Number>
  HIPCUB_HOST_DEVICE auto operator()(Boxed<Number>& key) const {
    return hipcub::tuple<Number&>(key.number);
  }
};

struct Less {
  template <class T>
  HIPCUB_HOST_DEVICE bool operator()(const T& a, const T& b) const {
    return a < b;
  }
};

struct IsBelow {
  int limit;

  template <class T>
  HIPCUB_HOST_DEVICE bool operator()(const T& item) const {
    return item < T(limit);
  }
};

}  // namespace test

template <>
struct std::numeric_limits<test::Custom> {
  static constexpr bool is_specialized = true;
  static constexpr bool has_quiet_NaN = false;
  static test::Custom max() { return {INT32_MAX, INT16_MAX}; }
  static test::Custom lowest() { return {INT32_MIN, INT16_MIN}; }
};
