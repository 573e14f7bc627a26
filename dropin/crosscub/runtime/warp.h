// CUDA's warp intrinsics. A warp is 32 lanes: a whole wave, or either half of a wave of 64. Nothing
// here reads a lane outside the caller's warp, so the halves may diverge.
#pragma once

#include <cstdint>

#include "../../../hipcub_core/platform/warp_operation.hpp"
#include "hip.h"

// libhipcxx has a class named `__any`, which must come before the macro below.
#include "crosscub/libcudacxx/found.hpp"
#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include <cuda/std/functional>
#endif

namespace crosscub::detail {

constexpr unsigned kWholeWarp = 0xffffffff;

__device__ inline unsigned warp_lane() { return __lane_id() & 31; }

// The compiler would fold a shuffle or a vote of a constant. But the lanes of another branch may
// need this call as their partner, which crosscub-nvcc must then see.
__device__ inline int unfolded(int word) {
#ifdef CROSSCUB_DETAIL_WRAPPER
  if (__builtin_constant_p(word)) asm("" : "+v"(word));
#endif
  return word;
}

// Bit i is the predicate of lane i of the caller's warp, or 0 if that lane is not executing.
__device__ inline unsigned active_ballot(bool predicate) {
  return static_cast<unsigned>(__builtin_amdgcn_ballot_w64(predicate) >> (__lane_id() & 32));
}

__device__ inline unsigned warp_ballot(unsigned mask, bool predicate) {
  HIPCUB_DETAIL_AMONG_LANES(mask);
  return active_ballot(unfolded(predicate) != 0) & mask;
}

// The `value` of a lane of the caller's warp.
template <class T>
__device__ T read_lane(unsigned mask, const T& value, unsigned lane) {
  HIPCUB_DETAIL_AMONG_LANES(mask);
  const int address = static_cast<int>((__lane_id() & 32) | lane) * 4;
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void*>(&value), sizeof(T));
  for (int& word : words) word = __builtin_amdgcn_ds_bpermute(address, unfolded(word));
  T result = value;
  __builtin_memcpy(static_cast<void*>(&result), words, sizeof(T));
  return result;
}

// The lane that each kind of shuffle reads. As on NVIDIA, only five bits of the operand count.

__device__ inline unsigned lane_at(unsigned index, unsigned width) {
  return (warp_lane() & ~(width - 1)) | (index & (width - 1) & 31);
}

__device__ inline unsigned lane_up(unsigned delta, unsigned width) {
  const unsigned lane = warp_lane();
  return (lane & (width - 1)) >= (delta & 31) ? lane - (delta & 31) : lane;
}

__device__ inline unsigned lane_or_own_if_past_segment(unsigned source, unsigned width) {
  const unsigned lane = warp_lane();
  return source <= ((lane | (width - 1)) & 31) ? source : lane;
}

__device__ inline unsigned lane_down(unsigned delta, unsigned width) {
  return lane_or_own_if_past_segment(warp_lane() + (delta & 31), width);
}

__device__ inline unsigned lane_xor(unsigned bits, unsigned width) {
  return lane_or_own_if_past_segment(warp_lane() ^ (bits & 31), width);
}

template <class T>
__device__ bool same_bits(T a, T b) {
  using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
  return __builtin_bit_cast(Bits, a) == __builtin_bit_cast(Bits, b);
}

template <class T>
__device__ unsigned match_any(unsigned mask, T value) {
  unsigned peers = 0;
  // One turn for each distinct value. All lanes of the mask take every turn.
  for (unsigned rest = warp_ballot(mask, true); rest != 0;) {
    const bool matches = same_bits(value, read_lane(mask, value, __builtin_ctz(rest)));
    const unsigned matching = warp_ballot(mask, matches);
    if (matches) peers = matching;
    rest &= ~matching;
  }
  return peers;
}

template <class T>
__device__ unsigned match_all(unsigned mask, T value, int* all_match) {
  const T first = read_lane(mask, value, __builtin_ctz(warp_ballot(mask, true)));
  *all_match = warp_ballot(mask, !same_bits(value, first)) == 0;
  return *all_match ? mask : 0;
}

// `op` must commute.
template <class T, class Op>
__device__ T reduce_lanes(unsigned mask, T value, Op op) {
  unsigned rest = warp_ballot(mask, true);
  if (rest == kWholeWarp) {
    for (unsigned bit = 1; bit < 32; bit *= 2) {
      value = op(value, read_lane(mask, value, warp_lane() ^ bit));
    }
    return value;
  }
  T total = read_lane(mask, value, __builtin_ctz(rest));
  while ((rest &= rest - 1) != 0) total = op(total, read_lane(mask, value, __builtin_ctz(rest)));
  return total;
}

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// A variable and not a macro, so that clients may have their own of this name.
inline constexpr int warpSize = 32;

__device__ inline unsigned __activemask() { return crosscub::detail::active_ballot(true); }

// Lanes in lock step need only keep the compiler from reordering.
__device__ inline void __syncwarp(unsigned mask = crosscub::detail::kWholeWarp) {
  HIPCUB_DETAIL_AMONG_LANES(mask);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

__device__ inline unsigned __ballot_sync(unsigned mask, int predicate) {
  return crosscub::detail::warp_ballot(mask, predicate != 0);
}
__device__ inline int __any_sync(unsigned mask, int predicate) {
  return __ballot_sync(mask, predicate) != 0;
}
__device__ inline int __all_sync(unsigned mask, int predicate) {
  return __ballot_sync(mask, !predicate) == 0;
}
__device__ inline int __uni_sync(unsigned mask, int predicate) {
  const unsigned votes = __ballot_sync(mask, predicate);
  const unsigned voters = __ballot_sync(mask, 1);
  return votes == 0 || votes == voters;
}

// Overloads and not templates, as in CUDA: narrow types are promoted, and clients add their own.
#define CROSSCUB_DETAIL_SYNC_SHUFFLES(T)                                                        \
  __device__ inline T __shfl_sync(unsigned mask, T value, int lane, int width = warpSize) {     \
    return crosscub::detail::read_lane(mask, value, crosscub::detail::lane_at(lane, width));    \
  }                                                                                             \
  __device__ inline T __shfl_up_sync(unsigned mask, T value, unsigned delta,                    \
                                     int width = warpSize) {                                    \
    return crosscub::detail::read_lane(mask, value, crosscub::detail::lane_up(delta, width));   \
  }                                                                                             \
  __device__ inline T __shfl_down_sync(unsigned mask, T value, unsigned delta,                  \
                                       int width = warpSize) {                                  \
    return crosscub::detail::read_lane(mask, value, crosscub::detail::lane_down(delta, width)); \
  }                                                                                             \
  __device__ inline T __shfl_xor_sync(unsigned mask, T value, int bits, int width = warpSize) { \
    return crosscub::detail::read_lane(mask, value, crosscub::detail::lane_xor(bits, width));   \
  }

// The shuffles without a mask differ from HIP's only in their default width, which rocPRIM never
// uses.
#define CROSSCUB_DETAIL_WARP_FUNCTIONS(T)                                          \
  CROSSCUB_DETAIL_SYNC_SHUFFLES(T)                                                 \
  __device__ inline T __shfl(T value, int lane, int width = warpSize) {            \
    HIPCUB_DETAIL_IN_GROUPS_OF(width);                                             \
    return __crosscub_wave_shfl(value, lane, width);                               \
  }                                                                                \
  __device__ inline T __shfl_up(T value, unsigned delta, int width = warpSize) {   \
    HIPCUB_DETAIL_IN_GROUPS_OF(width);                                             \
    return __crosscub_wave_shfl_up(value, delta, width);                           \
  }                                                                                \
  __device__ inline T __shfl_down(T value, unsigned delta, int width = warpSize) { \
    HIPCUB_DETAIL_IN_GROUPS_OF(width);                                             \
    return __crosscub_wave_shfl_down(value, delta, width);                         \
  }                                                                                \
  __device__ inline T __shfl_xor(T value, int bits, int width = warpSize) {        \
    HIPCUB_DETAIL_IN_GROUPS_OF(width);                                             \
    return __crosscub_wave_shfl_xor(value, bits, width);                           \
  }                                                                                \
  __device__ inline unsigned __match_any_sync(unsigned mask, T value) {            \
    return crosscub::detail::match_any(mask, value);                               \
  }                                                                                \
  __device__ inline unsigned __match_all_sync(unsigned mask, T value, int* all) {  \
    return crosscub::detail::match_all(mask, value, all);                          \
  }
CROSSCUB_DETAIL_WARP_FUNCTIONS(int)
CROSSCUB_DETAIL_WARP_FUNCTIONS(unsigned)
CROSSCUB_DETAIL_WARP_FUNCTIONS(long)
CROSSCUB_DETAIL_WARP_FUNCTIONS(unsigned long)
CROSSCUB_DETAIL_WARP_FUNCTIONS(long long)
CROSSCUB_DETAIL_WARP_FUNCTIONS(unsigned long long)
CROSSCUB_DETAIL_WARP_FUNCTIONS(float)
CROSSCUB_DETAIL_WARP_FUNCTIONS(double)
#undef CROSSCUB_DETAIL_WARP_FUNCTIONS

#define CROSSCUB_DETAIL_REDUCE(name, T, result)                                               \
  __device__ inline T name(unsigned mask, T value) {                                          \
    return crosscub::detail::reduce_lanes(mask, value, [](T a, T b) -> T { return result; }); \
  }
CROSSCUB_DETAIL_REDUCE(__reduce_add_sync, unsigned, a + b)
CROSSCUB_DETAIL_REDUCE(__reduce_add_sync, int, static_cast<unsigned>(a) + b)
CROSSCUB_DETAIL_REDUCE(__reduce_min_sync, unsigned, a < b ? a : b)
CROSSCUB_DETAIL_REDUCE(__reduce_min_sync, int, a < b ? a : b)
CROSSCUB_DETAIL_REDUCE(__reduce_max_sync, unsigned, a < b ? b : a)
CROSSCUB_DETAIL_REDUCE(__reduce_max_sync, int, a < b ? b : a)
CROSSCUB_DETAIL_REDUCE(__reduce_and_sync, unsigned, (a & b))
CROSSCUB_DETAIL_REDUCE(__reduce_or_sync, unsigned, a | b)
CROSSCUB_DETAIL_REDUCE(__reduce_xor_sync, unsigned, a ^ b)
#undef CROSSCUB_DETAIL_REDUCE

// The votes without a mask cover 32 lanes for the client, but the whole wave for rocPRIM,
// which spells them the same. The macros tell the callers apart by which `__crosscub_voters`
// is in scope.
namespace crosscub::detail {

struct WarpVoters {
  __device__ static unsigned ballot(int predicate) {
    HIPCUB_DETAIL_IN_GROUPS_OF(32);
    return active_ballot(predicate != 0);
  }
};

struct WaveVoters {
  __device__ static unsigned long long ballot(int predicate) { return __ballot(predicate); }
};

}  // namespace crosscub::detail

using __crosscub_voters = crosscub::detail::WarpVoters;
namespace rocprim {
using __crosscub_voters = ::crosscub::detail::WaveVoters;
}

template <class Voters>
__device__ auto __crosscub_ballot(int predicate) {
  return Voters::ballot(predicate);
}
template <class Voters>
__device__ int __crosscub_any(int predicate) {
  return Voters::ballot(predicate) != 0;
}
template <class Voters>
__device__ int __crosscub_all(int predicate) {
  return Voters::ballot(!predicate) == 0;
}

#define __ballot(...) __crosscub_ballot<__crosscub_voters>(__VA_ARGS__)
#define __any(...) __crosscub_any<__crosscub_voters>(__VA_ARGS__)
#define __all(...) __crosscub_all<__crosscub_voters>(__VA_ARGS__)

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
