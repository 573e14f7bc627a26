#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/block/block_reduce.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/collectives/block_reduce_for_all.hpp"
#include "hipcub/core/functors.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS,
  BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC,
};

template <class T, int BLOCK_DIM_X, BlockReduceAlgorithm ALGORITHM = BLOCK_REDUCE_WARP_REDUCTIONS,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
class BlockReduce {
  using Shape = detail::BlockShape<BLOCK_DIM_X, BLOCK_DIM_Y, BLOCK_DIM_Z>;
  static constexpr int kThreads = Shape::kThreads;
  using Given = detail::VendorShape<BLOCK_DIM_X, BLOCK_DIM_Y, BLOCK_DIM_Z>;
  using Algorithm = ::rocprim::block_reduce_algorithm;
  using Vendor = ::rocprim::block_reduce<
      T, Given::kX,
      ALGORITHM == BLOCK_REDUCE_WARP_REDUCTIONS ? Algorithm::using_warp_reduce
      : ALGORITHM == BLOCK_REDUCE_RAKING        ? Algorithm::raking_reduce
                                                : Algorithm::raking_reduce_commutative_only,
      Given::kY, Given::kZ>;

 public:
  struct TempStorage {
    detail::backend::vendor_storage_t<Vendor> vendor;
  };

  HIPCUB_DEVICE BlockReduce() : storage_(detail::private_storage<BlockReduce, TempStorage>()) {}
  HIPCUB_DEVICE BlockReduce(TempStorage& storage) : storage_(storage) {}

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op) {
    Vendor().reduce(input, input, storage_.vendor, op);
    return input;
  }

  template <int ITEMS_PER_THREAD, class Op>
  HIPCUB_DEVICE T Reduce(T (&inputs)[ITEMS_PER_THREAD], Op op) {
    T result = inputs[0];  // rocPRIM sets it only in some threads, and all of them return it.
    Vendor().reduce(inputs, result, storage_.vendor, op);
    return result;
  }

  /// Only the first `num_valid` threads count, but all must call.
  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op, int num_valid) {
    // CUB takes more than the block for all of it. rocPRIM does so only where its tree is full.
    constexpr bool kFullTree =
        ALGORITHM == BLOCK_REDUCE_WARP_REDUCTIONS && (kThreads & (kThreads - 1)) == 0;
    const unsigned valid = kFullTree || num_valid < kThreads ? num_valid : kThreads;
    Vendor().reduce(input, input, valid, storage_.vendor, op);
    return input;
  }

  HIPCUB_DEVICE T Sum(T input) { return Reduce(input, hipcub::Sum{}); }
  template <int ITEMS_PER_THREAD>
  HIPCUB_DEVICE T Sum(T (&inputs)[ITEMS_PER_THREAD]) {
    return Reduce(inputs, hipcub::Sum{});
  }
  HIPCUB_DEVICE T Sum(T input, int num_valid) { return Reduce(input, hipcub::Sum{}, num_valid); }

 private:
  TempStorage& storage_;
};

template <class T, int DimX, int DimY, int DimZ, int Arch>
class BlockReduce<T, DimX, BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC, DimY, DimZ, Arch>
    : public detail::BlockReduceForAll<
          BlockReduce<T, DimX, BLOCK_REDUCE_WARP_REDUCTIONS, DimY, DimZ>, T> {
 public:
  using BlockReduce::BlockReduceForAll::BlockReduceForAll;
};

END_HIPCUB_NAMESPACE
