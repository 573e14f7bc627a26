#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/block/block_reduce.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/block_reduce.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/warp/rocprim_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a BlockReduce works.
enum BlockReduceAlgorithm {
  /// Like `BLOCK_REDUCE_RAKING`, but in any order, so the operator must commute.
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  /// One warp walks the items in shared memory.
  BLOCK_REDUCE_RAKING,
  /// Each warp reduces its items, and then their results are combined.
  BLOCK_REDUCE_WARP_REDUCTIONS,
  /// Like `BLOCK_REDUCE_WARP_REDUCTIONS`, but every thread gets the result.
  BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(BlockReduceAlgorithm, BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
                             BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS,
                             BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC)

namespace detail::backend {

template <class T, int DimX, int DimY, int DimZ>
using ReduceByWaves =
    portable::ReduceByWarps<RocprimWarp<HardwareWarps>, BlockShape<DimX, DimY, DimZ>, T>;

// A user's operator goes to our method, since on 64 lanes rocPRIM would give it filler.
template <class T, int DimX, BlockReduceAlgorithm Algorithm, int DimY, int DimZ>
class ReduceByRocprim {
  using Ours = ReduceByWaves<T, DimX, DimY, DimZ>;
  using Given = VendorShape<DimX, DimY, DimZ>;
  using Method = ::rocprim::block_reduce_algorithm;
  using Vendor =
      ::rocprim::block_reduce<T, Given::kX,
                              Algorithm == BLOCK_REDUCE_WARP_REDUCTIONS ? Method::using_warp_reduce
                              : Algorithm == BLOCK_REDUCE_RAKING
                                  ? Method::raking_reduce
                                  : Method::raking_reduce_commutative_only,
                              Given::kY, Given::kZ>;

 public:
  using Plus = Sum;
  union Storage {
    vendor_storage_t<Vendor> vendor;
    typename Ours::Storage ours;
  };

  template <class Items, class Op, class... Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T reduce(Storage& storage, Items& input, Op op,
                                                   Count... num_valid) {
    if constexpr (portable::kIsBuiltIn<T, Op>) {
      // rocPRIM sets it only in some threads, and all of them return it.
      T result = portable::item_of<T>(input, 0);
      Vendor().reduce(input, result, within_block(num_valid)..., storage.vendor, op);
      return result;
    } else {
      return Ours::reduce(storage.ours, input, op, num_valid...);
    }
  }

 private:
  // rocPRIM takes more than the block for all of it only where its tree is full.
  HIPCUB_DEVICE static unsigned within_block(int num_valid) {
    constexpr int kThreads = Given::kThreads;
    constexpr bool kFullTree =
        Algorithm == BLOCK_REDUCE_WARP_REDUCTIONS && (kThreads & (kThreads - 1)) == 0;
    return kFullTree ? unsigned(num_valid) : smaller_of(unsigned(num_valid), unsigned{kThreads});
  }
};

template <class T, int DimX, BlockReduceAlgorithm Algorithm, int DimY, int DimZ>
using OrderedReduce = std::conditional_t<is_number_v<T> && kRocprimTakesShape<DimX, DimY, DimZ>,
                                         ReduceByRocprim<T, DimX, Algorithm, DimY, DimZ>,
                                         ReduceByWaves<T, DimX, DimY, DimZ>>;

}  // namespace detail::backend

END_HIPCUB_NAMESPACE
