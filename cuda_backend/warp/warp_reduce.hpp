#pragma once

#include <cub/warp/warp_reduce.cuh>
#include <cuda/functional>
#include <cuda/std/functional>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/warp_reduce.hpp"
#include "hipcub_core/collectives/warp_reduce_forms.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail {
// With its own operators CUB reduces integers in one instruction.
template <class T>
struct WarpOperators<T, std::enable_if_t<std::is_integral_v<T>>> {
  using Larger = ::cuda::maximum<>;
  using Smaller = ::cuda::minimum<>;
};

template <class T, int Threads>
using WarpReduceBase =
    std::conditional_t<kCubServesWarp<T, Threads>, vendor::WarpReduce<T, Threads>,
                       portable::WarpReduce<portable::ShufflingWarp<LogicalWarp<Threads>>, T>>;
}  // namespace detail

template <class T, int LOGICAL_WARP_THREADS = 32, int /*ARCH*/ = 0>
class WarpReduce : public detail::WarpReduceForms<detail::WarpReduceBase<T, LOGICAL_WARP_THREADS>,
                                                  detail::LogicalWarp<LOGICAL_WARP_THREADS>, T,
                                                  ::cuda::std::plus<>> {
 public:
  using WarpReduce::WarpReduceForms::WarpReduceForms;
};

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpReduce = HIPCUB_NAMESPACE::WarpReduce<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
