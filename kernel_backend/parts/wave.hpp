// Votes, shuffles and scans over a wave: the threads that the hardware runs together, which NVIDIA
// calls a warp. Each of them is a lane. All lanes of a wave must call these functions together.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The highest bit of a mask, or 0 if it has none.
HIPCUB_DEVICE inline int highest_bit(uint32_t mask) { return 31 - __clz(int(mask | 1)); }
HIPCUB_DEVICE inline int highest_bit(uint64_t mask) { return 63 - __clzll((long long)(mask | 1)); }

// The lowest bit of a mask that has one. For a power of two, that is its logarithm.
HIPCUB_DEVICE inline int lowest_bit(uint32_t mask) { return __ffs(int(mask)) - 1; }

// How many binary digits a number has; 0 has none.
HIPCUB_DEVICE inline int bit_width(uint32_t number) { return 32 - __clz(int(number)); }

struct Wave {
  // For device code only: on AMD the host pass sees 64 whatever the target.
  static constexpr int kLanes = HardwareWarps::kThreads;
  using Mask = std::conditional_t<kLanes == 64, uint64_t, uint32_t>;

  // Our kernels have one-dimensional blocks.
  HIPCUB_DEVICE static int lane() { return threadIdx.x % kLanes; }
  HIPCUB_DEVICE static int index() { return threadIdx.x / kLanes; }

  HIPCUB_DEVICE static Mask lanes_below() { return (Mask{1} << lane()) - 1; }
  HIPCUB_DEVICE static int count(Mask mask) { return kLanes == 64 ? __popcll(mask) : __popc(mask); }
  // The lowest lane of a mask that has one.
  HIPCUB_DEVICE static int first(Mask mask) {
    return (kLanes == 64 ? __ffsll((long long)mask) : __ffs(int(mask))) - 1;
  }

#ifdef HIPCUB_ROCPRIM_API
  // In CUDA source `__ballot` has 32 lanes whatever the hardware.
  HIPCUB_DEVICE static Mask ballot(bool vote) { return Mask(__builtin_amdgcn_ballot_w64(vote)); }

  // Orders the lanes' accesses to memory. They run in step, so only the compiler has to be told.
  HIPCUB_DEVICE static void sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
  }
#else
  HIPCUB_DEVICE static Mask ballot(bool vote) { return __ballot_sync(~0U, vote); }
  HIPCUB_DEVICE static void sync() { __syncwarp(); }
#endif

  // A value that all lanes have. Once the compiler knows that, it computes with it once for the
  // wave, and branches on it without masks.
  HIPCUB_DEVICE static int uniform(int value) {
#ifdef HIPCUB_ROCPRIM_API
    return __builtin_amdgcn_readfirstlane(value);
#else
    return __shfl_sync(~0U, value, 0);
#endif
  }

  // The same for a pointer to shared memory. On Hopper nvcc would else work it out at every use.
  template <class T>
  HIPCUB_DEVICE static T* uniform_shared(T* pointer) {
#ifdef HIPCUB_ROCPRIM_API
    return pointer;
#else
    const auto address = unsigned(uniform(int(__cvta_generic_to_shared(pointer))));
    return static_cast<T*>(__cvta_shared_to_generic(address));
#endif
  }

  HIPCUB_DEVICE static bool any(bool vote) { return ballot(vote) != 0; }
  HIPCUB_DEVICE static bool all(bool vote) { return ballot(!vote) == 0; }

  // The value of lane `source`, modulo the lanes.
  template <class T>
  HIPCUB_DEVICE static T shuffle(const T& value, int source) {
    return by_words(value, [=](int word) {
#ifdef HIPCUB_ROCPRIM_API
      return __builtin_amdgcn_ds_bpermute((source & (kLanes - 1)) * 4, word);
#else
      return __shfl_sync(~0U, word, source);
#endif
    });
  }

  // The value of lane `lane() ^ mask`.
  template <class T>
  HIPCUB_DEVICE static T shuffle_xor(const T& value, int mask) {
#ifdef HIPCUB_ROCPRIM_API
    return shuffle(value, lane() ^ mask);
#else
    return by_words(value, [=](int word) { return __shfl_xor_sync(~0U, word, mask); });
#endif
  }

  // The value of `distance` lanes before. A lane that has none gets its own.
  template <class T>
  HIPCUB_DEVICE static T shuffle_up(const T& value, int distance) {
#ifdef HIPCUB_ROCPRIM_API
    return shuffle(value, lane() < distance ? lane() : lane() - distance);
#else
    return by_words(value, [=](int word) { return __shfl_up_sync(~0U, word, distance); });
#endif
  }

  template <class T>
  HIPCUB_DEVICE static T of_last_lane(const T& value) {
    return shuffle(value, kLanes - 1);
  }

  // Combines the values of the lanes from `first` to the caller's, in order. `first` may differ
  // between lanes, which makes the scan a segmented one. Only the first `Lanes` get a result.
  template <int Lanes = kLanes, class T, class Op>
  HIPCUB_DEVICE static T inclusive_scan(T value, Op& op, int first = 0) {
    return scan<Lanes>(value, op, lane() - first);
  }

  // In a loop, a kernel can save registers by passing an `own_lane` made from an `opaque` index.
  template <class T>
  HIPCUB_DEVICE static T inclusive_sum(T value, int own_lane = lane()) {
    const auto add = [](T a, T b) { return a + b; };
    return scan<kLanes>(value, add, own_lane);
  }

 private:
  template <int Lanes, class T, class Op>
  HIPCUB_DEVICE static T scan(T value, Op& op, int lanes_before) {
    // Unrolled steps on large values would take minutes to compile.
    constexpr int kUnrolled = sizeof(T) <= 48 ? 6 : 1;
#pragma unroll kUnrolled
    for (int distance = 1; distance < Lanes; distance *= 2) {
      T earlier = shuffle_up(value, distance);
      if (lanes_before >= distance) value = op(earlier, value);
    }
    return value;
  }

  template <class T, class MoveWord>
  HIPCUB_DEVICE static T by_words(T value, MoveWord move_word) {
    int words[(sizeof(T) + 3) / 4] = {};
    memcpy(words, static_cast<const void*>(&value), sizeof(T));
#pragma unroll
    for (int& word : words) word = move_word(word);
    memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
  }
};

// Adds up a count from each lane.
struct WaveSum {
  int before;  // Over the lanes before the caller's.
  int total;

  HIPCUB_DEVICE explicit WaveSum(int count) {
    const int so_far = Wave::inclusive_sum(count);
    before = so_far - count;
    total = Wave::of_last_lane(so_far);
  }
};

// A shuffle up by one lane, for a wave that goes through its items row by row. The first lane gets
// the last lane's value of the row before.
template <class T>
struct RowShuffle {
  T carry;  // What the first lane gets next. It means nothing in the other lanes.

  HIPCUB_DEVICE T up(const T& value) {
    const T received = Wave::shuffle(value, Wave::lane() - 1);
    const T result = Wave::lane() == 0 ? carry : received;
    carry = received;
    return result;
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
