#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_reduce.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/large_items.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr SizeCheck kReduceSizeCheck = SizeCheck::kRepeatQuery;

template <class Accumulator, class Input, class Output, class Op, class Init>
hipError_t reduce(void* storage, size_t& bytes, Input input, Output output, size_t count, Op op,
                  Init init, hipStream_t stream) {
  using Config = config_for_t<::rocprim::reduce_config<kLargeItemThreads, 1>, Accumulator>;
  return ::rocprim::reduce<Config>(storage, bytes, input, output, init, count,
                                   CombineAs<Accumulator, Op>{op}, stream);
}

template <class Accumulator, class Input, class Output, class Op, class Transform, class Init>
hipError_t transform_reduce(void* storage, size_t& bytes, Input input, Output output, size_t count,
                            Op op, Transform transform, Init init, hipStream_t stream) {
  const auto items = transformed<result_t<Transform, value_t<Input>>>(input, transform);
  return reduce<Accumulator>(storage, bytes, items, output, count, op, init, stream);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
