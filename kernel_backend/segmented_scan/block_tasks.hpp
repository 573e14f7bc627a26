// Tasks whose results the blocks of one launch need from each other, in whatever order they run.
//
//   1. A block claims a task, does it, and publishes the result. Task b is meant for block b.
//   2. It polls the results that it needs.
//   3. If that takes long, it claims the tasks that nobody has claimed yet, and does them itself.
//
// So a block only waits for blocks that are running. The storage need not be cleared, since each
// call has a random tag. A claim is that tag. Each word of a result is written twice, as it is and
// XORed with the tag, and is ready once the two differ by the tag. That needs no fence either.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <ctime>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/collectives/block_vote.hpp"
#include "hipcub_core/platform/capture_mode.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/opaque.hpp"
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

// The next number of a sequence that starts from the time and an address, and does not repeat.
inline uint64_t fresh_tag() {
  constexpr uint64_t kOdd = 0x9e3779b97f4a7c15;
  const auto mix = [](uint64_t bits) { return (bits ^ bits >> 32) * kOdd; };
  static std::atomic<uint64_t> last{[&] {
    std::timespec now{};
    std::timespec_get(&now, TIME_UTC);
    return mix(mix(mix(now.tv_sec) + now.tv_nsec) + reinterpret_cast<uintptr_t>(&now));
  }()};
  return mix(mix(last += kOdd));
}

// A graph would replay its tag, and a kernel has no fresh ones. They clear the words instead. So
// does a call with so many that old contents could pass for the tag with odds above 2^-50.
template <bool PerThread = kPerThreadDefaultStream>
HIPCUB_RUNTIME_FUNCTION hipError_t choose_tag(uint64_t& tag, uint64_t* words, size_t count,
                                              hipStream_t stream) {
#ifndef __CUDA_ARCH__
  constexpr size_t kMostUnclearedWords = 24'000;  // Two thirds are tested at most, at 2^-64 each.
  if (count <= kMostUnclearedWords && is_outside_capture(unambiguous<PerThread>(stream))) {
    tag = fresh_tag();
    return hipSuccess;
  }
#endif
  tag = 1;
  return clear_async<PerThread>(words, count * sizeof(uint64_t), stream);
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
      // Padding is undefined, and without `opaque` could differ between the two words.
      const uint64_t bits = uint64_t{opaque(halves[2 * i + 1])} << 32 | opaque(halves[2 * i]);
      store_relaxed(pairs + index * kPairs + i, {bits, bits ^ tag});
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
      for (const WordPair& words : loaded) differences |= words.first ^ words.second ^ tag;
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
