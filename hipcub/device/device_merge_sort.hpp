#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/device_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/traits.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_merge_sort.hpp"
#else
#include "cuda_backend/device_merge_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The vendors use an output as working space, and so convert items to its type before they compare
// them. An output of another type, or one that cannot be read, gets its items from a buffer
// instead, once they are sorted.
template <class Item, class Output>
class SortOutput {
  static constexpr bool kIsDirect = std::is_same_v<value_t<Output>, Item> &&
                                    std::is_convertible_v<reference_t<Output>, Item> &&
                                    (!needs_box_v<Item> || points_to_v<Output, Item>);

 public:
  HIPCUB_HOST_DEVICE SortOutput(Output output, StorageParts& parts, size_t count)
      : output_(output), buffer_(parts.take<Item>(kIsDirect ? 0 : count)) {}

  HIPCUB_HOST_DEVICE auto working_space() const {
    if constexpr (kIsDirect) {
      return vendor_output<Item>(output_);
    } else {
      return vendor_output<Item>(buffer_);
    }
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t deliver([[maybe_unused]] size_t count,
                                             [[maybe_unused]] hipStream_t stream) const {
    if constexpr (kIsDirect) {
      return hipSuccess;
    } else {
      return DeviceTransform::Transform(buffer_, output_, count, CastOp<Item>{}, stream);
    }
  }

 private:
  Output output_;
  Item* buffer_;
};

}  // namespace detail

/// Sorts keys of any copyable type by `compare_op`, a strict weak order. Each value goes where its
/// key goes. The forms with `Copy` refuse an output that overlaps its input in part;
/// the others sort in place. Only the forms with `Stable` promise to keep equal keys in their
/// order.
struct DeviceMergeSort {
  template <class KeyIteratorT, class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(void* d_temp_storage,
                                                      size_t& temp_storage_bytes,
                                                      KeyIteratorT d_keys, ValueIteratorT d_items,
                                                      OffsetT num_items, CompareOpT compare_op,
                                                      hipStream_t stream = nullptr,
                                                      bool /*debug_synchronous*/ = false) {
    return sort(d_temp_storage, temp_storage_bytes, d_keys, d_items, d_keys, d_items, num_items,
                compare_op, stream);
  }

  template <class KeyInputIteratorT, class ValueInputIteratorT, class KeyIteratorT,
            class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      ValueInputIteratorT d_input_items, KeyIteratorT d_output_keys, ValueIteratorT d_output_items,
      OffsetT num_items, CompareOpT compare_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return sort(d_temp_storage, temp_storage_bytes, d_input_keys, d_input_items, d_output_keys,
                d_output_items, num_items, compare_op, stream);
  }

  template <class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, OffsetT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    NullType* const no_values = nullptr;
    return sort(d_temp_storage, temp_storage_bytes, d_keys, no_values, d_keys, no_values, num_items,
                compare_op, stream);
  }

  template <class KeyInputIteratorT, class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      KeyIteratorT d_output_keys, OffsetT num_items, CompareOpT compare_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    NullType* const no_values = nullptr;
    return sort(d_temp_storage, temp_storage_bytes, d_input_keys, no_values, d_output_keys,
                no_values, num_items, compare_op, stream);
  }

  template <class KeyIteratorT, class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, ValueIteratorT d_items,
      OffsetT num_items, CompareOpT compare_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return sort(d_temp_storage, temp_storage_bytes, d_keys, d_items, d_keys, d_items, num_items,
                compare_op, stream);
  }

  template <class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, OffsetT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    NullType* const no_values = nullptr;
    return sort(d_temp_storage, temp_storage_bytes, d_keys, no_values, d_keys, no_values, num_items,
                compare_op, stream);
  }

  template <class KeyInputIteratorT, class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeysCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      KeyIteratorT d_output_keys, OffsetT num_items, CompareOpT compare_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    NullType* const no_values = nullptr;
    return sort(d_temp_storage, temp_storage_bytes, d_input_keys, no_values, d_output_keys,
                no_values, num_items, compare_op, stream);
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(SortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairsCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeysCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeysCopy, detail::Exact)

 private:
  template <class Keys, class Values, class KeyOutput, class ValueOutput, class Count, class Before>
  HIPCUB_RUNTIME_FUNCTION static hipError_t sort(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 Keys keys, Values values, KeyOutput key_output,
                                                 ValueOutput value_output, Count count,
                                                 Before before, hipStream_t stream) {
    const detail::Overlaps overlaps(d_temp_storage);
    const bool valid = detail::is_valid_count(count) &&
                       overlaps.are_apart_or_same(keys, key_output, int64_t(count)) &&
                       overlaps.are_apart_or_same(values, value_output, int64_t(count));
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, valid, [&](void* storage, size_t& bytes) {
          detail::StorageParts parts(storage);
          const detail::SortOutput<detail::value_t<Keys>, KeyOutput> sorted_keys(key_output, parts,
                                                                                 count);
          const detail::SortOutput<detail::value_t<Values>, ValueOutput> sorted_values(
              value_output, parts, count);
          const auto merge_sort = [&](void* rest, size_t& rest_bytes) {
            return detail::backend::merge_sort(
                rest, rest_bytes, detail::vendor_input(keys), detail::vendor_input(values),
                sorted_keys.working_space(), sorted_values.working_space(),
                detail::offset_t<Count>(count),
                detail::vendor_binary_operator<detail::value_t<Keys>>(before), stream);
          };
          HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, merge_sort));
          if (storage == nullptr) return hipSuccess;
          HIPCUB_DETAIL_RETURN_ON_ERROR(sorted_keys.deliver(count, stream));
          return sorted_values.deliver(count, stream);
        });
  }
};

END_HIPCUB_NAMESPACE
