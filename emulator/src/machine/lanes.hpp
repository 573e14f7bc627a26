// One value per lane, and the loops over lanes that the compiler turns into SIMD code.
#pragma once

#include "support/bits.hpp"

namespace hipemu {

constexpr unsigned kMaxLanes = 64;

/// Bit i stands for lane i.
using LaneMask = u64;

/// A vector register. A 64-bit value takes two consecutive rows, the low half first.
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

inline void broadcast(Row& row, u32 value) {
  for (u32& lane : row.lanes) lane = value;
}

// Loops that mix mask bits with values defeat the vectoriser, so those are written on groups.
namespace lane_group {

constexpr std::size_t kSize = 8;
using Words = u32 __attribute__((ext_vector_type(kSize)));
using Flags = bool __attribute__((ext_vector_type(kSize)));

/// Replaces the lanes of `mask` in `row` with `values(first lane of the group)`.
template <class Values>
[[gnu::always_inline]] inline void select(Row& row, LaneMask mask, Values values) {
  constexpr Words kLaneBits = {1, 2, 4, 8, 16, 32, 64, 128};
#pragma clang loop unroll(full)
  for (std::size_t first = 0; first < kMaxLanes; first += kSize) {
    const Words half = static_cast<u32>(mask >> (first & 32));
    const Words bits = half & kLaneBits << static_cast<u32>(first % 32);
    store<Words>(&row[first], bits != 0 ? values(first) : load<Words>(&row[first]));
  }
}

}  // namespace lane_group

/// Copies the lanes of `mask` and leaves the others alone.
inline void copy_lanes(Row& to, const Row& from, LaneMask mask) {
  lane_group::select(to, mask,
                     [&](std::size_t first) { return load<lane_group::Words>(&from[first]); });
}

/// Sets the lanes of `mask` to 1 and the others to 0.
inline void unpack_flags(Row& flags, LaneMask mask) {
  broadcast(flags, 0);
  lane_group::select(flags, mask, [](std::size_t) -> lane_group::Words { return 1; });
}

/// The lanes whose flag is not zero. Bits beyond the wave's width are garbage.
inline LaneMask pack_flags(const Row& flags) {
  LaneMask mask = 0;
#pragma clang loop unroll(full)
  for (std::size_t first = 0; first < kMaxLanes; first += lane_group::kSize) {
    const auto set = load<lane_group::Words>(&flags[first]) != 0;
    mask |= LaneMask{__builtin_bit_cast(u8, __builtin_convertvector(set, lane_group::Flags))}
            << first;
  }
  return mask;
}

}  // namespace hipemu
