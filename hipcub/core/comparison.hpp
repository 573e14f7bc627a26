// How the sorts and merges call a user's comparison.
#pragma once

#include <type_traits>

#include "hipcub/core/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The same truth value, but the compiler cannot wire the branches that computed it straight to the
// code that it decides on. Where that code only moves registers, clang 22 does the moves for the
// threads of one such branch alone: see docs/compiler-faults.md. AMD's own builds of clang may
// carry the faulty change earlier than LLVM's releases.
HIPCUB_HOST_DEVICE HIPCUB_FORCEINLINE bool join_branches(bool value) {
#if defined(__AMDGCN__) && __clang_major__ >= 20
  // The optimiser does not know this size, which is never near 2^32. Unlike an asm statement it may
  // be evaluated early, so a comparison without branches costs just two more scalar instructions.
  const unsigned shared_bytes = __builtin_amdgcn_groupstaticsize();
  return either(both(value, shared_bytes != ~0U), shared_bytes == ~1U);
#else
  return value;
#endif
}

// The operands reach the comparison without const, since it may take plain references.
template <class Compare>
struct Comparison {
  mutable std::remove_const_t<Compare> compare;  // Its call operator need not be const.

  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Left, class Right>
  HIPCUB_HOST_DEVICE HIPCUB_FORCEINLINE bool operator()(const Left& left,
                                                        const Right& right) const {
    return join_branches(bool(compare(const_cast<Left&>(left), const_cast<Right&>(right))));
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
