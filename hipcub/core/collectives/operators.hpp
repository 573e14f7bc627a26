// How the block and warp classes call a user's operator.
#pragma once

#include <functional>
#include <type_traits>

#include "hipcub/core/functors.hpp"
#include "hipcub/core/numbers.hpp"

#ifdef HIPCUB_CUB_API
#include <cuda/functional>
#include <cuda/std/functional>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

template <class Op, class... Known>
inline constexpr bool kIsOneOf = (std::is_same_v<Op, Known> || ...);

template <class Op, class T, template <class> class... Known>
inline constexpr bool kIsInstanceOf = (kIsOneOf<Op, Known<void>, Known<T>> || ...);

// Such an operation runs no code of the user's, so nobody can tell if a vendor gives it filler.
template <class T, class Op>
inline constexpr bool kIsBuiltIn =
    is_number_v<T> && (kIsOneOf<Op, Sum, Max, Min> ||
#ifdef HIPCUB_CUB_API
                       kIsInstanceOf<Op, T, ::cuda::std::plus, ::cuda::maximum, ::cuda::minimum> ||
#endif
                       kIsInstanceOf<Op, T, std::plus>);

// Clang copies a struct of eight bytes as one integer, and may cut a field out of that, or put one
// in, within an arm of the operator. There clang 22 can lose the field: see
// docs/compiler-faults.md. Words that the optimiser cannot see through keep those steps outside the
// operator.
template <class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void split_into_words([[maybe_unused]] T& item) {
#if defined(__HIP_DEVICE_COMPILE__) && __clang_major__ >= 20
  if constexpr (sizeof(T) == 8 && std::is_class_v<T> && std::is_trivially_copyable_v<T>) {
#pragma unroll
    for (int offset = 0; offset < 8; offset += 4) {
      char* const place = reinterpret_cast<char*>(&item) + offset;
      unsigned word;
      __builtin_memcpy(&word, place, 4);
      asm("" : "+v"(word));
      __builtin_memcpy(place, &word, 4);
    }
  }
#endif
}

// The operands are copies, since an operator may take references that are not const.
template <class T, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T combine(Op& op, T left, T right) {
  portable::split_into_words(left);
  portable::split_into_words(right);
  T result = static_cast<T>(op(left, right));
  portable::split_into_words(result);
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
