/// @file
/// Run-length encoding.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/run_length_encode.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Finds the runs of equal neighbouring items, and writes how many there are to `d_num_runs_out`.
///
/// Items are compared with `==`, so -0 and +0 share a run, and each NaN is a run of its own.
///
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceRunLengthEncode {
  /// Writes each run's last item to `d_unique_out`, and its length to `d_counts_out`.
  template <class InputIteratorT, class UniqueOutputIteratorT, class LengthsOutputIteratorT,
            class NumRunsOutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Encode(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      UniqueOutputIteratorT d_unique_out, LengthsOutputIteratorT d_counts_out,
      NumRunsOutputIteratorT d_num_runs_out, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::encode_runs(d_temp_storage, temp_storage_bytes, d_in, d_unique_out, d_counts_out,
                               d_num_runs_out, num_items, stream);
  }

  /// Writes where each run of two or more items starts, and its length. Only those runs are
  /// counted.
  template <class InputIteratorT, class OffsetsOutputIteratorT, class LengthsOutputIteratorT,
            class NumRunsOutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t NonTrivialRuns(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      OffsetsOutputIteratorT d_offsets_out, LengthsOutputIteratorT d_lengths_out,
      NumRunsOutputIteratorT d_num_runs_out, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::find_non_trivial_runs(d_temp_storage, temp_storage_bytes, d_in, d_offsets_out,
                                         d_lengths_out, d_num_runs_out, num_items, stream);
  }

  // The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Encode, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(NonTrivialRuns, detail::Exact)
};

END_HIPCUB_NAMESPACE
