#pragma once

#include <cub/block/block_reduce.cuh>
#include <cuda/std/functional>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/block_reduce.hpp"
#include "hipcub_core/types/vendor_types.hpp"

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

template <class T, int DimX, BlockReduceAlgorithm Algorithm, int DimY, int DimZ>
class ReduceByCub {
  using Cub = vendor::BlockReduce<T, DimX, Algorithm, DimY, DimZ>;
  static constexpr int kThreads = DimX * DimY * DimZ;

 public:
  using Plus = ::cuda::std::plus<>;
  using Storage = typename Cub::TempStorage;

  template <class Items, class Op, class... Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T reduce(Storage& storage, Items& input, Op op,
                                                   Count... num_valid) {
    return Cub(storage).Reduce(input, op, within_block(num_valid)...);
  }

 private:
  // Given more than the block, CUB reads the lanes that its last warp lacks.
  HIPCUB_DEVICE static int within_block(int num_valid) {
    return kThreads % 32 == 0 || num_valid < kThreads ? num_valid : kThreads;
  }
};

template <class T, int DimX, BlockReduceAlgorithm Algorithm, int DimY, int DimZ>
using OrderedReduce =
    std::conditional_t<needs_box_v<T>,
                       portable::ReduceByWarps<portable::ShufflingWarp<LogicalWarp<>>,
                                               BlockShape<DimX, DimY, DimZ>, T>,
                       ReduceByCub<T, DimX, Algorithm, DimY, DimZ>>;

}  // namespace detail::backend

END_HIPCUB_NAMESPACE
