#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/core/device_call.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/batched_copy.hpp"
#else
#include "cuda_backend/batched_copy.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

struct DeviceCopy {
  /// For each range i, copies `sizes[i]` items from the iterator `input_it[i]` to the iterator
  /// `output_it[i]`. No destination may overlap a source or another destination.
  template <class InputIt, class OutputIt, class SizeIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Batched(void* d_temp_storage,
                                                    size_t& temp_storage_bytes, InputIt input_it,
                                                    OutputIt output_it, SizeIteratorT sizes,
                                                    int64_t num_ranges,
                                                    hipStream_t stream = nullptr) {
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_ranges),
        [&](void* storage, size_t& bytes) {
          return detail::backend::batched_copy</*Bytes=*/false>(storage, bytes, input_it, output_it,
                                                                sizes, num_ranges, stream);
        });
  }
};

END_HIPCUB_NAMESPACE
