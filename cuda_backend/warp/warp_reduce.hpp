#pragma once

#include <cub/warp/warp_reduce.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

#if CUB_VERSION < 300400
#include <cuda/functional>
#include <cuda/std/functional>
#include <type_traits>

#include "hipcub/core/collectives/warp_reduce_forms.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

#if CUB_VERSION >= 300400
using detail::vendor::WarpReduce;
#else
namespace detail {
// With its own operators CUB reduces integers in one instruction.
template <class T>
struct WarpOperators<T, std::enable_if_t<std::is_integral_v<T>>> {
  using Larger = ::cuda::maximum<>;
  using Smaller = ::cuda::minimum<>;
};
}  // namespace detail

template <class T, int LOGICAL_WARP_THREADS = 32, int /*ARCH*/ = 0>
using WarpReduce = detail::WarpReduceForms<detail::vendor::WarpReduce<T, LOGICAL_WARP_THREADS>, T,
                                           ::cuda::std::plus<>>;
#endif

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpReduce = HIPCUB_NAMESPACE::WarpReduce<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
