// The numbers of our adjacent difference and replace. The vendors load one item at a time for
// these calls, so vectors win where the items are narrow.
#pragma once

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

struct AdjacentDifference : Elementwise {
  // From 4 bytes on, the vendor's call is as fast as a copy. Measured on an H100.
  template <class Problem>
  static constexpr bool kWins = sizeof(value_t<decltype(Problem::input)>) <= 2;
};

// At 8 bytes the vendor's call is level with ours. Measured on an H100.
inline constexpr int kWidestReplacedItem = 4;

// In place only the stencil is read in full, so its width counts.
struct Replace : Elementwise {
  template <class Problem>
  static constexpr bool kWins =
      sizeof(value_t<typename decltype(Problem::op)::Stencil>) <= kWidestReplacedItem;
};

struct ReplaceCopy : Elementwise {
  template <class Problem>
  static constexpr bool kWins =
      sizeof(value_t<typename decltype(Problem::op)::Input>) <= kWidestReplacedItem;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
