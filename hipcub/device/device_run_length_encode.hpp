#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/long_runs.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_run_length_encode.hpp"
#else
#include "cuda_backend/device_run_length_encode.hpp"
#endif

#include "kernel_backend/runs/runs.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Finds the runs of equal neighbouring items, and writes how many there are.
struct DeviceRunLengthEncode {
  /// Writes each run's last item and its length.
  template <class InputIteratorT, class UniqueOutputIteratorT, class LengthsOutputIteratorT,
            class NumRunsOutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Encode(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      UniqueOutputIteratorT d_unique_out, LengthsOutputIteratorT d_counts_out,
      NumRunsOutputIteratorT d_num_runs_out, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    const auto input = detail::vendor_input(d_in);
    const auto unique = detail::vendor_output<detail::value_t<InputIteratorT>>(d_unique_out);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          const auto composed = [&](auto count) {
            return detail::long_runs::encode(storage, bytes, input, unique, d_counts_out,
                                             d_num_runs_out, count, stream);
          };
          const auto forwarded = [&](auto count) {
            return detail::backend::encode_runs(storage, bytes, input, unique, d_counts_out,
                                                d_num_runs_out, count, stream);
          };
          return detail::single_pass::encode<false>(
              storage, bytes, input, unique, d_counts_out, d_num_runs_out, num_items, stream, [&] {
                return choose<detail::is_large_run_v<detail::value_t<InputIteratorT>, int>>(
                    num_items, composed, forwarded);
              });
        });
  }

  /// Writes where each run of two or more items starts, and its length.
  template <class InputIteratorT, class OffsetsOutputIteratorT, class LengthsOutputIteratorT,
            class NumRunsOutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t NonTrivialRuns(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      OffsetsOutputIteratorT d_offsets_out, LengthsOutputIteratorT d_lengths_out,
      NumRunsOutputIteratorT d_num_runs_out, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    const auto input = detail::vendor_input(d_in);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          const auto composed = [&](auto count) {
            return detail::long_runs::find_non_trivial(
                storage, bytes, input, d_offsets_out, d_lengths_out, d_num_runs_out, count, stream);
          };
          const auto forwarded = [&](auto count) {
            return detail::backend::find_non_trivial_runs(
                storage, bytes, input, d_offsets_out, d_lengths_out, d_num_runs_out, count, stream);
          };
          constexpr bool kIsLarge =
              sizeof(detail::value_t<InputIteratorT>) > detail::backend::kLargestNonTrivialRunItem;
          return detail::single_pass::encode<true>(
              storage, bytes, input, d_offsets_out, d_lengths_out, d_num_runs_out, num_items,
              stream, [&] { return choose<kIsLarge>(num_items, composed, forwarded); });
        });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Encode, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(NonTrivialRuns, detail::Exact)

 private:
  // The vendors' calls take an `int` count, and small items.
  template <bool ItemsAreLarge, class Count, class Composed, class Forwarded>
  HIPCUB_RUNTIME_FUNCTION static hipError_t choose(Count count, [[maybe_unused]] Composed composed,
                                                   [[maybe_unused]] Forwarded forwarded) {
    if constexpr (ItemsAreLarge) {
      return composed(detail::offset_t<Count>(count));
    } else {
      if constexpr (sizeof(detail::signed_offset_t<Count>) > sizeof(int)) {
        if (int64_t(count) > INT32_MAX) return composed(uint64_t(count));
      }
      return forwarded(int(count));
    }
  }
};

END_HIPCUB_NAMESPACE
