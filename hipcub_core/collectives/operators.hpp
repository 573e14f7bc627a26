// How the block and warp classes call a user's operator.
#pragma once

#include <functional>
#include <type_traits>

#include "hipcub_core/platform/lost_moves.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/numbers.hpp"

#ifdef HIPCUB_CUB_API
#include <cuda/functional>
#include <cuda/std/functional>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

template <class Op, class T, template <class> class... Known>
inline constexpr bool kIsInstanceOf = (is_one_of_v<Op, Known<void>, Known<T>> || ...);

// Such an operation runs no code of the user's, so nobody can tell if a vendor gives it filler.
template <class T, class Op>
inline constexpr bool kIsBuiltIn =
    is_number_v<T> && (is_one_of_v<Op, Sum, Max, Min> ||
#ifdef HIPCUB_CUB_API
                       kIsInstanceOf<Op, T, ::cuda::std::plus, ::cuda::maximum, ::cuda::minimum> ||
#endif
                       kIsInstanceOf<Op, T, std::plus>);

// The operands are copies, since an operator may take references that are not const.
template <class T, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T combine(Op& op, T left, T right) {
  detail::pin_fields(left);
  detail::pin_fields(right);
  T result = static_cast<T>(op(left, right));
  detail::pin_fields(result);
  return result;
}

// A thread gives one item or an array of them.
template <class T, class Items>
inline constexpr int kItemsIn = std::is_same_v<T, Items> ? 1 : int(std::extent_v<Items>);

template <class T, class Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T& item_of(Items& items, [[maybe_unused]] int index) {
  if constexpr (std::is_same_v<T, Items>) {
    return items;
  } else {
    return items[index];
  }
}

template <class T, class Items, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T combine_all(Op& op, Items& items) {
  T total = item_of<T>(items, 0);
#pragma unroll
  for (int i = 1; i < kItemsIn<T, Items>; ++i) {
    total = portable::combine<T>(op, total, item_of<T>(items, i));
  }
  return total;
}

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
