#pragma once

#include "cub/device/dispatch/dispatch_common.cuh"
#include "hipcub/device/dispatch/dispatch_radix_sort.hpp"

CUB_NAMESPACE_BEGIN

namespace detail {

// Before CUB 3 the order is a bool, which says whether it descends.
constexpr SortOrder sort_order(SortOrder order) { return order; }
constexpr SortOrder sort_order(bool descending) {
  return descending ? SortOrder::Descending : SortOrder::Ascending;
}

}  // namespace detail

template <auto Order, class KeyT, class ValueT, class OffsetT, class DecomposerT = NullType>
using DispatchRadixSort =
    ::hipcub::DispatchRadixSort<detail::sort_order(Order), KeyT, ValueT, OffsetT, DecomposerT>;

// Before CUB 1.13 one type serves both kinds of offsets, so there is one argument less.
template <auto Order, class KeyT, class ValueT, class Begins, class Ends, class OffsetT = void>
using DispatchSegmentedRadixSort = ::hipcub::DispatchSegmentedRadixSort<
    detail::sort_order(Order), KeyT, ValueT, Begins,
    ::std::conditional_t<::std::is_void_v<OffsetT>, Begins, Ends>,
    ::std::conditional_t<::std::is_void_v<OffsetT>, Ends, OffsetT>>;

CUB_NAMESPACE_END
