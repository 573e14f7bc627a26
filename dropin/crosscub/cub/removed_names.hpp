// What CUB 1 or 2 has and CUB 3 has not. It reaches `cub` through a using-directive, so a client's
// own declaration of one of these names in `cub` hides ours instead of colliding with it.
#pragma once

#include <mutex>
#include <type_traits>

#include "crosscub/cub/utilities.hpp"
#include "hipcub/grid/grid_barrier.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/util_macro.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

CUB_NAMESPACE_BEGIN

namespace detail::removed {

using ::hipcub::AliasTemporaries, ::hipcub::DivideAndRoundUp, ::hipcub::GridBarrier,
    ::hipcub::GridBarrierLifetime, ::hipcub::If, ::hipcub::Int2Type, ::hipcub::IsPointer,
    ::hipcub::IsVolatile, ::hipcub::RemoveQualifiers, ::hipcub::Swap;
using ::hipcub::BAR, ::hipcub::BFI, ::hipcub::CTA_SYNC, ::hipcub::IADD3, ::hipcub::PRMT,
    ::hipcub::SHL_ADD, ::hipcub::SHR_ADD, ::hipcub::WARP_SYNC;
using ::hipcub::BinaryFlip, ::hipcub::Difference, ::hipcub::Division, ::hipcub::Equality,
    ::hipcub::Inequality, ::hipcub::MakeBinaryFlip, ::hipcub::Max, ::hipcub::Min, ::hipcub::Sum;
using ::hipcub::ConstantInputIterator, ::hipcub::CountingInputIterator,
    ::hipcub::DiscardOutputIterator, ::hipcub::TransformInputIterator;
using ::hipcub::max, ::hipcub::min;

#pragma push_macro("NEGATE")  // Today's CUB leaves that name to the client.
#undef NEGATE
template <class A, class B>
struct Equals {
  static constexpr bool VALUE = ::std::is_same_v<A, B>;
  static constexpr bool NEGATE = !VALUE;
};
#pragma pop_macro("NEGATE")

template <bool Condition, class T = void>
struct EnableIf {};
template <class T>
struct EnableIf<true, T> {
  using Type = T;
};

template <class T, int Count>
struct ArrayWrapper {
  T array[Count];
};

struct Mutex {
  ::std::mutex mtx;

  void Lock() { mtx.lock(); }
  void Unlock() { mtx.unlock(); }
};

HIPCUB_DEVICE inline unsigned LaneId() { return dialect::LaneId<CudaWarps>(); }
HIPCUB_DEVICE inline unsigned WarpId() { return dialect::WarpId<CudaWarps>(); }
HIPCUB_DEVICE inline unsigned LaneMaskLt() { return dialect::LaneMaskLt<CudaWarps>(); }
HIPCUB_DEVICE inline unsigned LaneMaskLe() { return dialect::LaneMaskLe<CudaWarps>(); }
HIPCUB_DEVICE inline unsigned LaneMaskGt() { return dialect::LaneMaskGt<CudaWarps>(); }
HIPCUB_DEVICE inline unsigned LaneMaskGe() { return dialect::LaneMaskGe<CudaWarps>(); }

HIPCUB_DEVICE inline int WARP_ALL(int predicate, unsigned member_mask) {
  return dialect::WARP_ALL<CudaWarps>(predicate, member_mask);
}
HIPCUB_DEVICE inline int WARP_ANY(int predicate, unsigned member_mask) {
  return dialect::WARP_ANY<CudaWarps>(predicate, member_mask);
}
HIPCUB_DEVICE inline int WARP_BALLOT(int predicate, unsigned member_mask) {
  return dialect::WARP_BALLOT<CudaWarps>(predicate, member_mask);
}

HIPCUB_DEVICE inline unsigned SHFL_IDX_SYNC(unsigned word, int lane, unsigned /*member_mask*/) {
  return Warp::shuffle(word, lane & 31);
}

// A shift by 32 or more gives 0.
HIPCUB_DEVICE inline unsigned LogicShiftLeft(unsigned value, unsigned bits) {
  return bits < 32 ? value << bits : 0;
}
HIPCUB_DEVICE inline unsigned LogicShiftRight(unsigned value, unsigned bits) {
  return bits < 32 ? value >> bits : 0;
}

HIPCUB_DEVICE inline int CTA_SYNC_AND(int predicate) { return __syncthreads_and(predicate); }
HIPCUB_DEVICE inline int CTA_SYNC_OR(int predicate) { return __syncthreads_or(predicate); }
HIPCUB_DEVICE inline void ThreadTrap() { __builtin_trap(); }

}  // namespace detail::removed

using namespace detail::removed;

CUB_NAMESPACE_END

HIPCUB_DETAIL_END_QUIET
