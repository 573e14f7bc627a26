// Reduction and scans over a tile or a coalesced group.
#pragma once

#include <type_traits>

#include "groups.h"

namespace cooperative_groups {

template <class T>
struct plus {
  __device__ T operator()(T a, T b) const { return a + b; }
};

// Unlike their namesakes in std, these two return a value.
template <class T>
struct less {
  __device__ T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T>
struct greater {
  __device__ T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T>
struct bit_and {
  __device__ T operator()(T a, T b) const { return a & b; }
};

template <class T>
struct bit_or {
  __device__ T operator()(T a, T b) const { return a | b; }
};

template <class T>
struct bit_xor {
  __device__ T operator()(T a, T b) const { return a ^ b; }
};

template <class Group, class T, class Op = plus<T>>
__device__ auto inclusive_scan(const Group& group, T value, Op op = {}) {
  static_assert(std::is_base_of_v<coalesced_group, Group>,
                "The group must be a tile or a coalesced group: for a block, use CUB.");
  std::decay_t<decltype(op(value, value))> total = value;
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    const auto earlier = group.shfl_up(total, delta);
    if (group.thread_rank() >= delta) total = op(earlier, total);
  }
  return total;
}

// The first thread gets a value-initialised result, whatever the operator.
template <class Group, class T, class Op = plus<T>>
__device__ auto exclusive_scan(const Group& group, T value, Op op = {}) {
  auto earlier = group.shfl_up(cooperative_groups::inclusive_scan(group, value, op), 1);
  return group.thread_rank() == 0 ? decltype(earlier){} : earlier;
}

template <class Group, class T, class Op>
__device__ auto reduce(const Group& group, T value, Op op) {
  return group.shfl(cooperative_groups::inclusive_scan(group, value, op), group.size() - 1);
}

// Pairs the lanes as NVIDIA's does, so that sums of floats round alike.
template <unsigned Size, class Parent, class T, class Op>
__device__ auto reduce(const thread_block_tile<Size, Parent>& tile, T value, Op op) {
  std::decay_t<decltype(op(value, value))> total = value;
  for (unsigned bit = Size / 2; bit != 0; bit /= 2) total = op(total, tile.shfl_xor(total, bit));
  return total;
}

}  // namespace cooperative_groups
