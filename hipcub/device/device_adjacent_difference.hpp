#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/large_items/adjacent_difference.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/functors.hpp"
#include "kernel_backend/parts/vector.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_adjacent_difference.hpp"
#else
#include "cuda_backend/device_adjacent_difference.hpp"
#endif

#include "kernel_backend/elementwise/adjacent_difference.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Computes `difference_op(item, neighbour)` for each item. The item that has no neighbour is
/// copied. docs/device-calls.md has the conventions of all device calls.
struct DeviceAdjacentDifference {
  /// The neighbour is the item before. An output that overlaps the input is refused.
  template <class InputIteratorT, class OutputIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractLeftCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_input,
      OutputIteratorT d_output, NumItemsT num_items, DifferenceOpT difference_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return copying<kLeft>(d_temp_storage, temp_storage_bytes, d_input, d_output, num_items,
                          difference_op, stream);
  }

  /// `SubtractLeftCopy` in place.
  template <class RandomAccessIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractLeft(
      void* d_temp_storage, size_t& temp_storage_bytes, RandomAccessIteratorT d_input,
      NumItemsT num_items, DifferenceOpT difference_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return in_place<kLeft>(d_temp_storage, temp_storage_bytes, d_input, num_items, difference_op,
                           stream);
  }

  /// The neighbour is the item after. An output that overlaps the input is refused.
  template <class InputIteratorT, class OutputIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractRightCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_input,
      OutputIteratorT d_output, NumItemsT num_items, DifferenceOpT difference_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return copying<kRight>(d_temp_storage, temp_storage_bytes, d_input, d_output, num_items,
                           difference_op, stream);
  }

  /// `SubtractRightCopy` in place.
  template <class RandomAccessIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractRight(
      void* d_temp_storage, size_t& temp_storage_bytes, RandomAccessIteratorT d_input,
      NumItemsT num_items, DifferenceOpT difference_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return in_place<kRight>(d_temp_storage, temp_storage_bytes, d_input, num_items, difference_op,
                            stream);
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(SubtractLeftCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractLeft, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractRightCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractRight, detail::Exact)

 private:
  static constexpr bool kLeft = false;
  static constexpr bool kRight = true;
  template <class Item>
  static constexpr bool kFitsTile =
      sizeof(Item) <= detail::backend::kLargestTiledItem && !detail::needs_box_v<Item>;
  template <class Input, class Output>
  static constexpr bool kFitTiles =
      kFitsTile<detail::value_t<Input>> && kFitsTile<detail::output_value_t<Output, char>>;

  template <class Iterator>
  static constexpr bool kIsArray = detail::is_vector_array_v<detail::unwrapped_t<Iterator>>;
  // The vendors load items one by one, which keeps up with the memory from 4 bytes on.
  template <class Input, class Output>
  static constexpr bool kUsesVectors = detail::kSpeedKernels && kIsArray<Input> &&
                                       kIsArray<Output> && sizeof(detail::value_t<Input>) <= 2;

  template <bool Side, class Input, class Output, class Count, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t copying(void* storage, size_t& storage_bytes,
                                                    Input input, Output output, Count count, Op op,
                                                    hipStream_t stream) {
    const bool valid = detail::is_valid_count(count) &&
                       detail::Overlaps(storage).are_apart(input, output, int64_t(count));
    return detail::device_call(
        storage, storage_bytes, valid, [&](void* aligned, [[maybe_unused]] size_t& bytes) {
          if constexpr (kUsesVectors<Input, Output>) {
            return detail::elementwise::adjacent_difference<Side>(
                aligned, detail::pointer_if_contiguous(input),
                detail::pointer_if_contiguous(output), count, op, stream);
          } else if constexpr (!kFitTiles<Input, Output>) {
            return detail::large_items::adjacent_difference<Side>(
                aligned, input, output, detail::offset_t<Count>(count), op, stream);
          } else {
            return detail::backend::adjacent_difference<Side>(
                aligned, bytes, detail::without_volatile(input), detail::without_volatile(output),
                detail::offset_t<Count>(count),
                detail::vendor_binary_operator<detail::value_t<Input>>(op), stream);
          }
        });
  }

  template <bool Side, class Items, class Count, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t in_place(void* storage, size_t& storage_bytes,
                                                     Items items, Count count, Op op,
                                                     hipStream_t stream) {
    return detail::device_call(
        storage, storage_bytes, detail::is_valid_count(count), [&](void* aligned, size_t& bytes) {
          if constexpr (kUsesVectors<Items, Items>) {
            return detail::elementwise::adjacent_difference_in_place<Side>(
                aligned, bytes, detail::pointer_if_contiguous(items), count, op, stream);
          } else if constexpr (!kFitTiles<Items, Items>) {
            return detail::large_items::adjacent_difference_in_place<Side>(
                aligned, bytes, items, detail::offset_t<Count>(count), op, stream);
          } else {
            return detail::backend::adjacent_difference_in_place<Side>(
                aligned, bytes, detail::without_volatile(items), detail::offset_t<Count>(count),
                detail::vendor_binary_operator<detail::value_t<Items>>(op), stream);
          }
        });
  }
};

END_HIPCUB_NAMESPACE
