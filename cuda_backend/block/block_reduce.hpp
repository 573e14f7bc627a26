#pragma once

#include <cub/block/block_reduce.cuh>

#include "hipcub/core/collectives/block_reduce_for_all.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_REDUCE_RAKING;
using detail::vendor::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY;
using detail::vendor::BLOCK_REDUCE_WARP_REDUCTIONS;
using detail::vendor::BlockReduceAlgorithm;

#if CUB_VERSION >= 300400
using detail::vendor::BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC;
#else
inline constexpr auto BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC =
    BlockReduceAlgorithm(BLOCK_REDUCE_WARP_REDUCTIONS + 1);
#endif

namespace detail::backend {

// A member template, unlike std::conditional_t, lets users deduce the type and the dimensions.
template <BlockReduceAlgorithm Algorithm>
struct BlockReduceBy {
  template <class T, int DimX, int DimY, int DimZ>
  using type = vendor::BlockReduce<T, DimX, Algorithm, DimY, DimZ>;
};

// CUB 3.4's adds up the warps' results whatever the operator, also of warps without a valid item.
template <>
struct BlockReduceBy<BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC> {
  template <class T, int DimX, int DimY, int DimZ>
  using type =
      BlockReduceForAll<vendor::BlockReduce<T, DimX, BLOCK_REDUCE_WARP_REDUCTIONS, DimY, DimZ>, T>;
};

}  // namespace detail::backend

template <class T, int BLOCK_DIM_X, BlockReduceAlgorithm ALGORITHM = BLOCK_REDUCE_WARP_REDUCTIONS,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
using BlockReduce =
    typename detail::backend::BlockReduceBy<ALGORITHM>::template type<T, BLOCK_DIM_X, BLOCK_DIM_Y,
                                                                      BLOCK_DIM_Z>;

END_HIPCUB_NAMESPACE
