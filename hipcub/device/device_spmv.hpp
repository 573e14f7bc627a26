#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/iterator/tex_obj_input_iterator.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T>
struct ReadProduct {
  const T* values;
  const int* columns;
  const T* vector;

  HIPCUB_DEVICE T operator()(std::ptrdiff_t index) const {
    return values[index] * vector[columns[index]];
  }
};

}  // namespace detail

struct DeviceSpmv {
  /// Describes y = alpha A x + beta y, for a kernel of one's own. No call takes it.
  template <class ValueT, class OffsetT>
  struct SpmvParams {
    ValueT* d_values;
    OffsetT* d_row_end_offsets;
    OffsetT* d_column_indices;
    ValueT* d_vector_x;
    ValueT* d_vector_y;
    int num_rows;
    int num_cols;
    int num_nonzeros;
    ValueT alpha;
    ValueT beta;
    TexObjInputIterator<ValueT, OffsetT> t_vector_x;
  };

  /// y = A x, for a matrix in compressed sparse rows: row i has the values and columns at
  /// [`d_row_offsets[i]`, `d_row_offsets[i + 1]`). What `d_vector_y` held plays no part.
  template <class ValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t CsrMV(void* d_temp_storage, size_t& temp_storage_bytes,
                                                  const ValueT* d_values, const int* d_row_offsets,
                                                  const int* d_column_indices,
                                                  const ValueT* d_vector_x, ValueT* d_vector_y,
                                                  int num_rows, int num_cols, int num_nonzeros,
                                                  hipStream_t stream = nullptr,
                                                  bool /*debug_synchronous*/ = false) {
    using Read = detail::ReadProduct<ValueT>;
    const detail::IndexedIterator<ValueT, Read> products(
        Read{d_values, d_column_indices, d_vector_x});
    // The reduction refuses a negative number of rows.
    const int rows = num_cols < 0 || num_nonzeros < 0 ? -1 : num_rows;
    return DeviceSegmentedReduce::Sum(d_temp_storage, temp_storage_bytes, products, d_vector_y,
                                      rows, d_row_offsets,
                                      d_row_offsets + (d_row_offsets != nullptr), stream);
  }

  /// The single-call form takes the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(CsrMV, detail::ExactForIntegers<detail::kRunToRun>)
};

END_HIPCUB_NAMESPACE
