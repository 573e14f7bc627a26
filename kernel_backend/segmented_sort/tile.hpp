// A block's items in shared memory: moving them in and out, and sorting those of one thread.
#pragma once

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/segmented_sort/problem.hpp"
#include "kernel_backend/segmented_sort/register_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

inline constexpr int kMinThreads = 64;

HIPCUB_HOST_DEVICE constexpr int power_of_two_in(int limit) {
  return limit < 2 ? 1 : 2 * power_of_two_in(limit / 2);
}

// One thread's view of the tile. Make a new one for each tile's worth of work.
template <class Problem>
class Tile {
 public:
  using Word = typename Problem::Word;
  using Value = typename Problem::Value;
  using Arrays = typename Problem::Arrays;
  using Order = typename Problem::Order;

  // A thread's items. Their keys must fit 32 registers, and so must their values.
  static constexpr int kItems =
      smaller_of(Problem::kHasValues || kLittleSharedMemory ? 16 : 32,
                 power_of_two_in(128 / larger_of<int>(sizeof(Word), Problem::kValueBytes)));
  // One slot more keeps neighbouring threads in different banks. Merging moves the gaps to the end.
  static constexpr int kSlots = kItems + 1;

  // The host picks a power of two from kMinThreads to this. As launch bounds, the two leave a
  // thread 64 registers on NVIDIA, or 80 where shared memory has no room for more threads anyway.
  static constexpr bool kIsLarge = kSlots * (sizeof(Word) + Problem::kValueBytes) > 208;
  static constexpr int kMaxThreads = kIsLarge ? 256 : 512;
  static constexpr int kBlocksPerProcessor = kIsLarge ? 3 : 2;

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
  HIPCUB_DEVICE static Word* words() { return reinterpret_cast<Word*>(shared()); }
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

  // Fills `slot_of(step)` from `place_of(step)`, or with the last key if that does not exist.
  template <int Steps, class SlotOf, class PlaceOf>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void load(const Arrays& from, SlotOf slot_of,
                                             PlaceOf place_of) const {
    constexpr int kInFlight =
        smaller_of(Steps, power_of_two_in(128 / (sizeof(Word) + Problem::kValueBytes)));
    const auto padding = order.decode(Order::kLast);
#pragma unroll
    for (int first = 0; first < Steps; first += kInFlight) {
      typename Order::Bits keys[kInFlight];
      Value loaded_values[kInFlight] = {};
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        const Place place = place_of(first + i);
        keys[i] = place.exists ? from.keys[place.position] : padding;
        if (Problem::kHasValues && place.exists) loaded_values[i] = from.values[place.position];
      }
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        words()[slot_of(first + i)] = order.encode(keys[i]);
        if constexpr (Problem::kHasValues) values()[slot_of(first + i)] = loaded_values[i];
      }
    }
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(const Arrays& to, int slot, Place place) const {
    // Reading the slot whether or not it has an item lets the reads run ahead of the writes.
    const auto key = order.decode(words()[slot]);
    if (place.exists) to.keys[place.position] = key;
    if constexpr (Problem::kHasValues) {
      const Value value = values()[slot];
      if (place.exists) to.values[place.position] = value;
    }
  }

  // Sorts the thread's first `Count` slots, in groups of `width`. The whole wave calls. Returns
  // whether its order took the weights, or the words themselves were enough.
  template <int Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE bool sort_in_thread(int width = Count) const {
    Word* const own = words() + thread * kSlots;
    bool needs_weights = !order.by_all_bits();
    Word items[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      items[i] = own[i];
      needs_weights = either(needs_weights, order.is_negative_zero(items[i]));
    }
    if constexpr (!Problem::kHasValues) {
      if (!Wave::any(needs_weights)) {
        sort_by_network<Count>(items, width);
#pragma unroll
        for (int i = 0; i < Count; ++i) own[i] = items[i];
        return false;
      }
    }
#pragma unroll
    for (Word& item : items) item = order.sort_bits(item);
    const StablePlaces<Count> places(items, width);
    permute(own, places);
    if constexpr (Problem::kHasValues) permute(values() + thread * kSlots, places);
    return true;
  }

 private:
  // A merge may read, and ignore, a thread's worth of slots beyond the last.
  HIPCUB_HOST_DEVICE static constexpr int array_bytes(int threads, int item_bytes) {
    return divide_up((threads + 1) * kSlots * item_bytes, 16) * 16;
  }

  template <class T, int Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void permute(T* own, const StablePlaces<Count>& places) {
    Wave::sync();  // Has the items read again, which takes fewer registers than keeping them.
    T items[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) items[i] = own[i];
#pragma unroll
    for (int i = 0; i < Count; ++i) own[places[i]] = items[i];
  }
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
