// How the sorts and merges call a user's comparison.
#pragma once

#include <type_traits>

#include "hipcub_core/platform/lost_moves.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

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
