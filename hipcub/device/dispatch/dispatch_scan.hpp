/// @file
/// A scan with a chosen accumulator type, under the name of CUB's dispatch layer.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/dispatch/dispatch_common.hpp"
#include "hipcub_core/types/combine_as.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A scan whose items are combined in `AccumT`. It is inclusive if `InitValueT` is `NullType`, and
/// else exclusive unless it is forced. `InitValueT` may be a `FutureValue` for an exclusive scan.
template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class InitValueT,
          class OffsetT, class AccumT = detail::accumulator_t<ScanOpT, InputIteratorT, InitValueT>,
          ForceInclusive EnforceInclusive = ForceInclusive::No>
struct DispatchScan {
  /// Runs the scan, or with null storage sets `temp_storage_bytes`, as the calls of DeviceScan do.
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     InputIteratorT d_in, OutputIteratorT d_out,
                                                     ScanOpT scan_op, InitValueT init_value,
                                                     OffsetT num_items, hipStream_t stream,
                                                     bool /*debug_synchronous*/ = false) {
    return detail::scan < std::is_same_v<InitValueT, NullType> ||
                   EnforceInclusive == ForceInclusive::Yes
               ? detail::ScanKind::kInclusive
               : detail::ScanKind::kExclusive > (d_temp_storage, temp_storage_bytes, d_in, d_out,
                                                 detail::CombineAs<AccumT, ScanOpT>{scan_op},
                                                 init_value, num_items, stream);
  }
};

END_HIPCUB_NAMESPACE
