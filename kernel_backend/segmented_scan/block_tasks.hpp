// Tasks whose results the blocks of one launch need from each other, in whatever order they run.
//
//   1. A block claims a task, does it, and publishes the result. Task b is meant for block b.
//   2. It polls the results that it needs.
//   3. If that takes long, it claims the tasks that nobody has claimed yet, and does them itself.
//
// So a block only waits for blocks that are running. Results carry the call's tag, as
// parts/tags.hpp describes, and a claim is that tag.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/tags.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/segmented_scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

using Tuning = tuning::SegmentedScan;

inline constexpr int kThreads = Tuning::kThreads;
inline constexpr int kMostWaves = kThreads / kNarrowestWarp;

// `all_in_block`. HIP's form serves blocks of any shape, and holds too many scalar registers.
HIPCUB_DEVICE HIPCUB_FORCEINLINE bool all_threads(bool vote) {
  if constexpr (kIsAmd) {
    __shared__ int wave_votes[kMostWaves];
    const unsigned thread = opaque(threadIdx.x);
    const int own = Wave::all(vote);
    __syncthreads();
    wave_votes[thread / Wave::kLanes] = own;
    __syncthreads();
    return Wave::all(wave_votes[thread % (kThreads / Wave::kLanes)] != 0);
  } else {
    return all_in_block(vote);
  }
}

// An array of results in the storage.
template <class T>
struct Results {
  static constexpr int kPairs = divide_up<int>(sizeof(T), 8);

  WordPair* pairs;

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void publish(int index, const T& result, uint64_t tag) const {
    unsigned halves[2 * kPairs] = {};
    memcpy(halves, static_cast<const void*>(&result), sizeof(T));
    for (int i = 0; i < kPairs; ++i) {
      store_tagged(pairs + index * kPairs + i, halves[2 * i], halves[2 * i + 1], tag);
    }
  }

  // The calling thread's vote on whether the results [first, last) are ready.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE bool look_ready(int first, int last, uint64_t tag) const {
    uint64_t differences = 0;
    const int end = last * kPairs;
#pragma unroll 1
    for (int pair = first * kPairs + int(opaque(threadIdx.x)); pair < end;
         pair += Tuning::kPollsInFlight * kThreads) {
      WordPair loaded[Tuning::kPollsInFlight];
#pragma unroll
      for (int i = 0; i < Tuning::kPollsInFlight; ++i) {
        const int own = pair + i * kThreads;
        loaded[i] = own < end ? load_relaxed(pairs + own) : WordPair{0, tag};
      }
#pragma unroll
      for (const WordPair& words : loaded) differences |= tag_mismatch(words, tag);
    }
    return differences == 0;
  }

  // A result that the block has seen to be ready.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T operator[](int64_t index) const {
    uint64_t bits[kPairs];
    for (int i = 0; i < kPairs; ++i) bits[i] = load_relaxed(&pairs[index * kPairs + i].first);
    T result;
    memcpy(static_cast<void*>(&result), bits, sizeof(T));
    return result;
  }
};

// Up to kMostShares tasks, each with `per_task` neighbouring results.
template <class T>
struct BlockTasks {
  uint64_t* claims;  // The results follow them.
  uint64_t tag;
  int per_task;

  HIPCUB_HOST_DEVICE static constexpr size_t words(int per_task) {
    return size_t{Tuning::kMostShares} * (1 + 2 * per_task * Results<T>::kPairs);
  }

  HIPCUB_DEVICE Results<T> results() const {
    static_assert(Tuning::kMostShares % 2 == 0);
    return {reinterpret_cast<WordPair*>(claims + Tuning::kMostShares)};
  }

  // Whether nobody had claimed the task. The block's last thread calls this, and others get true.
  HIPCUB_DEVICE bool claim(int task) const {
    return opaque(threadIdx.x) != kThreads - 1 ||
           atomicExch(reinterpret_cast<unsigned long long*>(claims + task), tag) != tag;
  }

  // Returns when the tasks [first, last) are done. The whole block calls this, with what `claim`
  // gave for its own task, and `work(task)`, which publishes the task's results.
  template <class Work>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish(int first, int last, bool is_claimed,
                                               Work work) const {
    int task = int(blockIdx.x) < last ? int(blockIdx.x) : kNone;
#pragma unroll 1
    for (int polls_left = Tuning::kPollsBeforeHelping;;) {
      if (task != kNone && all_threads(is_claimed)) work(task);
      if (all_threads(results().look_ready(first * per_task, last * per_task, tag))) return;
      if (polls_left > 0) --polls_left;
      task = polls_left > 0 ? kNone : find_unclaimed(first, last);
      is_claimed = task != kNone && claim(task);
    }
  }

 private:
  static constexpr int kNone = -1;

  // Prefers the task whose number is most like the block's, so that the blocks pick different ones.
  HIPCUB_DEVICE int find_unclaimed(int first, int last) const {
    __shared__ unsigned least_distance;
    const auto thread = int(opaque(threadIdx.x));
    if (thread == 0) least_distance = ~0U;
    __syncthreads();
#pragma unroll 1
    for (int task = first + thread; task < last; task += kThreads) {
      if (load_relaxed(claims + task) != tag) atomicMin(&least_distance, task ^ blockIdx.x);
    }
    __syncthreads();
    return least_distance == ~0U ? kNone : int(least_distance ^ blockIdx.x);
  }
};

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
