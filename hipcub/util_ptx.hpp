// Small device functions in the manner of PTX instructions: lanes, masks, votes, shuffles, barriers
// and bit fields. Masks have 64 bits on AMD and 32 on NVIDIA. The backend declares the shuffles,
// RowMajorTid, ThreadExit, WarpMask and MatchAny.
#pragma once

#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub_core/platform/dialect.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_ptx.hpp"
#else
#include "cuda_backend/util_ptx.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {

template <class Dialect>
HIPCUB_DEVICE unsigned WarpId() {
  return unsigned(RowMajorTid(int(blockDim.x), int(blockDim.y), int(blockDim.z))) /
         Dialect::kThreads;
}

template <class Dialect>
HIPCUB_DEVICE lane_mask_t<Dialect> LaneMaskLt() {
  return (lane_mask_t<Dialect>{1} << LaneId<Dialect>()) - 1;
}

template <class Dialect>
HIPCUB_DEVICE lane_mask_t<Dialect> LaneMaskLe() {
  return LaneMaskLt<Dialect>() << 1 | 1;
}

template <class Dialect>
HIPCUB_DEVICE lane_mask_t<Dialect> LaneMaskGt() {
  return ~LaneMaskLe<Dialect>() & WarpMask<Dialect, Dialect::kThreads>(0);
}

template <class Dialect>
HIPCUB_DEVICE lane_mask_t<Dialect> LaneMaskGe() {
  return ~LaneMaskLt<Dialect>() & WarpMask<Dialect, Dialect::kThreads>(0);
}

template <class Dialect, class Mask>
HIPCUB_DEVICE int WARP_ANY(int predicate, Mask member_mask) {
  return WARP_BALLOT<Dialect>(predicate, member_mask) != 0;
}

template <class Dialect, class Mask>
HIPCUB_DEVICE int WARP_ALL(int predicate, Mask member_mask) {
  return WARP_BALLOT<Dialect>(predicate == 0, member_mask) == 0;
}

}  // namespace detail::dialect

/// The thread's lane in its warp.
HIPCUB_DEVICE inline unsigned LaneId() { return detail::dialect::LaneId<detail::HardwareWarps>(); }
/// The number of the thread's warp in the block.
HIPCUB_DEVICE inline unsigned WarpId() { return detail::dialect::WarpId<detail::HardwareWarps>(); }

/// The mask of the lanes below the calling one.
HIPCUB_DEVICE inline auto LaneMaskLt() {
  return detail::dialect::LaneMaskLt<detail::HardwareWarps>();
}
/// The mask of the calling lane and those below it.
HIPCUB_DEVICE inline auto LaneMaskLe() {
  return detail::dialect::LaneMaskLe<detail::HardwareWarps>();
}
/// The mask of the lanes above the calling one.
HIPCUB_DEVICE inline auto LaneMaskGt() {
  return detail::dialect::LaneMaskGt<detail::HardwareWarps>();
}
/// The mask of the calling lane and those above it.
HIPCUB_DEVICE inline auto LaneMaskGe() {
  return detail::dialect::LaneMaskGe<detail::HardwareWarps>();
}

/// The mask of the lanes of `member_mask` whose `predicate` holds. They must all call. A mask whose
/// bits are all set, such as `0xffffffff`, means every lane however wide the warp is.
template <class Mask>
HIPCUB_DEVICE auto WARP_BALLOT(int predicate, Mask member_mask) {
  return detail::dialect::WARP_BALLOT<detail::HardwareWarps>(predicate, member_mask);
}
/// Whether `predicate` holds in any lane of `member_mask`. The mask is as for `WARP_BALLOT`.
template <class Mask>
HIPCUB_DEVICE int WARP_ANY(int predicate, Mask member_mask) {
  return detail::dialect::WARP_ANY<detail::HardwareWarps>(predicate, member_mask);
}
/// Whether `predicate` holds in all lanes of `member_mask`. The mask is as for `WARP_BALLOT`.
template <class Mask>
HIPCUB_DEVICE int WARP_ALL(int predicate, Mask member_mask) {
  return detail::dialect::WARP_ALL<detail::HardwareWarps>(predicate, member_mask);
}

/// Waits for the lanes of `member_mask`, and orders their memory accesses.
HIPCUB_DEVICE inline void WARP_SYNC(uint64_t member_mask) {
  detail::backend::sync_lanes(member_mask);
}

/// Waits for the block.
HIPCUB_DEVICE inline void CTA_SYNC() { __syncthreads(); }

/// Waits until `count` threads, a multiple of 32, have called it. Those that share a wave must do
/// so at the same place in the code.
HIPCUB_DEVICE inline void BAR(int count) { detail::backend::sync_threads(count); }

/// The `num_bits` bits of `source` from `bit_start`, up to 32 of them.
template <class UnsignedBits>
HIPCUB_HOST_DEVICE unsigned BFE(UnsignedBits source, unsigned bit_start, unsigned num_bits) {
  if (bit_start >= 8 * sizeof(UnsignedBits)) return 0;
  const auto shifted = unsigned(source >> bit_start);
  return num_bits >= 32 ? shifted : shifted & ((1U << num_bits) - 1);
}

/// `x`, with `num_bits` bits from `bit_start` replaced by the low bits of `y`.
HIPCUB_HOST_DEVICE inline void BFI(unsigned& result, unsigned x, unsigned y, unsigned bit_start,
                                   unsigned num_bits) {
  const unsigned field = bit_start >= 32 ? 0 : BFE(~0U, 0, num_bits) << bit_start;
  result = (x & ~field) | (y << bit_start % 32 & field);
}

/// Byte i of the result is the byte of `b:a` that nibble i of `index` names, from 0 to 7.
HIPCUB_DEVICE inline int PRMT(unsigned a, unsigned b, unsigned index) {
  return int(__byte_perm(a, b, index));
}

/// `x + y + z`
HIPCUB_HOST_DEVICE inline unsigned IADD3(unsigned x, unsigned y, unsigned z) { return x + y + z; }

/// `(x << shift) + addend`
HIPCUB_HOST_DEVICE inline unsigned SHL_ADD(unsigned x, unsigned shift, unsigned addend) {
  return (x << shift) + addend;
}

/// `(x >> shift) + addend`
HIPCUB_HOST_DEVICE inline unsigned SHR_ADD(unsigned x, unsigned shift, unsigned addend) {
  return (x >> shift) + addend;
}

END_HIPCUB_NAMESPACE
