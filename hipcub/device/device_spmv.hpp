/// @file
/// The product of a sparse matrix and a vector.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/iterator/tex_obj_input_iterator.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Multiplies a sparse matrix by a dense vector. Sizes and offsets are `int`s, and a negative size
/// is refused. docs/device-calls.md has the conventions of all device calls.
struct DeviceSpmv {
  /// Describes y = alpha A x + beta y, for a kernel of one's own. No call takes it.
  template <class ValueT, class OffsetT>
  struct SpmvParams {
    ValueT* d_values;                                 ///< The nonzero entries of A, row by row.
    OffsetT* d_row_end_offsets;                       ///< Where each row ends among them.
    OffsetT* d_column_indices;                        ///< The column of each entry.
    ValueT* d_vector_x;                               ///< x, with `num_cols` items.
    ValueT* d_vector_y;                               ///< y, with `num_rows` items.
    int num_rows;                                     ///< The rows of A.
    int num_cols;                                     ///< The columns of A.
    int num_nonzeros;                                 ///< The number of `d_values`.
    ValueT alpha;                                     ///< The factor of A x.
    ValueT beta;                                      ///< The factor of y.
    TexObjInputIterator<ValueT, OffsetT> t_vector_x;  ///< x, read through a texture.
  };

  /// Computes y = A x, for a matrix in compressed sparse rows: row i has the values and columns at
  /// [`d_row_offsets[i]`, `d_row_offsets[i + 1]`). What `d_vector_y` held plays no part.
  template <class ValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t CsrMV(void* d_temp_storage, size_t& temp_storage_bytes,
                                                  const ValueT* d_values, const int* d_row_offsets,
                                                  const int* d_column_indices,
                                                  const ValueT* d_vector_x, ValueT* d_vector_y,
                                                  int num_rows, int num_cols, int num_nonzeros,
                                                  hipStream_t stream = nullptr,
                                                  bool /*debug_synchronous*/ = false) {
    return detail::multiply_csr(d_temp_storage, temp_storage_bytes, d_values, d_row_offsets,
                                d_column_indices, d_vector_x, d_vector_y, num_rows, num_cols,
                                num_nonzeros, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(CsrMV, detail::ExactForIntegers<detail::kRunToRun>)
};

END_HIPCUB_NAMESPACE
