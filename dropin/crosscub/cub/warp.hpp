// The warp classes, for warps of 32 lanes.
#pragma once

#include "crosscub/cub/own_class.hpp"
#include "crosscub/cub/utilities.hpp"
#include "hipcub/warp/warp_exchange.hpp"
#include "hipcub/warp/warp_load.hpp"
#include "hipcub/warp/warp_merge_sort.hpp"
#include "hipcub/warp/warp_reduce.hpp"
#include "hipcub/warp/warp_reduce_batched.hpp"
#include "hipcub/warp/warp_scan.hpp"
#include "hipcub/warp/warp_store.hpp"

CUB_NAMESPACE_BEGIN

using ::hipcub::WARP_EXCHANGE_SHUFFLE, ::hipcub::WARP_EXCHANGE_SMEM,
    ::hipcub::WarpExchangeAlgorithm;
using ::hipcub::WARP_LOAD_DIRECT, ::hipcub::WARP_LOAD_STRIPED, ::hipcub::WARP_LOAD_TRANSPOSE,
    ::hipcub::WARP_LOAD_VECTORIZE, ::hipcub::WarpLoadAlgorithm;
using ::hipcub::WARP_STORE_DIRECT, ::hipcub::WARP_STORE_STRIPED, ::hipcub::WARP_STORE_TRANSPOSE,
    ::hipcub::WARP_STORE_VECTORIZE, ::hipcub::WarpStoreAlgorithm;

template <class T, int Threads = 32, int /*ARCH*/ = 0>
class WarpReduce CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpReduce<detail::CudaWarps, T, Threads>);

template <class T, int Batches, int Threads = 32, bool /*SyncPhysicalWarp*/ = false>
class WarpReduceBatched CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpReduceBatched<detail::CudaWarps, T, Batches, Threads>);

template <class T, int Threads = 32, int /*ARCH*/ = 0>
class WarpScan CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpScan<detail::CudaWarps, T, Threads>);

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = 32,
          int /*ARCH*/ = 0>
class WarpLoad CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpLoad<detail::CudaWarps, T, Items, Algorithm, Threads>);

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = 32,
          int /*ARCH*/ = 0>
class WarpStore CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpStore<detail::CudaWarps, T, Items, Algorithm, Threads>);

template <class Key, int Items, int Threads = 32, class Value = NullType, int /*ARCH*/ = 0>
class WarpMergeSort CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpMergeSort<detail::CudaWarps, Key, Items, Threads, Value>);

template <class T, int Items, int Threads = 32, auto AlgorithmOrArch = WARP_EXCHANGE_SMEM,
          WarpExchangeAlgorithm AlgorithmAfterArch = WARP_EXCHANGE_SMEM>
class WarpExchange CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::WarpExchange<
        detail::CudaWarps, T, Items, Threads,
        ::hipcub::detail::kWarpExchangeAlgorithm<AlgorithmOrArch, AlgorithmAfterArch>>);

CUB_NAMESPACE_END
