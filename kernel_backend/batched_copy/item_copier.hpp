// Copies ranges by assignment, between any iterators. A range is cut into stripes of kStripeSlots
// slots. If a stripe has n slots, its slot s has the items s, s + n, s + 2n and so on. So
// neighbouring threads have neighbouring items.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/batched_copy.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::batched {

template <int SlotItems>
struct ItemCopier : tuning::BatchedCopy::Items {
  HIPCUB_DEVICE static int64_t slots(int64_t size) {
    return larger_of<int64_t>(divide_up<uint64_t>(size, SlotItems), 1);
  }

  // It has no iterators, since those may be too large for shared memory.
  struct Range {
    int64_t index;
    int64_t size;
    int64_t first_slot;
  };

  template <class Problem>
  HIPCUB_DEVICE static Range read(Problem& /*problem*/, int64_t index) {
    return {index, 0, 0};
  }

  HIPCUB_DEVICE static Range in_window(const Range& range, int64_t size, int64_t first_slot) {
    return {range.index, size, first_slot};
  }

  struct Move {
    HIPCUB_DEVICE void start(const Range& /*range*/, int /*slot*/) {}

    template <class Problem>
    HIPCUB_DEVICE void finish(Problem& problem, const Range& range, int slot) const {
      if (range.size == 0) return;
      value_t<decltype(Problem::sources)> source = problem.sources[range.index];
      value_t<decltype(Problem::destinations)> destination = problem.destinations[range.index];
      const int64_t in_range = slot - range.first_slot;
      const auto in_stripe = int(uint64_t(in_range) % kStripeSlots);
      const int64_t stripe = (in_range - in_stripe) * SlotItems;
      const auto items = int(smaller_of<int64_t>(range.size - stripe, kStripeSlots * SlotItems));
      copy<SlotItems>(source, destination, stripe + in_stripe, items - in_stripe,
                      int(divide_up<unsigned>(items, SlotItems)));
    }
  };

 private:
  // Copies every `step`th of `count` items from `first` on. Each level of the recursion holds one,
  // so all loads come before the first store.
  template <int Most, class Source, class Destination>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void copy(Source& source, Destination& destination,
                                                    int64_t first, [[maybe_unused]] int count,
                                                    [[maybe_unused]] int step) {
    value_t<Source> item = source[first];
    if constexpr (Most > 1) {
      if (step < count) copy<Most - 1>(source, destination, first + step, count - step, step);
    }
    destination[first] = item;
  }
};

}  // namespace detail::batched
END_HIPCUB_NAMESPACE
