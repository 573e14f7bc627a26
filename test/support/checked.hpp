// An item and operators that notice filler: operands that are neither items of the input nor made
// of those. `run_checked` runs a call on them, and fails the test if there was any.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "hipcub/config.hpp"
#include "test/support/support.hpp"

namespace test {

// Each unit has its own flag, so only one unit of a program may include this header.
static __device__ unsigned filler_flag = 0;

static __global__ void move_filler_flag(unsigned* to) {
  *to = filler_flag;
  filler_flag = 0;
}

// Whether an operand was filler since the last time that this was asked.
inline bool saw_filler() {
  const auto flag = output<unsigned>(1);
  move_filler_flag<<<1, 1>>>(flag.get());
  check(hipGetLastError());
  check(hipDeviceSynchronize());
  return flag.read()[0] != 0;
}

// A number with a checksum. Zeros, garbage and a default-constructed item have the wrong one. It is
// aligned to its size, so that our kernels load it in vectors.
struct alignas(8) Checked {
  uint32_t number = 0;
  uint32_t checksum = 0;

  Checked() = default;
  HIPCUB_HOST_DEVICE explicit Checked(uint32_t number)
      : number(number), checksum(checksum_of(number)) {}

  // The number. On the device this also notes if the item is filler.
  HIPCUB_HOST_DEVICE uint32_t get() const {
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
    if (checksum != checksum_of(number)) atomicExch(&filler_flag, 1U);
#endif
    return number;
  }

  HIPCUB_HOST_DEVICE Checked operator+(const Checked& other) const {
    return Checked(get() + other.get());
  }
  HIPCUB_HOST_DEVICE Checked operator-(const Checked& other) const {
    return Checked(get() - other.get());
  }
  HIPCUB_HOST_DEVICE bool operator==(const Checked& other) const { return get() == other.get(); }
  HIPCUB_HOST_DEVICE bool operator<(const Checked& other) const { return get() < other.get(); }
  HIPCUB_HOST_DEVICE bool operator>(const Checked& other) const { return get() > other.get(); }

 private:
  HIPCUB_HOST_DEVICE static uint32_t checksum_of(uint32_t number) {
    return number * 0x9e3779b1U + 0x7f4a7c15U;
  }
};

// `Op`, which makes a number of numbers, for checked items. `Checking<Compose>` does not commute.
template <class Op>
struct Checking {
  Op op;

  template <class... Items>
  HIPCUB_HOST_DEVICE Checked operator()(const Items&... items) const {
    return Checked(op(items.get()...));
  }
};

// The same for a predicate, a comparison or an equality.
template <class Test>
struct CheckingTest {
  Test test;

  template <class... Items>
  HIPCUB_HOST_DEVICE bool operator()(const Items&... items) const {
    return test(items.get()...);
  }
};

using Numbers = std::vector<uint32_t>;

struct Triple {
  HIPCUB_HOST_DEVICE uint32_t operator()(uint32_t number) const { return 3 * number; }
};

inline std::vector<Checked> checked(const std::vector<uint32_t>& numbers) {
  return std::vector<Checked>(numbers.begin(), numbers.end());
}

inline std::vector<uint32_t> numbers_of(const std::vector<Checked>& items) {
  std::vector<uint32_t> numbers;
  numbers.reserve(items.size());
  for (const Checked& item : items) numbers.push_back(item.number);
  return numbers;
}

inline constexpr uint32_t kLargest = 999;

// A fixture with as many random items as its parameter says. The guard zones around them are
// filler.
class CheckedInput : public testing::TestWithParam<int> {
 protected:
  const int n_ = GetParam();
  const Numbers numbers_ = random_integers<uint32_t>(n_, 0, kLargest);
  const Buffer<Checked> in_ = input(checked(numbers_));
};

// As `run`, and expects that no operand was filler.
inline void run_checked(const Call& call, const std::function<void()>& verify) {
  run(call, [&] {
    EXPECT_FALSE(saw_filler());
    verify();
  });
}

inline void run_checked(const Call& call, const Buffer<Checked>& out,
                        const std::vector<uint32_t>& expected) {
  run_checked(call, [&] { EXPECT_TRUE(equal(numbers_of(out.read()), expected)); });
}

}  // namespace test

// The limits are no items, and so are filler too.
template <>
struct std::numeric_limits<test::Checked> {
  static constexpr bool is_specialized = true;
  static test::Checked lowest() { return {}; }
  static test::Checked max() {
    test::Checked item;
    item.number = UINT32_MAX;
    return item;
  }
};
