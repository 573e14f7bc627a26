/// @file
/// DeviceCopy: copies many ranges of items at once, or one `mdspan` to another.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/batched_copy.hpp"
#include "hipcub/device/detail/copy_mdspan.hpp"
#include "hipcub/util_mdspan.hpp"
#include "hipcub_core/call/environment.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE
/// Copies items by assignment: many ranges at once, or one `mdspan` to another.
struct DeviceCopy {
  /// For each range `i`, copies `sizes[i]` items from the iterator `input_it[i]` to the iterator
  /// `output_it[i]`. No size may be negative, and no destination may overlap a source or another
  /// destination.
  template <class InputIt, class OutputIt, class SizeIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Batched(void* d_temp_storage,
                                                    size_t& temp_storage_bytes, InputIt input_it,
                                                    OutputIt output_it, SizeIteratorT sizes,
                                                    int64_t num_ranges,
                                                    hipStream_t stream = nullptr) {
    return detail::copy_ranges(d_temp_storage, temp_storage_bytes, input_it, output_it, sizes,
                               num_ranges, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(Batched, detail::Exact)

  /// Assigns each item of `mdspan_in` to the item of `mdspan_out` with the same coordinates,
  /// whatever their layouts. The two must share no item, and different extents are refused. The
  /// call needs no temporary storage.
  template <class MdspanIn, class MdspanOut>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Copy(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 MdspanIn mdspan_in, MdspanOut mdspan_out,
                                                 hipStream_t stream = nullptr) {
    return detail::copy_mdspan(d_temp_storage, temp_storage_bytes, mdspan_in, mdspan_out, stream);
  }

  /// `Copy` without the storage arguments. The last argument is a stream or an environment.
  template <class MdspanIn, class MdspanOut>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Copy(MdspanIn mdspan_in, MdspanOut mdspan_out,
                                                 detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Copy(unused.address, unused.bytes, mdspan_in, mdspan_out, env);
  }
};

END_HIPCUB_NAMESPACE
