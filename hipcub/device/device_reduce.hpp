#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/fixed_order_reduce.hpp"
#include "hipcub/device/detail/reduce_by_key.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/extremum.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/functors.hpp"
#include "kernel_backend/parts/vector.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_reduce.hpp"
#else
#include "cuda_backend/device_reduce.hpp"
#endif

#include "kernel_backend/reduce/reduce.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Combines a sequence into one value. Items are combined in the type of `op(init, item)`, and only
/// the result is converted to the output's type. docs/device-calls.md has the conventions of all
/// device calls.
struct DeviceReduce {
 private:
  template <class Op>
  using if_comparison_t = std::enable_if_t<!detail::is_stream_v<Op> && !std::is_integral_v<Op>>;

 public:
  /// Combines `init` and the items with an associative and commutative operator.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Reduce(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   NumItemsT num_items, ReductionOpT reduction_op,
                                                   T init, hipStream_t stream = nullptr,
                                                   bool /*debug_synchronous*/ = false) {
    using Accumulator = detail::accumulator_t<ReductionOpT, InputIteratorT, T>;
    return detail::device_call<detail::backend::kReduceSizeCheck>(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items, INT64_MAX),
        [&](void* storage, size_t& bytes) {
          return detail::backend::reduce<detail::boxed_t<Accumulator>>(
              storage, bytes, detail::vendor_input<Accumulator>(d_in),
              detail::vendor_output<Accumulator>(d_out), detail::offset_t<NumItemsT>(num_items),
              detail::vendor_binary_operator<Accumulator>(reduction_op),
              detail::vendor_init<Accumulator>(init), stream);
        });
  }

  /// `Reduce` of `transform_op(item)`.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class TransformOpT,
            class T, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformReduce(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, ReductionOpT reduction_op, TransformOpT transform_op, T init,
      hipStream_t stream = nullptr) {
    using Given = detail::value_t<InputIteratorT>;
    using Item = detail::result_t<TransformOpT, Given>;
    using Accumulator = detail::result_t<ReductionOpT, T, Item>;
    if constexpr (detail::needs_box_v<Given> || detail::needs_box_v<Item> ||
                  detail::needs_box_v<Accumulator>) {
      using Read = detail::ReadTransformed<Item, InputIteratorT, TransformOpT>;
      return Reduce(d_temp_storage, temp_storage_bytes,
                    detail::IndexedIterator<Item, Read>({d_in, transform_op}), d_out, num_items,
                    reduction_op, init, stream);
    } else {
      return detail::device_call<detail::backend::kReduceSizeCheck>(
          d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items, INT64_MAX),
          [&](void* storage, size_t& bytes) {
            return detail::backend::transform_reduce<Accumulator>(
                storage, bytes, detail::vendor_input(d_in),
                detail::vendor_output<Accumulator>(d_out), detail::offset_t<NumItemsT>(num_items),
                detail::vendor_binary_operator<Accumulator>(reduction_op),
                detail::vendor_operator<Given>(transform_op), init, stream);
          });
    }
  }

  /// Adds the items to a zero of the output's type.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Sum(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    using Output = sum_t<InputIteratorT, OutputIteratorT>;
    if constexpr (kWidens<InputIteratorT, Output>) {
      return TransformReduce(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                             hipcub::Sum{}, detail::Widen{}, Output{0}, stream);
    } else {
      return detail::sum_from_zero<Output, InputIteratorT>(
          d_out, [&](auto output, auto op, auto zero) {
            return Reduce(d_temp_storage, temp_storage_bytes, d_in, output, num_items, op, zero,
                          stream);
          });
    }
  }

  /// The smallest item that is not NaN; NaN if all are; the type's `max()` if there are no items.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Min(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    return extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                                 stream);
  }

  /// The largest item that is not NaN; NaN if all are; the type's `lowest()` if there are no items.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Max(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                NumItemsT num_items, hipStream_t stream = nullptr,
                                                bool /*debug_synchronous*/ = false) {
    return extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                                 stream);
  }

  /// `Min`, and the index of the first item with that value. With no items the index is 1.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_min_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      hipStream_t stream = nullptr) {
    using Write = detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>;
    return indexed_extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in,
                                         Write{d_index_out, d_min_out}, num_items, stream);
  }

  /// The same, as one `KeyValuePair` of index and value.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    using Write = detail::WritePair<OutputIteratorT, NumItemsT>;
    return indexed_extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in, Write{d_out},
                                         num_items, stream);
  }

  /// The first item that no other is before by `compare_op`, a strict weak order, and its index.
  /// With no items the index is 1, and the value `T{}`, or for `less` the type's `max()`.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT, class CompareOpT, class = if_comparison_t<CompareOpT>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_min_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr) {
    using Write = detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>;
    return compared_extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in,
                                          Write{d_index_out, d_min_out}, num_items, compare_op,
                                          stream);
  }

  /// `Max`, and the index of the first item with that value. With no items the index is 1.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_max_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      hipStream_t stream = nullptr) {
    using Write = detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>;
    return indexed_extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in,
                                         Write{d_index_out, d_max_out}, num_items, stream);
  }

  /// The same, as one `KeyValuePair` of index and value.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    using Write = detail::WritePair<OutputIteratorT, NumItemsT>;
    return indexed_extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in, Write{d_out},
                                         num_items, stream);
  }

  /// The first item that is before no other by `compare_op`, a strict weak order, and its index.
  /// With no items the index is 1, and the value `T{}`, or for `less` the type's `lowest()`.
  template <class InputIteratorT, class ExtremumOutIteratorT, class IndexOutIteratorT,
            class NumItemsT, class CompareOpT, class = if_comparison_t<CompareOpT>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IndexOutIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      ExtremumOutIteratorT d_max_out, IndexOutIteratorT d_index_out, NumItemsT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr) {
    using Write = detail::WriteKeyAndValue<IndexOutIteratorT, ExtremumOutIteratorT>;
    return compared_extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in,
                                          Write{d_index_out, d_max_out}, num_items, compare_op,
                                          stream);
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

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Min, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(Max, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMin, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMax, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(ReduceByKey, detail::ReduceByKeyGuarantee)

  /// These three also meet `determinism::gpu_to_gpu` for any type, by a slower route of their own.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T,
            class NumItemsT, class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> Reduce(InputIteratorT d_in, OutputIteratorT d_out,
                                               NumItemsT num_items, ReductionOpT reduction_op,
                                               T init, const EnvT& env = {}) {
    return reduce_in(env, d_in, d_out, num_items, reduction_op, NullType{}, init);
  }

  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class TransformOpT,
            class T, class NumItemsT, class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> TransformReduce(InputIteratorT d_in, OutputIteratorT d_out,
                                                        NumItemsT num_items,
                                                        ReductionOpT reduction_op,
                                                        TransformOpT transform_op, T init,
                                                        const EnvT& env = {}) {
    return reduce_in(env, d_in, d_out, num_items, reduction_op, transform_op, init);
  }

  template <class InputIteratorT, class OutputIteratorT, class NumItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> Sum(InputIteratorT d_in, OutputIteratorT d_out,
                                            NumItemsT num_items, const EnvT& env = {}) {
    using Output = sum_t<InputIteratorT, OutputIteratorT>;
    using Widen = std::conditional_t<kWidens<InputIteratorT, Output>, detail::Widen, NullType>;
    return detail::sum_from_zero<Output, InputIteratorT>(
        d_out, [&](auto output, auto op, auto zero) {
          return reduce_in(env, d_in, output, num_items, op, Widen{}, zero);
        });
  }

 private:
  template <class Input, class Output>
  using sum_t = detail::output_value_t<Output, detail::value_t<Input>>;

  // Adding a 16-bit float to a float is ambiguous in both vendors' headers.
  template <class Input, class Total>
  static constexpr bool kWidens =
      detail::is_float16_v<detail::value_t<Input>> && std::is_floating_point_v<Total>;

  // `Transform` may be NullType. The vendors' reductions give the same bits on one device.
  template <class Env, class Input, class Output, class Count, class Op, class Transform, class T>
  static hipError_t reduce_in(const Env& env, Input input, Output output, Count count, Op op,
                              Transform transform, T init) {
    detail::refuse_output_ordering<Env>();
    using Read = detail::fixed_order::ReadItem<Input, Transform>;
    using Accumulator = detail::result_t<Op, T, typename Read::Item>;
    const hipStream_t stream = detail::stream_of(env);
    const auto two_phase = [&](void* storage, size_t& bytes) {
      if constexpr (detail::requires_v<Env, detail::kGpuToGpu> &&
                    !detail::is_exact_v<Accumulator>) {
        return detail::fixed_order::reduce<Accumulator>(
            storage, bytes, Read{input, transform}, output, count,
            detail::vendor_binary_operator<Accumulator>(op), init, stream);
      } else if constexpr (std::is_same_v<Transform, NullType>) {
        return Reduce(storage, bytes, input, output, count, op, init, stream);
      } else {
        return TransformReduce(storage, bytes, input, output, count, op, transform, init, stream);
      }
    };
    return detail::with_storage(env, two_phase);
  }

  // The vendors read items one by one when they need the index, and always launch twice.
  template <class Input, class Item = detail::value_t<Input>>
  static constexpr bool kOwnIndexed =
      detail::kSpeedKernels && detail::is_number_v<Item> && sizeof(Item) <= 8;

  // Without the index, ours keeps up with theirs on narrow items only if it can read vectors.
  template <class Input>
  static constexpr bool kOwnPlain =
      kOwnIndexed<Input> && detail::is_vector_array_v<detail::unwrapped_t<Input>>;

  template <class Reduction, class Count>
  HIPCUB_RUNTIME_FUNCTION static hipError_t own_kernel(void* temp, size_t& temp_bytes,
                                                       const Reduction& reduction, Count count,
                                                       hipStream_t stream) {
    return detail::device_call(temp, temp_bytes, detail::is_valid_count(count, INT64_MAX),
                               [&](void* storage, size_t& bytes) {
                                 return detail::reduce::reduce_array(storage, bytes, reduction,
                                                                     detail::offset_t<Count>(count),
                                                                     stream);
                               });
  }

  template <class Pick, class Input, class Output, class Count>
  HIPCUB_RUNTIME_FUNCTION static hipError_t extremum(void* storage, size_t& bytes, Input input,
                                                     Output output, Count count,
                                                     hipStream_t stream) {
    using Extremum = detail::Extremum<Pick, detail::value_t<Input>>;
    if constexpr (kOwnPlain<Input>) {
      const detail::reduce::Extreme<Pick, detail::unwrapped_t<Input>, Output> reduction{
          detail::pointer_if_contiguous(input), output, Extremum::of_no_items()};
      return own_kernel(storage, bytes, reduction, count, stream);
    } else {
      return Reduce(storage, bytes, input, output, count, typename Extremum::Op{},
                    count == 0 ? Extremum::of_no_items() : Extremum::identity(), stream);
    }
  }

  template <class Pick, class Input, class Write, class Count>
  HIPCUB_RUNTIME_FUNCTION static hipError_t indexed_extremum(void* storage, size_t& bytes,
                                                             Input input, Write write, Count count,
                                                             hipStream_t stream) {
    using Index = detail::offset_t<Count>;
    using Extremum = detail::Extremum<Pick, detail::value_t<Input>>;
    if constexpr (kOwnIndexed<Input>) {
      const detail::reduce::IndexedExtreme<Pick, Index, detail::unwrapped_t<Input>, Write>
          reduction{detail::pointer_if_contiguous(input), write, Extremum::of_no_items()};
      return own_kernel(storage, bytes, reduction, count, stream);
    } else {
      using Pair = KeyValuePair<Index, detail::value_t<Input>>;
      using Read = detail::ReadWithIndex<Index, Input>;
      // An index above all others loses every tie.
      const Pair init = count == 0 ? Pair(1, Extremum::of_no_items())
                                   : Pair(~Index{0}, Extremum::indexed_identity());
      return Reduce(storage, bytes, detail::IndexedIterator<Pair, Read>(Read{input}),
                    detail::make_indexed_output<Pair>(write), count,
                    typename Extremum::template IndexedOp<Index>{}, init, stream);
    }
  }

  template <class Pick, class Input, class Write, class Count, class Before>
  HIPCUB_RUNTIME_FUNCTION static hipError_t compared_extremum(void* storage, size_t& bytes,
                                                              Input input, Write write, Count count,
                                                              Before before, hipStream_t stream) {
    using Index = detail::offset_t<Count>;
    using Op = detail::ComparedExtremum<Pick, Index, detail::value_t<Input>, Before>;
    using Pair = typename Op::Pair;
    using Read = detail::ReadWithIndex<Index, Input>;
    return Reduce(storage, bytes, detail::IndexedIterator<Pair, Read>(Read{input}),
                  detail::make_indexed_output<Pair>(write), count, Op{before},
                  count == 0 ? Op::of_no_items() : Op::identity(), stream);
  }
};

END_HIPCUB_NAMESPACE
