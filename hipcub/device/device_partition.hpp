#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/core/device_call.hpp"
#include "hipcub/core/single_call.hpp"
#include "hipcub/device/detail/flags.hpp"
#include "hipcub/device/detail/large_items/partition.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_partition.hpp"
#else
#include "cuda_backend/device_partition.hpp"
#endif

#if CROSSCUB_SPEED_KERNELS
#include "hipcub/kernel/select.hpp"
#else
#include "hipcub/kernel/switched_off.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Copies every item to one of two or three parts. Input and outputs must not overlap.
struct DevicePartition {
  /// The items whose flag converts to true go to the front of the output, in their order, and their
  /// number is written. The others fill it from the back, so they are in reverse order.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          const auto flags = detail::as_plain_flags(d_flags);
          return detail::single_pass::select<true>(
              storage, bytes, d_in, flags, d_out, d_num_selected_out, int64_t(num_items),
              NullType{}, stream, [&] {
                return detail::backend::partition_flagged(storage, bytes, d_in, flags, d_out,
                                                          d_num_selected_out, num_items, stream);
              });
        });
  }

  /// The same, for the items for which `select_op(item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT, class SelectOp,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t If(void* d_temp_storage, size_t& temp_storage_bytes,
                                               InputIteratorT d_in, OutputIteratorT d_out,
                                               NumSelectedIteratorT d_num_selected_out,
                                               NumItemsT num_items, SelectOp select_op,
                                               hipStream_t stream = nullptr,
                                               bool /*debug_synchronous*/ = false) {
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          return detail::single_pass::select<true>(
              storage, bytes, d_in, NullType{}, d_out, d_num_selected_out, int64_t(num_items),
              select_op, stream, [&] {
                return detail::backend::partition_if(
                    storage, bytes, d_in, d_out, d_num_selected_out, num_items, select_op, stream);
              });
        });
  }

  /// Each item goes to the first part whose operator holds for it, or else to `d_unselected_out`.
  /// All three keep their order. Writes two numbers: the sizes of the first and the second part.
  template <class InputIteratorT, class FirstOutputIteratorT, class SecondOutputIteratorT,
            class UnselectedOutputIteratorT, class NumSelectedIteratorT, class SelectFirstPartOp,
            class SelectSecondPartOp, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t If(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      FirstOutputIteratorT d_first_part_out, SecondOutputIteratorT d_second_part_out,
      UnselectedOutputIteratorT d_unselected_out, NumSelectedIteratorT d_num_selected_out,
      NumItemsT num_items, SelectFirstPartOp select_first_part_op,
      SelectSecondPartOp select_second_part_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          if constexpr (sizeof(detail::value_t<InputIteratorT>) >
                        detail::backend::kLargestTiledItem) {
            return detail::large_items::partition_three_ways(
                storage, bytes, d_in, d_first_part_out, d_second_part_out, d_unselected_out,
                d_num_selected_out, num_items, select_first_part_op, select_second_part_op, stream);
          } else {
            return detail::backend::partition_three_ways(
                storage, bytes, d_in, d_first_part_out, d_second_part_out, d_unselected_out,
                d_num_selected_out, num_items, select_first_part_op, select_second_part_op, stream);
          }
        });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Flagged, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(If, detail::Exact)
};

END_HIPCUB_NAMESPACE
