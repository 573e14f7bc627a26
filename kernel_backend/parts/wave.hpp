// The hardware's warp or wave, for our own kernels. All its lanes must call together.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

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

 private:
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

}  // namespace detail
END_HIPCUB_NAMESPACE
