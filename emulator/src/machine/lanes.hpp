// One value per lane, and the loops over lanes that the compiler turns into SIMD code.
#pragma once

#include "support/bits.hpp"

namespace hipemu {

constexpr unsigned kMaxLanes = 64;

/// Bit i stands for lane i.
using LaneMask = u64;

/// A vector register. A 64-bit value takes two consecutive rows, the low half first. A wave
/// of 32 lanes leaves the upper half of a row alone.
struct alignas(64) Row {
  u32& operator[](std::size_t lane) { return lanes[lane]; }
  const u32& operator[](std::size_t lane) const { return lanes[lane]; }

  u32 lanes[kMaxLanes];
};

/// Calls `body(lane)` for all `lanes` lanes of a wave, active or not.
template <class Body>
[[gnu::always_inline]] inline void for_all_lanes(unsigned lanes, Body body) {
  // Spelt so that the compiler sees a multiple of 32 and needs no loop for a remainder.
  const std::size_t count = lanes > 32 ? 64 : 32;
  for (std::size_t lane = 0; lane < count; ++lane) body(lane);
}

/// The same where no lane reads what another writes, which the compiler cannot know of registers.
template <class Body>
[[gnu::always_inline]] inline void for_independent_lanes(unsigned lanes, Body body) {
  std::size_t first = 0;
#pragma clang loop unroll(disable)
  do {
#pragma clang loop vectorize(assume_safety) unroll(disable) interleave_count(2)
    for (std::size_t lane = 0; lane < 32; ++lane) body(first + lane);
    first += 32;
  } while (first < lanes);
}

/// Calls `body(first lane)` for each run of `Size` lanes, with the loop unrolled.
template <std::size_t Size, class Body>
[[gnu::always_inline]] inline void for_lane_runs(unsigned lanes, Body body) {
#pragma clang loop unroll(full)
  for (std::size_t first = 0; first < 32; first += Size) body(first);
  if (lanes == 32) return;
#pragma clang loop unroll(full)
  for (std::size_t first = 32; first < kMaxLanes; first += Size) body(first);
}

/// Calls `body(lane)` for each lane of `mask`, in order.
template <class Body>
[[gnu::always_inline]] inline void for_lanes_in(LaneMask mask, Body body) {
  for (; mask != 0; mask &= mask - 1) body(static_cast<std::size_t>(__builtin_ctzll(mask)));
}

template <class T>
[[gnu::always_inline]] inline T read_lane(const Row* rows, std::size_t lane) {
  if constexpr (sizeof(T) == 8) {
    return from_bits<T>(join(rows[0][lane], rows[1][lane]));
  } else {
    return from_bits<T>(rows[0][lane]);
  }
}

template <class T>
[[gnu::always_inline]] inline void write_lane(Row* rows, std::size_t lane, T value) {
  const u64 bits = to_bits(value);
  rows[0][lane] = static_cast<u32>(bits);
  if constexpr (sizeof(T) == 8) rows[1][lane] = static_cast<u32>(bits >> 32);
}

// Loops that mix mask bits with values defeat the vectoriser, so those are written on groups.
namespace lane_group {

// As wide as the compiler's own loops: a load that spans two recent stores stalls.
#ifdef __AVX512F__
constexpr std::size_t kSize = 16;
using Bits = u16;
#else
constexpr std::size_t kSize = 8;
using Bits = u8;
#endif
using Words = u32 __attribute__((ext_vector_type(kSize)));
using Flags = bool __attribute__((ext_vector_type(kSize)));

/// Replaces the lanes of `mask` in `row` with `values(first lane of the group)`.
template <class Values>
[[gnu::always_inline]] inline void select(Row& row, LaneMask mask, unsigned lanes, Values values) {
  for_lane_runs<kSize>(lanes, [&](std::size_t first) {
#ifdef __AVX512F__
    const auto chosen = __builtin_bit_cast(Flags, static_cast<Bits>(mask >> first));
    const Words bits = __builtin_convertvector(chosen, Words);
#else
    constexpr Words kLaneBits = {1, 2, 4, 8, 16, 32, 64, 128};
    const Words half = static_cast<u32>(mask >> (first & 32));
    const Words bits = half & kLaneBits << static_cast<u32>(first % 32);
#endif
    store<Words>(&row[first], bits != 0 ? values(first) : load<Words>(&row[first]));
  });
}

}  // namespace lane_group

inline void broadcast(Row& row, u32 value, unsigned lanes) {
  for_lane_runs<lane_group::kSize>(
      lanes, [&](std::size_t first) { store<lane_group::Words>(&row[first], value); });
}

/// Copies a dword for each lane.
inline void copy_dwords(void* to, const void* from, unsigned lanes) {
  for_lane_runs<lane_group::kSize>(lanes, [&](std::size_t first) {
    store(static_cast<std::byte*>(to) + 4 * first,
          load<lane_group::Words>(static_cast<const std::byte*>(from) + 4 * first));
  });
}

inline void copy_row(Row& to, const Row& from, unsigned lanes) { copy_dwords(&to, &from, lanes); }

/// Copies the lanes of `mask` and leaves the others alone.
inline void copy_lanes(Row& to, const Row& from, LaneMask mask, unsigned lanes) {
  lane_group::select(to, mask, lanes,
                     [&](std::size_t first) { return load<lane_group::Words>(&from[first]); });
}

/// Sets the lanes of `mask` to 1 and the others to 0.
inline void unpack_flags(Row& flags, LaneMask mask, unsigned lanes) {
  broadcast(flags, 0, lanes);
  lane_group::select(flags, mask, lanes, [](std::size_t) -> lane_group::Words { return 1; });
}

/// The lanes whose flag is not zero.
inline LaneMask pack_flags(const Row& flags, unsigned lanes) {
  LaneMask mask = 0;
  for_lane_runs<lane_group::kSize>(lanes, [&](std::size_t first) {
    const auto set = load<lane_group::Words>(&flags[first]) != 0;
    mask |= LaneMask{__builtin_bit_cast(lane_group::Bits,
                                        __builtin_convertvector(set, lane_group::Flags))}
            << first;
  });
  return mask;
}

}  // namespace hipemu
