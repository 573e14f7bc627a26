// BlockReduce<T, BLOCK_DIM_X, ALGORITHM, BLOCK_DIM_Y, BLOCK_DIM_Z>: combines the items of a block
// in thread order. The result is in thread 0, and with
// BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC in every thread.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/collectives/block_reduce_forms.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_reduce.hpp"
#else
#include "cuda_backend/block/block_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// CUB 3.4's own nondeterministic algorithm adds up the warps' results whatever the operator, also
// of warps without a valid item.
template <class T, int DimX, BlockReduceAlgorithm Algorithm, int DimY, int DimZ>
using BlockReduceMethod = std::conditional_t<
    Algorithm == BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC,
    portable::ReduceForAll<
        backend::OrderedReduce<T, DimX, BLOCK_REDUCE_WARP_REDUCTIONS, DimY, DimZ>, T>,
    backend::OrderedReduce<T, DimX, Algorithm, DimY, DimZ>>;

}  // namespace detail

/// Combines the items of a block, in thread order. The result is in thread 0, and with
/// `BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC` in every thread. The operator must be
/// associative.
template <class T, int BLOCK_DIM_X, BlockReduceAlgorithm ALGORITHM = BLOCK_REDUCE_WARP_REDUCTIONS,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
class BlockReduce
    : public detail::portable::BlockReduceForms<
          detail::BlockReduceMethod<T, BLOCK_DIM_X, ALGORITHM, BLOCK_DIM_Y, BLOCK_DIM_Z>, T> {
 public:
  using BlockReduce::BlockReduceForms::BlockReduceForms;
};

END_HIPCUB_NAMESPACE
