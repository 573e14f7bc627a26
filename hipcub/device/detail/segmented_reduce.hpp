// The checks and routes of DeviceSegmentedReduce and DeviceSpmv.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/with_operator.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/reduce.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/reduce/segmented_reduce.hpp"
#include "kernel_backend/tuning/reduce.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_reduce.hpp"
#else
#include "cuda_backend/device_segmented_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Keeps a segment size and a stream from being taken for offsets.
template <class Begins>
using if_reduce_offsets_t = std::enable_if_t<!is_count_v<Begins>, hipError_t>;

template <class Reduction, class Begins, class Ends>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_segments(void* storage, size_t& storage_bytes,
                                                   const Reduction& reduction, int64_t count,
                                                   Begins begins, Ends ends, hipStream_t stream) {
  const SegmentedReduceProblem<Reduction, Segments<Begins, Ends>> problem{
      reduction, {begins, ends}, count, stream};
  if constexpr (Reduction::kIsExtremum &&
                !std::is_default_constructible_v<typename Reduction::Accumulator>) {
    // Every route needs such items in boxes, which only a reduction with an operator has.
    return detail::reduce_segments(storage, storage_bytes, composed::as_operator(problem), count,
                                   begins, ends, stream);
  } else {
    using Routes = RouteList<WhereFaster<kernel::SegmentedReduce, tuning::SegmentedReduce>,
                             composed::WithOperator<backend::SegmentedReduce>>;
    return Routes::call(storage, storage_bytes, is_valid_count(count), problem);
  }
}

template <class Input, class Output, class Begins, class Ends>
HIPCUB_RUNTIME_FUNCTION hipError_t sum_segments(void* storage, size_t& bytes, Input input,
                                                Output output, int64_t count, Begins begins,
                                                Ends ends, hipStream_t stream) {
  return detail::with_sum_arguments<Input>(output, [&](auto... arguments) {
    return detail::reduce_segments(storage, bytes, detail::operator_reduction(input, arguments...),
                                   count, begins, ends, stream);
  });
}

// The determinism of a sum also depends on its output, whose type it starts from.
struct SegmentedSumGuarantee {
  template <class Input, class Output, class... Others>
  static constexpr Requirement of() {
    using Item = value_t<Input>;
    return is_exact_v<Item> && is_exact_v<output_value_t<Output, Item>> ? kGpuToGpu : kRunToRun;
  }
};

template <class T>
struct ReadProduct {
  const T* values;
  const int* columns;
  const T* vector;

  HIPCUB_DEVICE T operator()(std::ptrdiff_t index) const {
    return values[index] * vector[columns[index]];
  }
};

// Each row of the matrix is a segment of products.
template <class T>
HIPCUB_RUNTIME_FUNCTION hipError_t multiply_csr(void* storage, size_t& bytes, const T* values,
                                                const int* row_offsets, const int* columns,
                                                const T* x, T* y, int num_rows, int num_columns,
                                                int num_nonzeros, hipStream_t stream) {
  const IndexedIterator<T, ReadProduct<T>> products(ReadProduct<T>{values, columns, x});
  // The reduction refuses a negative number of rows.
  const int rows = num_columns < 0 || num_nonzeros < 0 ? -1 : num_rows;
  return detail::sum_segments(storage, bytes, products, y, rows, row_offsets,
                              row_offsets + (row_offsets != nullptr), stream);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
