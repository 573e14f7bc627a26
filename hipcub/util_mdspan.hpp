// Arrays of several dimensions, as in C++23: `mdspan`, its `extents` and its three layouts. Items
// are read with `view(i, j)`. `stride_array<Index, Rank>` is what `layout_stride` takes its strides
// in.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"

// nvcc gives the extents of libcu++ 2 another layout in a kernel's arguments than on the host.
#if defined(HIPCUB_ROCPRIM_API) || CUB_VERSION < 300000
#include "hipcub_core/mdspan/mdspan.hpp"
#else
#include "cuda_backend/util_mdspan.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Drops the first dimension of an `extents` type.
template <class Extents>
struct extents_remove_first {};
template <class IndexType, size_t First, size_t... Others>
struct extents_remove_first<extents<IndexType, First, Others...>> {
  using type = extents<IndexType, Others...>;  ///< The other dimensions.
};

/// `value` is the product of the sizes, which must be static.
template <class Extents>
struct extents_size;
template <class IndexType, size_t... Sizes>
struct extents_size<extents<IndexType, Sizes...>>
    : std::integral_constant<size_t, (Sizes * ... * 1)> {
  static_assert(((Sizes != dynamic_extent) && ...), "extents_size takes static sizes only.");
};

/// `value` is the product of the static sizes from dimension `FirstRank` on.
template <size_t FirstRank, class Extents>
struct extents_sub_size
    : extents_sub_size<FirstRank - 1, typename extents_remove_first<Extents>::type> {};
template <class Extents>
struct extents_sub_size<0, Extents> : extents_size<Extents> {};

END_HIPCUB_NAMESPACE
