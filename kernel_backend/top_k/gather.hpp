// The steps that move the keys before the range, and those in it, to their targets.
//
//   1. Each wave reads its tiles, and queues a handle for each key that must move.
//   2. When a queue is full, the wave reserves places in the target, and moves those keys.
//   3. At the end, the block reserves places for what is left in all its queues at once.
//
// Places come from one counter for the whole device, and the queues keep the atomics on it few.
#pragma once

#include <cstdint>

#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/top_k/grid_state.hpp"
#include "kernel_backend/top_k/tiles.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

// In shared memory, for each kind of key.
struct Queues {
  uint32_t handles[kThreads * Tuning::kQueuedPerLane];
  unsigned left_in_block;
  uint64_t first_of_block;
};

// A wave's queue for the keys of one kind.
template <class Arrays, int Kind>
class WaveQueue {
  using Ordinal = typename Arrays::Ordinal;
  static constexpr int kLength = Wave::kLanes * Tuning::kQueuedPerLane;

 public:
  HIPCUB_DEVICE WaveQueue(Arrays& arrays, const Tiles<Arrays>& tiles, const Plan<Ordinal>& plan,
                          Queues* queues, uint64_t* gathered)
      : arrays_(arrays),
        tiles_(tiles),
        plan_(plan),
        queues_(queues[Kind]),
        handles_(queues_.handles + Wave::index() * kLength),
        gathered_(gathered[Kind]) {}

  // `keys` is a mask of this thread's keys of the tile. Once the target has overflowed, keys are
  // dropped, so an input with many ties costs no more than one with few.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void push(unsigned tile, uint32_t keys) {
    while (!has_overflowed_) {
      const Wave::Mask lanes = Wave::ballot(keys != 0);
      if (lanes == 0) return;
      if (keys != 0) {
        handles_[size_ + Wave::count(lanes & Wave::lanes_below())] =
            tiles_.handle(tile, lowest_bit(keys));
        keys &= keys - 1;
      }
      size_ += Wave::count(lanes);
      if (size_ > kLength - Wave::kLanes) {
        move_keys(Wave::shuffle(Wave::lane() == 0 ? fetch_add(gathered_, size_) : 0, 0));
      }
    }
  }

  // Step 3 is these three calls, with barriers between them.
  HIPCUB_DEVICE unsigned reserve_in_block() {
    return Wave::shuffle(Wave::lane() == 0 ? atomicAdd(&queues_.left_in_block, size_) : 0, 0);
  }
  HIPCUB_DEVICE void reserve_for_block() {
    if (opaque(threadIdx.x) != Kind * Wave::kLanes) return;
    const unsigned left = queues_.left_in_block;
    queues_.first_of_block = left == 0 ? 0 : fetch_add(gathered_, left);
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish(unsigned first_in_block) {
    move_keys(queues_.first_of_block + first_in_block);
  }

 private:
  // Empties the queue. It reads the keys again, which are few or still in the cache.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void move_keys(uint64_t first) {
    const Target target = plan_.target(Kind);
    const int64_t room = target.room - int64_t(first);
    const auto fitting = int(larger_of<int64_t>(smaller_of<int64_t>(room, size_), 0));
    Wave::sync();
#pragma unroll 1
    for (int i = Wave::lane(); i < fitting; i += Wave::kLanes) {
      arrays_.move(tiles_.from_input(), tiles_.place_of(handles_[i]), target.is_output,
                   target.first + (int64_t(first) + i) * target.direction);
    }
    Wave::sync();
    has_overflowed_ = room < size_;
    size_ = 0;
  }

  Arrays& arrays_;
  const Tiles<Arrays>& tiles_;
  const Plan<Ordinal>& plan_;
  Queues& queues_;
  uint32_t* handles_;
  uint64_t& gathered_;
  int size_ = 0;
  bool has_overflowed_ = false;
};

template <class Arrays, class Ordinal>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void gather(Arrays& arrays, const Tiles<Arrays>& tiles,
                                             const Plan<Ordinal>& plan, Queues* queues,
                                             uint64_t* gathered) {
  WaveQueue<Arrays, kBeforeRange> before_range(arrays, tiles, plan, queues, gathered);
  WaveQueue<Arrays, kInRange> in_range(arrays, tiles, plan, queues, gathered);
  const Ordinal low = plan.low;
  const Ordinal high = plan.high();
  if (const unsigned kind = opaque(threadIdx.x); kind < 2) queues[kind].left_in_block = 0;
  __syncthreads();

  for (unsigned tile = 0; tiles.has(tile); ++tile) {
    uint32_t before = 0;
    uint32_t not_after = 0;
    const uint32_t existing = tiles.read(tile, [&](int key, const Ordinal& ordinal, bool) {
      if (ordinal < low) before |= 1U << key;
      if (!(high < ordinal)) not_after |= 1U << key;
    });
    before_range.push(tile, before & existing);
    in_range.push(tile, not_after & ~before & existing);
  }

  const unsigned first_before = before_range.reserve_in_block();
  const unsigned first_in = in_range.reserve_in_block();
  __syncthreads();
  before_range.reserve_for_block();
  in_range.reserve_for_block();
  __syncthreads();
  before_range.finish(first_before);
  in_range.finish(first_in);
}

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
