// A tile: the items that a block holds in shared memory. This file moves them in and out, and sorts
// those of one thread.
//
// A slot is the room for one item. Each thread has consecutive slots, one more than it has items.
// Keys are held encoded, as the words of parts/key_order.hpp.
#pragma once

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/merge.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/segmented_sort/problem.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// One thread's view of the tile. Make a new one for each tile's worth of work.
template <class Problem>
class Tile {
 public:
  using Word = typename Problem::Word;
  using Value = typename Problem::Value;
  using Arrays = typename Problem::Arrays;
  using Order = typename Problem::Order;
  using Shape = tuning::SegmentedSortTile<sizeof(Word), Problem::kValueBytes>;

  static constexpr bool kHasValues = Problem::kHasValues;
  static constexpr int kItems = Shape::kItemsPerThread;
  // The extra slot keeps neighbouring threads in different banks, and holds a run's sentinel. A
  // merge fills it too, and so moves the gaps to the end of the run.
  static constexpr int kSlots = kItems + 1;

  // The host picks a power of two of threads, up to this.
  static constexpr int kMaxThreads = Shape::kMaxThreads;
  static constexpr int kBlocksPerProcessor = Shape::kBlocksPerProcessor;

  // Where in the arrays a slot's item is, if it has one.
  struct Place {
    typename Problem::Position position;
    bool exists;
  };

  const Order& order;
  const int thread = opaque(threadIdx.x);
  const int lane = thread & (Wave::kLanes - 1);

  HIPCUB_DEVICE explicit Tile(const Order& key_order) : order(key_order) {}

  HIPCUB_HOST_DEVICE static constexpr int shared_bytes(int threads) {
    return array_bytes(threads, sizeof(Word)) + array_bytes(threads, Problem::kValueBytes);
  }

  HIPCUB_DEVICE static char* shared() {
    extern __shared__ Vector16 segment_sort_shared_memory[];
    return reinterpret_cast<char*>(segment_sort_shared_memory);
  }
  HIPCUB_DEVICE static Word* keys() { return reinterpret_cast<Word*>(shared()); }
  HIPCUB_DEVICE static Value* values() {
    return reinterpret_cast<Value*>(shared() + array_bytes(blockDim.x, sizeof(Word)));
  }
  // The shared memory after the tile's.
  HIPCUB_DEVICE static void* rest() { return shared() + shared_bytes(blockDim.x); }

  // To move the first `Count` slots of each of its threads, a wave takes `Count` steps in which
  // neighbouring lanes have neighbouring slots. This is the calling lane's slot in one.
  template <int Count>
  HIPCUB_DEVICE int slot_in_step(int step) const {
    return (thread - lane + lane / Count) * kSlots + lane % Count +
           step * (Wave::kLanes / Count * kSlots);
  }

  // Fills `slot_of(step)` from `place_of(step)`, or with the largest key if there is no such item.
  template <int Steps, class SlotOf, class PlaceOf>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void load(const Arrays& from, SlotOf slot_of,
                                             PlaceOf place_of) const {
    constexpr int kInFlight = smaller_of(Steps, +Shape::kLoadsInFlight);
    const auto padding = order.decode(Order::kLast);
#pragma unroll
    for (int first = 0; first < Steps; first += kInFlight) {
      typename Order::Bits loaded_keys[kInFlight];
      Value loaded_values[kInFlight] = {};
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        const Place place = place_of(first + i);
        loaded_keys[i] = place.exists ? from.keys[place.position] : padding;
        if (Problem::kHasValues && place.exists) loaded_values[i] = from.values[place.position];
      }
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        keys()[slot_of(first + i)] = order.encode(loaded_keys[i]);
        if constexpr (Problem::kHasValues) values()[slot_of(first + i)] = loaded_values[i];
      }
    }
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(const Arrays& to, int slot, Place place) const {
    // Reading the slot whether or not it has an item lets the reads run ahead of the writes.
    const auto key = order.decode(keys()[slot]);
    if (place.exists) to.keys[place.position] = key;
    if constexpr (Problem::kHasValues) {
      const Value value = values()[slot];
      if (place.exists) to.values[place.position] = value;
    }
  }

  // Sorts the thread's first `Count` slots, in groups of `width`. The whole wave calls. Returns
  // whether it had to compare the sort bits, and not the whole words.
  template <int Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE bool sort_in_thread(int width = Count) const {
    Word* const own = keys() + thread * kSlots;
    bool needs_sort_bits = !order.by_all_bits();
    Word items[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      items[i] = own[i];
      needs_sort_bits = either(needs_sort_bits, order.is_negative_zero(items[i]));
    }
    if constexpr (!Problem::kHasValues) {
      if (!Wave::any(needs_sort_bits)) {
        merging::sort_by_network<Count>(items, width, merging::Unsigned{});
#pragma unroll
        for (int i = 0; i < Count; ++i) own[i] = items[i];
        return false;
      }
    }
#pragma unroll
    for (Word& item : items) item = order.sort_bits(item);
    const merging::StableRanks<Count> ranks(items, width, merging::Unsigned{});
    permute(own, ranks);
    if constexpr (Problem::kHasValues) permute(values() + thread * kSlots, ranks);
    return true;
  }

 private:
  // A merge may read, and ignore, a thread's worth of slots beyond the last.
  HIPCUB_HOST_DEVICE static constexpr int array_bytes(int threads, int item_bytes) {
    return divide_up((threads + 1) * kSlots * item_bytes, 16) * 16;
  }

  template <class T, int Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void permute(T* own,
                                                       const merging::StableRanks<Count>& ranks) {
    Wave::sync();  // Makes the compiler read the items again, which saves registers.
    T items[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) items[i] = own[i];
#pragma unroll
    for (int i = 0; i < Count; ++i) own[ranks[i]] = items[i];
  }
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
