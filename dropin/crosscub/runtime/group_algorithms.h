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

namespace details {

template <class Group>
constexpr bool is_in_one_warp() {
  constexpr bool kIsTile =
      !std::is_base_of_v<thread_block, Group> && !std::is_same_v<grid_group, Group>;
  static_assert(kIsTile, "The group must be a tile or a coalesced group: for a block, use CUB.");
  return std::is_base_of_v<coalesced_group, Group>;
}

template <unsigned Size>
__device__ auto lanes() {
  return tiled_partition<Size>(this_thread_block());
}

template <class T>
struct Scans {
  T inclusive;
  T exclusive;  // Without meaning in the first thread.
};

template <class Result, class Group, class Op>
__device__ Scans<Result> scan(const Group& group, Result total, Op& op) {
  if constexpr (is_in_one_warp<Group>()) {
    for (unsigned delta = 1; delta < group.size(); delta *= 2) {
      const Result earlier = group.shfl_up(total, delta);
      if (group.thread_rank() >= delta) total = op(earlier, total);
    }
    return {total, group.shfl_up(total, 1)};
  } else {
    const unsigned lane = group.thread_rank() % 32, warp = group.thread_rank() / 32;
    const auto warps = lanes<Group::size() / 32>();
    const Scans<Result> own = details::scan(lanes<32>(), total, op);
    total = crosscub::detail::exchange_between_warps<Group::size()>(lane == 31, own.inclusive);
    const Result before = warps.shfl(details::scan(warps, total, op).exclusive, warp);
    if (warp == 0) return own;
    return {op(before, own.inclusive), lane == 0 ? before : op(before, own.exclusive)};
  }
}

// Pairs the lanes of a tile as NVIDIA's does, so that sums of floats round alike.
template <class Result, class Group, class Op>
__device__ Result reduce(const Group& group, Result total, Op& op) {
  if constexpr (std::is_same_v<Group, coalesced_group>) {
    return group.shfl(details::scan(group, total, op).inclusive, group.size() - 1);
  } else if constexpr (is_in_one_warp<Group>()) {
    for (unsigned bit = Group::size() / 2; bit != 0; bit /= 2) {
      total = op(total, group.shfl_xor(total, bit));
    }
    return total;
  } else {
    total = crosscub::detail::exchange_between_warps<Group::size()>(
        group.thread_rank() % 32 == 0, details::reduce(lanes<32>(), total, op));
    return details::reduce(lanes<Group::size() / 32>(), total, op);
  }
}

// For a cuda::atomic or a cuda::atomic_ref. An order of {} is the relaxed one.
template <class Atomic, class T, class Op>
__device__ T update(Atomic& atomic, T value, Op& op) {
  using Plain = std::remove_cv_t<Op>;
  constexpr bool kIsWhole = std::is_integral_v<T>;
  if constexpr (std::is_arithmetic_v<T> && std::is_same_v<Plain, plus<T>>) {
    return atomic.fetch_add(value, {});
  } else if constexpr (kIsWhole && std::is_same_v<Plain, bit_and<T>>) {
    return atomic.fetch_and(value, {});
  } else if constexpr (kIsWhole && std::is_same_v<Plain, bit_or<T>>) {
    return atomic.fetch_or(value, {});
  } else if constexpr (kIsWhole && std::is_same_v<Plain, bit_xor<T>>) {
    return atomic.fetch_xor(value, {});
  } else {
    auto before = atomic.load({});
    while (!atomic.compare_exchange_weak(before, op(before, value), {}, {})) {
    }
    return before;
  }
}

// Combines the group's total with the atomic, and gives every thread what that held before.
template <class Group, class Atomic, class T, class Op>
__device__ T update_from_last(const Group& group, Atomic& atomic, T total, Op& op) {
  if (group.thread_rank() == group.size() - 1) total = details::update(atomic, total, op);
  return group.shfl(total, group.size() - 1);
}

}  // namespace details

template <class Group, class T, class Op = plus<T>>
__device__ auto inclusive_scan(const Group& group, T value, Op op = {}) {
  return details::scan<std::decay_t<decltype(op(value, value))>>(group, value, op).inclusive;
}

// The first thread gets a value-initialised result, whatever the operator.
template <class Group, class T, class Op = plus<T>>
__device__ auto exclusive_scan(const Group& group, T value, Op op = {}) {
  using Result = std::decay_t<decltype(op(value, value))>;
  const Result earlier = details::scan<Result>(group, value, op).exclusive;
  return group.thread_rank() == 0 ? Result{} : earlier;
}

template <class Group, class T, class Op>
__device__ auto reduce(const Group& group, T value, Op op) {
  return details::reduce<std::decay_t<decltype(op(value, value))>>(group, value, op);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
__device__ auto inclusive_scan_update(const Group& group, Atomic&& atomic, T value, Op op = {}) {
  const auto own = cooperative_groups::inclusive_scan(group, value, op);
  return op(details::update_from_last(group, atomic, own, op), own);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
__device__ auto exclusive_scan_update(const Group& group, Atomic&& atomic, T value, Op op = {}) {
  using Result = std::decay_t<decltype(op(value, value))>;
  const auto own = details::scan<Result>(group, value, op);
  return op(details::update_from_last(group, atomic, own.inclusive, op),
            group.thread_rank() == 0 ? Result{} : own.exclusive);
}

template <class Group, class Atomic, class T, class Op>
__device__ void reduce_update_async(const Group& group, Atomic&& atomic, T value, Op op) {
  const auto total = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0) details::update(atomic, total, op);
}

// The destination is an atomic or a pointer.
template <class Group, class Destination, class T, class Op>
__device__ void reduce_store_async(const Group& group, Destination&& destination, T value, Op op) {
  const auto total = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() != 0) return;
  if constexpr (std::is_pointer_v<std::decay_t<Destination>>) {
    *destination = total;
  } else {
    destination.store(total, {});
  }
}

}  // namespace cooperative_groups
