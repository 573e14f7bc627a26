#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/functors.hpp"
#include "kernel_backend/segmented_scan/segmented_scan.hpp"

// rocPRIM's segmented scans have neither offsets for the output nor 64-bit ones.
#if defined(HIPCUB_CUB_API) && CUB_VERSION >= 300400 && !CROSSCUB_SPEED_KERNELS
#define HIPCUB_DETAIL_VENDOR_SEGMENTED_SCAN
#include "cuda_backend/device_segmented_scan.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// A prefix scan of each segment, with an associative operator that need not commute. Items are
/// combined in the type of `op(init, item)`, or of `op(item, item)` without an initial value.
///
/// Each call has two forms. In the first a result has its item's position, and in the second the
/// results of segment i start at `d_out_begin_offsets[i]`. Segments may overlap in the input, but
/// not in the output. The output may be the input if every result replaces its own item.
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceSegmentedScan {
 private:
  using Guarantee = detail::ExactForIntegers<detail::kRunToRun>;

 public:
  /// `ExclusiveSegmentedScan` with `+`, from a zero of the item type.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSegmentedSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, hipStream_t stream = nullptr) {
    return exclusive_sum(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                         d_in_end_offsets, NullType{}, num_segments, stream);
  }

  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  ExclusiveSegmentedSum(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                        OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                        EndOffsetIteratorInputT d_in_end_offsets,
                        BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                        hipStream_t stream = nullptr) {
    return exclusive_sum(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                         d_in_end_offsets, d_out_begin_offsets, num_segments, stream);
  }

  /// The first output of every segment is `init_value`, which may be a `FutureValue`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT, class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSegmentedScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return scan<kExclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, NullType{}, num_segments, scan_op, init_value,
                            stream);
  }

  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT,
            class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  ExclusiveSegmentedScan(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                         OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                         EndOffsetIteratorInputT d_in_end_offsets,
                         BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                         ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return scan<kExclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, d_out_begin_offsets, num_segments, scan_op,
                            init_value, stream);
  }

  /// `InclusiveSegmentedScan` with `+`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, NullType{}, num_segments, Sum{}, NullType{}, stream);
  }

  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedSum(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                        OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                        EndOffsetIteratorInputT d_in_end_offsets,
                        BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                        hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, d_out_begin_offsets, num_segments, Sum{}, NullType{},
                            stream);
  }

  /// The first output of every segment is its first item.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, NullType{}, num_segments, scan_op, NullType{},
                            stream);
  }

  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedScan(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                         OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                         EndOffsetIteratorInputT d_in_end_offsets,
                         BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                         ScanOpT scan_op, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, d_out_begin_offsets, num_segments, scan_op,
                            NullType{}, stream);
  }

  /// The first output of every segment is `scan_op(init_value, its first item)`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT, class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedScanInit(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, NullType{}, num_segments, scan_op, init_value,
                            stream);
  }

  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT,
            class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedScanInit(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                             OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                             EndOffsetIteratorInputT d_in_end_offsets,
                             BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                             ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets,
                            d_in_end_offsets, d_out_begin_offsets, num_segments, scan_op,
                            init_value, stream);
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSegmentedSum, Guarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSegmentedScan, Guarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedSum, Guarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedScan, Guarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedScanInit, Guarantee)

 private:
  static constexpr bool kInclusive = false;
  static constexpr bool kExclusive = true;

  template <class Input, class Output, class Begins, class Ends, class OutBegins>
  HIPCUB_RUNTIME_FUNCTION static hipError_t exclusive_sum(void* storage, size_t& bytes, Input input,
                                                          Output d_out, Begins begins, Ends ends,
                                                          OutBegins out_begins, int64_t count,
                                                          hipStream_t stream) {
    return detail::sum_from_zero<detail::value_t<Input>, Input>(
        d_out, [&](auto output, auto op, auto zero) {
          return scan<kExclusive>(storage, bytes, input, output, begins, ends, out_begins, count,
                                  op, zero, stream);
        });
  }

  template <bool Kind, class Input, class Output, class Begins, class Ends, class OutBegins,
            class Op, class Init>
  HIPCUB_RUNTIME_FUNCTION static hipError_t scan(void* storage, size_t& storage_bytes, Input input,
                                                 Output output, Begins begins, Ends ends,
                                                 OutBegins out_begins, int64_t count, Op op,
                                                 Init init, hipStream_t stream) {
    if constexpr (!std::is_same_v<OutBegins, NullType>) {
      static_assert(std::is_integral_v<detail::value_t<OutBegins>>,
                    "The offsets of segments must be integers.");
    }
    using Accumulator = detail::scan_accumulator_t<detail::accumulator_t<Op, Input, Init>>;
    return detail::device_call(
        storage, storage_bytes, detail::is_valid_count(count), [&](void* aligned, size_t& bytes) {
          return route<Kind, detail::boxed_t<Accumulator>,
                       decltype(detail::vendor_init<Accumulator>(init))>(
              aligned, bytes,
              detail::pointer_if_contiguous(detail::vendor_input<Accumulator>(input)),
              detail::pointer_if_contiguous(detail::vendor_output<Accumulator>(output)),
              detail::Segments<Begins, Ends>{begins, ends}, out_begins, count,
              detail::vendor_binary_operator<Accumulator>(op),
              detail::vendor_init<Accumulator>(init), stream);
        });
  }

  template <bool Kind, class Accumulator, class Init, class... Arguments>
  HIPCUB_RUNTIME_FUNCTION static hipError_t route(void* storage, size_t& bytes,
                                                  Arguments... arguments) {
#ifdef HIPCUB_DETAIL_VENDOR_SEGMENTED_SCAN
    if constexpr (detail::backend::takes_segmented_scan_v<Accumulator, Init>) {
      return detail::backend::segmented_scan<Kind, Accumulator>(storage, bytes, arguments...);
    } else
#endif
    {
      return detail::segmented_scan::scan_segments<Kind, Accumulator>(storage, bytes, arguments...);
    }
  }
};

END_HIPCUB_NAMESPACE
