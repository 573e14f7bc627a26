#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/even_segments.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/extremum.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_reduce.hpp"
#else
#include "cuda_backend/device_segmented_reduce.hpp"
#endif

#include "kernel_backend/reduce/segmented_reduce.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Has the type of a sum with a 16-bit float, without that float's ambiguous conversions.
struct SumOfWidened {
  template <class A, class B>
  HIPCUB_HOST_DEVICE auto operator()(const A& a, const B& b) const {
    return widen(a) + widen(b);
  }
};

// A reduction of no items gives its start value, which for floats is NaN. But Min and Max must give
// the type's limit.
template <class Item, class Segments, class Output>
struct WriteExtremum {
  Segments segments;
  Output output;
  Item of_no_items;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t segment, const Item& item) {
    output[segment] = segments.is_empty(segment) ? of_no_items : item;
  }
};

// The same for a pair, whose index also becomes one within the segment.
template <class Pair, class Segments, class Output>
struct WriteIndexedExtremum {
  Segments segments;
  WritePair<Output, int> write;
  typename Pair::Value of_no_items;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t segment, const Pair& pair) {
    write(segment, segments.is_empty(segment)
                       ? Pair(1, of_no_items)
                       : Pair(pair.key - segments.begin(segment), pair.value));
  }
};

// A sum has the type of its output too.
struct ExactForIntegerSums {
  template <class Input, class Output, class... Rest>
  static constexpr Requirement of() {
    using Item = value_t<Input>;
    return is_exact_v<Item> && is_exact_v<output_value_t<Output, Item>> ? kGpuToGpu : kRunToRun;
  }
};

}  // namespace detail

/// `DeviceReduce` on each segment [`d_begin_offsets[i]`, `d_end_offsets[i]`), into `d_out[i]`.
/// Segments may overlap, and one that ends before it begins is empty.
struct DeviceSegmentedReduce {
 private:
  // Keeps a segment size and a stream from being taken for offsets.
  template <class Begins>
  using if_offsets_t = std::enable_if_t<!detail::is_count_v<Begins>, hipError_t>;

 public:
  /// The operator must be associative and commute. An empty segment gives `initial_value`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT, class ReductionOpT, class T>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> Reduce(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      ReductionOpT reduction_op, T initial_value, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    using Accumulator = detail::accumulator_t<ReductionOpT, InputIteratorT, T>;
    const detail::Segments<BeginOffsetIteratorT, EndOffsetIteratorT> segments{d_begin_offsets,
                                                                              d_end_offsets};
    auto op = detail::vendor_binary_operator<Accumulator>(reduction_op);
    if constexpr (detail::needs_box_v<Accumulator> ||
                  detail::needs_box_v<detail::value_t<InputIteratorT>>) {
      return Reduce(d_temp_storage, temp_storage_bytes, detail::vendor_input<Accumulator>(d_in),
                    detail::vendor_output<Accumulator>(d_out), num_segments, d_begin_offsets,
                    d_end_offsets, op, detail::vendor_init<Accumulator>(initial_value), stream);
    } else if constexpr (kOwnKernel<InputIteratorT, Accumulator>) {
      const detail::reduce::WithOperator<Accumulator, detail::unwrapped_t<InputIteratorT>,
                                         OutputIteratorT, decltype(op)>
          reduction{detail::pointer_if_contiguous(d_in), d_out, op, Accumulator(initial_value)};
      return own_kernel(d_temp_storage, temp_storage_bytes, reduction, segments, num_segments,
                        stream);
    } else {
      return detail::device_call(
          d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_segments),
          [&](void* storage, size_t& bytes) {
            return detail::backend::segmented_reduce<Accumulator>(
                storage, bytes, d_in, d_out, num_segments, segments, op, initial_value, stream);
          });
    }
  }

  /// Starts from a zero of the output's type.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> Sum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    using Item = detail::value_t<InputIteratorT>;
    using Output = detail::output_value_t<OutputIteratorT, Item>;
    // Adding a 16-bit float to a float is ambiguous in both vendors' headers.
    constexpr bool kWidens = detail::is_float16_v<Item> && std::is_floating_point_v<Output>;
    if constexpr (kWidens && kOwnKernel<InputIteratorT, Output>) {
      return Reduce(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments, d_begin_offsets,
                    d_end_offsets, detail::SumOfWidened{}, Output{0}, stream);
    } else if constexpr (kWidens) {
      const TransformInputIterator<float, detail::Widen, InputIteratorT> widened(d_in, {});
      return Sum(d_temp_storage, temp_storage_bytes, widened, d_out, num_segments, d_begin_offsets,
                 d_end_offsets, stream);
    } else {
      return detail::sum_from_zero<Output, InputIteratorT>(
          d_out, [&](auto output, auto op, auto zero) {
            return Reduce(d_temp_storage, temp_storage_bytes, d_in, output, num_segments,
                          d_begin_offsets, d_end_offsets, op, zero, stream);
          });
    }
  }

  /// Skips NaNs. An empty segment gives the type's `max()`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> Min(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                 d_begin_offsets, d_end_offsets, stream);
  }

  /// Skips NaNs. An empty segment gives the type's `lowest()`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> Max(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                 d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes a `KeyValuePair` of `Min` and its first index within the segment, which is 1 if that is
  /// empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return indexed_extremum<hipcub::Min>(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                         num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes a `KeyValuePair` of `Max` and its first index within the segment, which is 1 if that is
  /// empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static if_offsets_t<BeginOffsetIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return indexed_extremum<hipcub::Max>(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                         num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// The same six on segments of `segment_size` items each, which follow one another from `d_in`
  /// on. A size of 2^31 or more is refused.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Reduce(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   ReductionOpT reduction_op, T initial_value,
                                                   hipStream_t stream = nullptr) {
    return detail::in_even_parts(
        d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments, segment_size,
        [&](auto&&... part) { return Reduce(part..., reduction_op, initial_value, stream); });
  }
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Sum(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                 segment_size,
                                 [&](auto&&... part) { return Sum(part..., stream); });
  }
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Min(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                 segment_size,
                                 [&](auto&&... part) { return Min(part..., stream); });
  }
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Max(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                 segment_size,
                                 [&](auto&&... part) { return Max(part..., stream); });
  }

  /// These two write a `cuda::std::pair` or a `std::pair` of index and item, or a `KeyValuePair`.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ArgMin(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   hipStream_t stream = nullptr) {
    return detail::in_even_parts(d_temp_storage, temp_storage_bytes, d_in,
                                 detail::taking_key_value_pairs<InputIteratorT>(d_out),
                                 num_segments, segment_size,
                                 [&](auto&&... part) { return ArgMin(part..., stream); });
  }
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ArgMax(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   hipStream_t stream = nullptr) {
    return detail::in_even_parts(d_temp_storage, temp_storage_bytes, d_in,
                                 detail::taking_key_value_pairs<InputIteratorT>(d_out),
                                 num_segments, segment_size,
                                 [&](auto&&... part) { return ArgMax(part..., stream); });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Reduce, detail::ExactForIntegers<detail::kRunToRun>)
  HIPCUB_DETAIL_SINGLE_CALL(Sum, detail::ExactForIntegerSums)
  HIPCUB_DETAIL_SINGLE_CALL(Min, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(Max, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMin, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMax, detail::ExactForIntegers<detail::kRunToRun, 0, 1>)

 private:
  // The vendors give every segment one block, whatever its length.
  template <class Input, class Accumulator = detail::value_t<Input>>
  static constexpr bool kOwnKernel =
      detail::kSpeedKernels && detail::reduce::can_reduce_v<detail::value_t<Input>, Accumulator>;

  template <class Reduction, class Segments>
  HIPCUB_RUNTIME_FUNCTION static hipError_t own_kernel(void* temp, size_t& temp_bytes,
                                                       const Reduction& reduction,
                                                       const Segments& segments, int64_t count,
                                                       hipStream_t stream) {
    return detail::device_call(temp, temp_bytes, detail::is_valid_count(count),
                               [&](void* storage, size_t& bytes) {
                                 return detail::reduce::reduce_segments(storage, bytes, reduction,
                                                                        segments, count, stream);
                               });
  }

  template <class Pick, class Input, class Output, class Begins, class Ends>
  HIPCUB_RUNTIME_FUNCTION static hipError_t extremum(void* storage, size_t& bytes, Input input,
                                                     Output output, int64_t count, Begins begins,
                                                     Ends ends, hipStream_t stream) {
    using Item = detail::value_t<Input>;
    using Extremum = detail::Extremum<Pick, Item>;
    using Segments = detail::Segments<Begins, Ends>;
    if constexpr (kOwnKernel<Input>) {
      const detail::reduce::Extreme<Pick, detail::unwrapped_t<Input>, Output> reduction{
          detail::pointer_if_contiguous(input), output, Extremum::of_no_items()};
      return own_kernel(storage, bytes, reduction, Segments{begins, ends}, count, stream);
    } else if constexpr (!detail::Limits<Item>::kHasNan) {
      return Reduce(storage, bytes, input, output, count, begins, ends, typename Extremum::Op{},
                    Extremum::of_no_items(), stream);
    } else {
      const detail::WriteExtremum<Item, Segments, Output> write{
          {begins, ends}, output, Extremum::of_no_items()};
      return Reduce(storage, bytes, input, detail::make_indexed_output<Item>(write), count, begins,
                    ends, typename Extremum::Op{}, Extremum::identity(), stream);
    }
  }

  template <class Pick, class Input, class Output, class Begins, class Ends>
  HIPCUB_RUNTIME_FUNCTION static hipError_t indexed_extremum(void* storage, size_t& bytes,
                                                             Input input, Output output,
                                                             int64_t count, Begins begins,
                                                             Ends ends, hipStream_t stream) {
    using Segments = detail::Segments<Begins, Ends>;
    using Index = typename Segments::Offset;
    using Extremum = detail::Extremum<Pick, detail::value_t<Input>>;
    if constexpr (kOwnKernel<Input>) {
      const detail::reduce::IndexedExtreme<Pick, Index, detail::unwrapped_t<Input>,
                                           detail::WritePair<Output, int>>
          reduction{detail::pointer_if_contiguous(input), {output}, Extremum::of_no_items()};
      return own_kernel(storage, bytes, reduction, Segments{begins, ends}, count, stream);
    } else {
      using Pair = KeyValuePair<Index, detail::value_t<Input>>;
      using Read = detail::ReadWithIndex<Index, Input>;
      const detail::WriteIndexedExtremum<Pair, Segments, Output> write{
          {begins, ends}, {output}, Extremum::of_no_items()};
      // An index above all others loses every tie.
      const Pair init(detail::Limits<Index>::max(), Extremum::indexed_identity());
      return Reduce(storage, bytes, detail::IndexedIterator<Pair, Read>(Read{input}),
                    detail::make_indexed_output<Pair>(write), count, begins, ends,
                    typename Extremum::template IndexedOp<Index>{}, init, stream);
    }
  }
};

END_HIPCUB_NAMESPACE
