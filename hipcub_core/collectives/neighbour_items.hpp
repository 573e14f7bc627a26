#pragma once

#include <new>

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

enum class Side { kBefore, kAfter };

// Shared memory through which each thread learns the item just before, or just after, its own in a
// blocked tile. All threads offer, pass a barrier, and then read item().
template <class T, class Shape, Side From>
class NeighbourItems {
  static constexpr bool kBefore = From == Side::kBefore;

 public:
  // Whether this thread's neighbour lies outside the tile.
  HIPCUB_DEVICE static bool at_edge() {
    return Shape::thread() == (kBefore ? 0 : Shape::kThreads - 1);
  }

  template <int Items>
  HIPCUB_DEVICE void offer(const T (&items)[Items]) {
    ::new (&slots_[Shape::thread() + (kBefore ? 1 : 0)]) T(items[kBefore ? Items - 1 : 0]);
  }

  // The thread at the edge also supplies its own neighbour.
  template <int Items>
  HIPCUB_DEVICE void offer(const T (&items)[Items], const T& outside) {
    offer(items);
    if (at_edge()) ::new (&item()) T(outside);
  }

  HIPCUB_DEVICE T& item() { return slots_[Shape::thread() + (kBefore ? 0 : 1)]; }

 private:
  RawArray<T, Shape::kThreads + 1> slots_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
