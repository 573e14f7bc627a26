/// @file
/// Reductions of a whole sequence, and of each run of equal keys.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/reduce.hpp"
#include "hipcub/device/detail/reduce_by_key.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/types/functors.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Combines a sequence into one value. Items are combined in the type of `op(init, item)`, and only
/// the result is converted to the output's type.
///
/// `Min`, `Max`, and `ArgMin` and `ArgMax` without a comparison need `std::numeric_limits` of the
/// item type. docs/device-calls.md has the conventions of all device calls.
struct DeviceReduce {
  /// Combines `init` and the items with an associative and commutative operator.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Reduce(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   NumItemsT num_items, ReductionOpT reduction_op,
                                                   T init, hipStream_t stream = nullptr,
                                                   bool /*debug_synchronous*/ = false) {
    return detail::reduce_array(d_temp_storage, temp_storage_bytes,
                                detail::operator_reduction(d_in, d_out, reduction_op, init),
                                num_items, stream);
  }

  /// Combines `init` and `transform_op(item)` for each item, with an associative and commutative
  /// operator.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class TransformOpT,
            class T, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformReduce(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, ReductionOpT reduction_op, TransformOpT transform_op, T init,
      hipStream_t stream = nullptr) {
    return detail::reduce_array(
        d_temp_storage, temp_storage_bytes,
        detail::operator_reduction(d_in, d_out, reduction_op, init, transform_op), num_items,
        stream);
  }

  /// Adds the items to a zero of the output's type.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Sum(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    return detail::sum_array(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items, stream);
  }

  /// Writes the smallest item that is not NaN. The result is NaN if all items are, and the type's
  /// `max()` if there are none.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Min(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    return detail::reduce_array(d_temp_storage, temp_storage_bytes,
                                detail::extremum_reduction<hipcub::Min>(d_in, d_out), num_items,
                                stream);
  }

  /// Writes the largest item that is not NaN. The result is NaN if all items are, and the type's
  /// `lowest()` if there are none.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Max(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    return detail::reduce_array(d_temp_storage, temp_storage_bytes,
                                detail::extremum_reduction<hipcub::Max>(d_in, d_out), num_items,
                                stream);
  }

  /// Writes the smallest item, as `Min` does, and the index of the first item with that value. With
  /// no items the index is 1.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_min_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      hipStream_t stream = nullptr) {
    return detail::reduce_array(
        d_temp_storage, temp_storage_bytes,
        detail::indexed_reduction<hipcub::Min>(
            d_in, detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>{d_index_out,
                                                                                    d_min_out}),
        num_items, stream);
  }

  /// Writes one `KeyValuePair` of the index of the first smallest item and that item, as `Min`
  /// finds it. With no items the index is 1.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_array(d_temp_storage, temp_storage_bytes,
                                detail::indexed_reduction<hipcub::Min>(
                                    d_in, detail::WritePair<OutputIteratorT, NumItemsT>{d_out}),
                                num_items, stream);
  }

  /// Writes the first smallest item by `compare_op`, a strict weak order, and its index. With no
  /// items the index is 1, and the value is `T{}`, or for `less` the type's `max()`.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT, class CompareOpT, class = detail::if_comparison_t<CompareOpT>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_min_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr) {
    return detail::compared_extremum<hipcub::Min>(
        d_temp_storage, temp_storage_bytes, d_in,
        detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>{d_index_out, d_min_out},
        num_items, compare_op, stream);
  }

  /// Writes the largest item, as `Max` does, and the index of the first item with that value. With
  /// no items the index is 1.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_max_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      hipStream_t stream = nullptr) {
    return detail::reduce_array(
        d_temp_storage, temp_storage_bytes,
        detail::indexed_reduction<hipcub::Max>(
            d_in, detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>{d_index_out,
                                                                                    d_max_out}),
        num_items, stream);
  }

  /// Writes one `KeyValuePair` of the index of the first largest item and that item, as `Max` finds
  /// it. With no items the index is 1.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_array(d_temp_storage, temp_storage_bytes,
                                detail::indexed_reduction<hipcub::Max>(
                                    d_in, detail::WritePair<OutputIteratorT, NumItemsT>{d_out}),
                                num_items, stream);
  }

  /// Writes the first largest item by `compare_op`, a strict weak order, and its index. With no
  /// items the index is 1, and the value is `T{}`, or for `less` the type's `lowest()`.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT, class CompareOpT, class = detail::if_comparison_t<CompareOpT>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_max_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr) {
    return detail::compared_extremum<hipcub::Max>(
        d_temp_storage, temp_storage_bytes, d_in,
        detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>{d_index_out, d_max_out},
        num_items, compare_op, stream);
  }

  /// Reduces the values of each run of equal neighbouring keys, in order. Writes each run's last
  /// key and its aggregate, and the number of runs. The operator need not commute.
  template <class KeysInputIteratorT, class UniqueOutputIteratorT, class ValuesInputIteratorT,
            class AggregatesOutputIteratorT, class NumRunsOutputIteratorT, class ReductionOpT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ReduceByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      UniqueOutputIteratorT d_unique_out, ValuesInputIteratorT d_values_in,
      AggregatesOutputIteratorT d_aggregates_out, NumRunsOutputIteratorT d_num_runs_out,
      ReductionOpT reduction_op, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::reduce_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_unique_out,
                                 d_values_in, d_aggregates_out, d_num_runs_out, reduction_op,
                                 num_items, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(Min, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(Max, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMin, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMax, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ReduceByKey, detail::ReduceByKeyGuarantee)

  /// The single-call form of `Reduce`, which allocates its own storage. It meets
  /// `determinism::gpu_to_gpu` for any type, and is then slower for types that are not integers.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T,
            class NumItemsT, class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> Reduce(InputIteratorT d_in, OutputIteratorT d_out,
                                               NumItemsT num_items, ReductionOpT reduction_op,
                                               T init, const EnvT& env = {}) {
    return detail::reduce_in_environment(env, d_in, num_items, d_out, reduction_op, init,
                                         NullType{});
  }

  /// The single-call form of `TransformReduce`, which allocates its own storage. It meets
  /// `determinism::gpu_to_gpu` for any type, and is then slower for types that are not integers.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class TransformOpT,
            class T, class NumItemsT, class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> TransformReduce(InputIteratorT d_in, OutputIteratorT d_out,
                                                        NumItemsT num_items,
                                                        ReductionOpT reduction_op,
                                                        TransformOpT transform_op, T init,
                                                        const EnvT& env = {}) {
    return detail::reduce_in_environment(env, d_in, num_items, d_out, reduction_op, init,
                                         transform_op);
  }

  /// The single-call form of `Sum`, which allocates its own storage. It meets
  /// `determinism::gpu_to_gpu` for any type, and is then slower for types that are not integers.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> Sum(InputIteratorT d_in, OutputIteratorT d_out,
                                            NumItemsT num_items, const EnvT& env = {}) {
    return detail::sum_in_environment(env, d_in, num_items, d_out);
  }
};

END_HIPCUB_NAMESPACE
