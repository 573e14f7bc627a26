// The one adapter to the environments of CCCL 3.1 and later, which has no public way to read their
// requirements.
#pragma once

#include <cuda/__execution/determinism.h>
#include <cuda/__execution/require.h>
#include <cuda/__memory_resource/get_memory_resource.h>
#include <cuda/__stream/get_stream.h>
#include <cuda/std/__execution/env.h>

#include <type_traits>
#include <utility>

#include "hipcub_core/platform/runtime.hpp"

#if CCCL_VERSION >= 3002000
#include <cuda/__execution/output_ordering.h>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::cccl {

using GetStream = ::cuda::get_stream_t;
using GetMemoryResource = ::cuda::mr::__get_memory_resource_t;

using NotGuaranteed = ::cuda::execution::determinism::not_guaranteed_t;
using RunToRun = ::cuda::execution::determinism::run_to_run_t;
using GpuToGpu = ::cuda::execution::determinism::gpu_to_gpu_t;
#if CCCL_VERSION >= 3002000
using AnyOrder = ::cuda::execution::output_ordering::unsorted_t;
using Sorted = ::cuda::execution::output_ordering::sorted_t;
#else
struct AnyOrder;
struct Sorted;
#endif

template <class... Types>
struct List {};

// The parts of an environment that may hold requirements, or void for what is no environment.
template <class Env>
auto requirements_in(int)
    -> List<decltype(std::declval<const Env&>().query(::cuda::execution::__get_requirements_t{}))>;
template <class Env>
void requirements_in(...);

template <class Env>
struct Parts {
  using type = decltype(requirements_in<Env>(0));
};
// All of them, where CCCL's own lookup stops at the first `require`.
template <class... Types>
struct Parts<::cuda::std::execution::env<Types...>> {
  static_assert(!(std::is_same_v<std::decay_t<Types>, cudaStream_t> || ...),
                "CCCL's env hides a bare stream. Wrap the stream in cuda::stream_ref.");
  using type = List<Types...>;
};
template <class Query, class Value>
struct Parts<::cuda::std::execution::prop<Query, Value>> {
  using type = std::conditional_t<std::is_same_v<Query, ::cuda::execution::__get_requirements_t>,
                                  List<Value>, List<>>;
};

}  // namespace detail::cccl
END_HIPCUB_NAMESPACE
