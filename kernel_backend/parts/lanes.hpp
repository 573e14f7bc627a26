// What the lanes of a wave work out together, and keep from row to row.
#pragma once

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The highest bit of a mask, or 0 if it has none.
HIPCUB_DEVICE inline int highest_bit(uint32_t mask) { return 31 - __clz(int(mask | 1)); }
HIPCUB_DEVICE inline int highest_bit(uint64_t mask) { return 63 - __clzll((long long)(mask | 1)); }

// Combines the values of the lanes from `first` to the caller's, in order. Only the first `Lanes`
// get a result.
template <int Lanes = Wave::kLanes, class T, class Op>
HIPCUB_DEVICE T scan_lanes(T value, Op& op, int first = 0) {
#pragma unroll
  for (int distance = 1; distance < Lanes; distance *= 2) {
    T earlier = Wave::shuffle_up(value, distance);
    if (Wave::lane() - first >= distance) value = op(earlier, value);
  }
  return value;
}

template <class T>
HIPCUB_DEVICE T of_last_lane(const T& value) {
  return Wave::shuffle(value, Wave::kLanes - 1);
}

// Counts over the lanes of a wave.
struct Tally {
  int before;
  int total;

  HIPCUB_DEVICE explicit Tally(int count) {
    const auto add = [](int a, int b) { return a + b; };
    const int so_far = scan_lanes(count, add);
    before = so_far - count;
    total = of_last_lane(so_far);
  }
};

// Passes each lane's value on to the next lane, and the last lane's to the next row's first.
template <class T>
struct Relay {
  T carried;  // Of use in the first lane only.

  HIPCUB_DEVICE T pass_on(const T& value) {
    const T received = Wave::shuffle(value, Wave::lane() - 1);
    const T result = Wave::lane() == 0 ? carried : received;
    carried = received;
    return result;
  }
};

// A value for each row, first in and first out. The values move up, so that they stay in registers
// although the loops over the rows are not unrolled.
template <class T, int Rows>
class RowQueue {
 public:
  HIPCUB_DEVICE void push(const T& value) {
    pop();
    values_[Rows - 1] = value;
  }

  // Only after all rows were pushed.
  HIPCUB_DEVICE T pop() {
    const T oldest = values_[0];
#pragma unroll
    for (int i = 1; i < Rows; ++i) values_[i - 1] = values_[i];
    return oldest;
  }

 private:
  T values_[Rows] = {};
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
