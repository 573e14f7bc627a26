#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/copy_mdspan.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/batched_copy.hpp"
#else
#include "cuda_backend/batched_copy.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Item, bool IsOutput>
struct ToVendorRange {
  template <class Range>
  HIPCUB_HOST_DEVICE auto operator()(Range range) const {
    if constexpr (IsOutput) {
      return detail::vendor_output<Item>(range);
    } else {
      return detail::vendor_input(range);
    }
  }
};

// A list of inputs or outputs, each of which is in the vendor's form.
template <class Item, bool IsOutput, class Ranges>
HIPCUB_HOST_DEVICE auto vendor_ranges(Ranges ranges) {
  using Convert = ToVendorRange<Item, IsOutput>;
  using Range = result_t<Convert, value_t<Ranges>>;
  if constexpr (std::is_same_v<Range, value_t<Ranges>>) {
    return detail::without_volatile(ranges);
  } else {
    return IndexedIterator<Range, ReadTransformed<Range, Ranges, Convert>>({ranges, {}});
  }
}

}  // namespace detail

struct DeviceCopy {
  /// For each range i, copies `sizes[i]` items from the iterator `input_it[i]` to the iterator
  /// `output_it[i]`. No destination may overlap a source or another destination.
  template <class InputIt, class OutputIt, class SizeIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Batched(void* d_temp_storage,
                                                    size_t& temp_storage_bytes, InputIt input_it,
                                                    OutputIt output_it, SizeIteratorT sizes,
                                                    int64_t num_ranges,
                                                    hipStream_t stream = nullptr) {
    using Item = detail::value_t<detail::value_t<InputIt>>;
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_ranges),
        [&](void* storage, size_t& bytes) {
          return detail::backend::batched_copy</*Bytes=*/false>(
              storage, bytes, detail::vendor_ranges<Item, false>(input_it),
              detail::vendor_ranges<Item, true>(output_it), sizes, num_ranges, stream);
        });
  }
  HIPCUB_DETAIL_SINGLE_CALL(Batched, detail::Exact)

  /// Assigns each item of one `mdspan` to the same place of another, whatever their layouts. They
  /// must share no item, and different extents are refused. It needs no storage.
  template <class MdspanIn, class MdspanOut>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Copy(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 MdspanIn mdspan_in, MdspanOut mdspan_out,
                                                 hipStream_t stream = nullptr) {
    static_assert(MdspanIn::rank() == MdspanOut::rank(),
                  "Copy needs two mdspans of the same rank.");
    const int64_t places = detail::count_places(mdspan_out.extents());
    const bool valid = places >= 0 && mdspan_in.extents() == mdspan_out.extents();
    return detail::storageless_call(d_temp_storage, temp_storage_bytes, valid, [&] {
      return detail::copy_mdspan(mdspan_in, mdspan_out, places, stream);
    });
  }
  template <class MdspanIn, class MdspanOut>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Copy(MdspanIn mdspan_in, MdspanOut mdspan_out,
                                                 detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Copy(unused.address, unused.bytes, mdspan_in, mdspan_out, env);
  }
};

END_HIPCUB_NAMESPACE
