/// @file
/// DeviceReplace: puts a new value in the place of some items.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/replace.hpp"
#include "hipcub_core/call/environment.hpp"

BEGIN_HIPCUB_NAMESPACE
/// Puts `new_value` in the place of some items, as Thrust's functions of these names do.
///
/// The calls in place write only the items that they replace. The output of a copy may be its input
/// or its stencil, and is refused if it overlaps one of them in another way.
///
/// These calls need no temporary storage. Each has a form without the storage arguments, which
/// allocates nothing.
struct DeviceReplace {
  /// Replaces each item for which `item == old_value`.
  template <class IteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> Replace(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      OldT old_value, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceIf(d_temp_storage, temp_storage_bytes, d_data, num_items,
                     detail::EqualsValue<OldT>{old_value}, new_value, stream);
  }

  /// `Replace` without the storage arguments. The last argument is a stream or an environment.
  template <class IteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> Replace(
      IteratorT d_data, NumItemsT num_items, OldT old_value, NewT new_value,
      detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return Replace(unused.address, unused.bytes, d_data, num_items, old_value, new_value, stream);
  }

  /// Replaces each item for which `predicate(item)` holds.
  template <class IteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> ReplaceIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceIf(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, predicate,
                     new_value, stream);
  }

  /// `ReplaceIf` without the storage arguments. The last argument is a stream or an environment.
  template <class IteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> ReplaceIf(
      IteratorT d_data, NumItemsT num_items, PredicateT predicate, NewT new_value,
      detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceIf(unused.address, unused.bytes, d_data, num_items, predicate, new_value, stream);
  }

  /// Replaces item `i` where `predicate(d_stencil[i])` holds.
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data,
      StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate, NewT new_value,
      hipStream_t stream = nullptr) {
    return detail::replace_in_place(d_temp_storage, temp_storage_bytes, d_data, d_stencil,
                                    num_items, predicate, new_value, stream);
  }

  /// `ReplaceIf` with a stencil, and without the storage arguments. The last argument is a stream
  /// or an environment.
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      IteratorT d_data, StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate,
      NewT new_value, detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceIf(unused.address, unused.bytes, d_data, d_stencil, num_items, predicate,
                     new_value, stream);
  }

  /// Copies the items, but writes `new_value` where `item == old_value`.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, OldT old_value, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceCopyIf(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                         detail::EqualsValue<OldT>{old_value}, new_value, stream);
  }

  /// `ReplaceCopy` without the storage arguments. The last argument is a stream or an environment.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopy(
      InputIteratorT d_in, OutputIteratorT d_out, NumItemsT num_items, OldT old_value,
      NewT new_value, detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceCopy(unused.address, unused.bytes, d_in, d_out, num_items, old_value, new_value,
                       stream);
  }

  /// Copies the items, but writes `new_value` where `predicate(item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class PredicateT,
            class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopyIf(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return detail::replace_into_copy(d_temp_storage, temp_storage_bytes, d_in, NullType{}, d_out,
                                     num_items, predicate, new_value, stream);
  }

  /// `ReplaceCopyIf` without the storage arguments. The last argument is a stream or an
  /// environment.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class PredicateT,
            class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopyIf(
      InputIteratorT d_in, OutputIteratorT d_out, NumItemsT num_items, PredicateT predicate,
      NewT new_value, detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceCopyIf(unused.address, unused.bytes, d_in, d_out, num_items, predicate, new_value,
                         stream);
  }

  /// Copies the items, but writes `new_value` where `predicate(d_stencil[i])` holds.
  template <class InputIteratorT, class StencilIteratorT, class OutputIteratorT, class NumItemsT,
            class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT, OutputIteratorT>
  ReplaceCopyIf(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                StencilIteratorT d_stencil, OutputIteratorT d_out, NumItemsT num_items,
                PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return detail::replace_into_copy(d_temp_storage, temp_storage_bytes, d_in, d_stencil, d_out,
                                     num_items, predicate, new_value, stream);
  }

  /// `ReplaceCopyIf` with a stencil, and without the storage arguments. The last argument is a
  /// stream or an environment.
  template <class InputIteratorT, class StencilIteratorT, class OutputIteratorT, class NumItemsT,
            class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT, OutputIteratorT>
  ReplaceCopyIf(InputIteratorT d_in, StencilIteratorT d_stencil, OutputIteratorT d_out,
                NumItemsT num_items, PredicateT predicate, NewT new_value,
                detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceCopyIf(unused.address, unused.bytes, d_in, d_stencil, d_out, num_items, predicate,
                         new_value, stream);
  }
};

END_HIPCUB_NAMESPACE
