/// @file
/// CUB's dispatch layer for reductions, for clients that choose the accumulator's type.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/dispatch/dispatch_common.hpp"
#include "hipcub_core/types/combine_as.hpp"

BEGIN_HIPCUB_NAMESPACE

/// `DeviceReduce::Reduce`, with the items combined in `AccumT`.
template <class InputIteratorT, class OutputIteratorT, class OffsetT, class ReductionOpT,
          class InitT = detail::output_value_t<OutputIteratorT, detail::value_t<InputIteratorT>>,
          class AccumT = detail::accumulator_t<ReductionOpT, InputIteratorT, InitT>>
struct DispatchReduce {
  /// Combines `init` and the items in `AccumT`, with an associative and commutative operator.
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     InputIteratorT d_in, OutputIteratorT d_out,
                                                     OffsetT num_items, ReductionOpT reduction_op,
                                                     InitT init, hipStream_t stream,
                                                     bool /*debug_synchronous*/ = false) {
    return DeviceReduce::Reduce(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                                detail::CombineAs<AccumT, ReductionOpT>{reduction_op}, AccumT(init),
                                stream);
  }
};

END_HIPCUB_NAMESPACE
