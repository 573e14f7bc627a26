#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/batched_copy.hpp"
#else
#include "cuda_backend/batched_copy.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

struct DeviceMemcpy {
  /// For each buffer i, copies `buffer_sizes[i]` bytes from the pointer `input_buffer_it[i]` to the
  /// pointer `output_buffer_it[i]`. No destination may overlap a source or another destination.
  template <class InputBufferIt, class OutputBufferIt, class BufferSizeIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Batched(
      void* d_temp_storage, size_t& temp_storage_bytes, InputBufferIt input_buffer_it,
      OutputBufferIt output_buffer_it, BufferSizeIteratorT buffer_sizes, int64_t num_buffers,
      hipStream_t stream = nullptr) {
    static_assert(std::is_pointer_v<detail::value_t<InputBufferIt>> &&
                      std::is_pointer_v<detail::value_t<OutputBufferIt>>,
                  "DeviceMemcpy copies between pointers. For other iterators call DeviceCopy.");
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_buffers),
        [&](void* storage, size_t& bytes) {
          return detail::backend::batched_copy</*Bytes=*/true>(
              storage, bytes, detail::without_volatile(input_buffer_it),
              detail::without_volatile(output_buffer_it), buffer_sizes, num_buffers, stream);
        });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Batched, detail::Exact)
};

END_HIPCUB_NAMESPACE
