/// @file
/// DeviceMemcpy: copies many buffers at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/batched_copy.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Copies the bytes of many buffers at once. DeviceCopy does the same for items behind any
/// iterators.
struct DeviceMemcpy {
  /// For each buffer `i`, copies `buffer_sizes[i]` bytes from the pointer `input_buffer_it[i]` to
  /// the pointer `output_buffer_it[i]`. No size may be negative, and no destination may overlap a
  /// source or another destination.
  template <class InputBufferIt, class OutputBufferIt, class BufferSizeIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Batched(
      void* d_temp_storage, size_t& temp_storage_bytes, InputBufferIt input_buffer_it,
      OutputBufferIt output_buffer_it, BufferSizeIteratorT buffer_sizes, int64_t num_buffers,
      hipStream_t stream = nullptr) {
    return detail::copy_buffers(d_temp_storage, temp_storage_bytes, input_buffer_it,
                                output_buffer_it, buffer_sizes, num_buffers, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(Batched, detail::Exact)
};

END_HIPCUB_NAMESPACE
