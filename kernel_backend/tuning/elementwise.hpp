// The numbers of our adjacent difference, replace and transform.
#pragma once

#include <cstddef>

#include "hipcub_core/problem/transform.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct Elementwise : SpeedKernel {
  // With a vector for each thread, a tile has 4 KB. Not measured against other sizes.
  static constexpr int kThreads = 256;

  // Tiles start on a cache line, so that no two waves share one. Not measured against other sizes.
  static constexpr int kTileAlignment = 128;

  // In a replace in place, each lane stores its own items if no lane of the wave has more than this
  // many. With more, the wave stores them together. Not measured against other limits.
  static constexpr int kMostStoresByLane = 2;
};

// The vendors load one item at a time, which is slow for items of 1 or 2 bytes. With 4 and 8 bytes
// the kernels are level on an H100, but CUB's takes up to 1 µs longer to launch.
struct AdjacentDifference : Elementwise {};

struct Replace : Elementwise {
  // Only the stencil is read in full, so its width counts. At 8 bytes the vendor's call is level
  // with ours. Measured on an H100.
  template <class Problem>
  static constexpr bool kWins = sizeof(value_t<typename decltype(Problem::op)::Stencil>) <= 4;
};

// All figures for the transforms are from an H100, beside CUB 3.0.1. CUB 3.5 is about level with
// ours.
struct Transform : Elementwise {
  // CUB's tiles are too small to fill narrow items, and too large to spread a short array over the
  // device. If inputs and outputs have 8 bytes, it is level at every count.
  // With a predicate, exchanging the results costs 6% or more for scattered items of 2 bytes and
  // up. The striped pass has no exchange.
  template <class Problem, size_t In = Problem::InputItems::kWidest,
            size_t Out = Problem::OutputItems::kWidest>
  static constexpr bool kWins =
      Problem::kHasPredicate ? larger_of(In, Out) == 1 : smaller_of(In, Out) <= 4;
};

struct StripedTransform : Elementwise {
  // Only items that take few registers can be held several at a time.
  static constexpr size_t kWidestItem = 16;
  static constexpr size_t kMostBytesPerThread = 64;

  // CUB copies contiguous inputs in bulk, unless the call has a predicate, several outputs or
  // stable addresses. In all other calls its threads wait for one item at a time, which takes up
  // to 2.3 times as long.
  template <class Problem, class In = typename Problem::InputItems>
  static constexpr bool kWins =
      larger_of(In::kWidest, Problem::OutputItems::kWidest) <= kWidestItem &&
      (!In::kAreContiguous || In::kWidest == 0 || Problem::kHasPredicate || !Problem::kMayCopy ||
       is_vendor_tuple_v<decltype(Problem::output)>);

  // 16 bytes of the narrower side, since the wider may not touch memory, as a counting iterator
  // does not. With 4-byte items, 32 bytes are no faster.
  template <class Problem>
  HIPCUB_HOST_DEVICE static constexpr int items_per_thread() {
    constexpr size_t kOut = larger_of<size_t>(Problem::OutputItems::kWidest, 1);
    constexpr size_t kIn = Problem::InputItems::kWidest == 0 ? kOut : Problem::InputItems::kWidest;
    return int(larger_of<size_t>(
        smaller_of(16 / smaller_of(kIn, kOut), kMostBytesPerThread / larger_of(kIn, kOut)), 1));
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
