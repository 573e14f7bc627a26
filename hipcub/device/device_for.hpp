/// @file
/// DeviceFor: runs an operator on each index, item or set of coordinates.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/for_each.hpp"
#include "hipcub/util_mdspan.hpp"
#include "hipcub_core/call/environment.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE
/// Calls an operator once for each index or item, in no particular order, and ignores its result.
///
/// These calls need no temporary storage. Each has a form without the storage arguments, which
/// allocates nothing.
struct DeviceFor {
  /// Calls `op(i)` for each `i` in [0, `shape`). `shape` is an integer, and `i` has its type.
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 ShapeT shape, OpT op,
                                                 hipStream_t stream = nullptr) {
    return detail::for_each_in_shape(d_temp_storage, temp_storage_bytes, shape, op, stream);
  }

  /// `Bulk` without the storage arguments. The last argument is a stream or an environment.
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(ShapeT shape, OpT op, detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Bulk(unused.address, unused.bytes, shape, op, env);
  }

  /// Calls `op(first[i])` for each `i` below `num_items`. The operator gets the item itself, and
  /// may change it or take its address.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     hipStream_t stream = nullptr) {
    return detail::for_each_item<detail::ItemAccess::kInPlace>(d_temp_storage, temp_storage_bytes,
                                                               first, num_items, op, stream);
  }

  /// `ForEachN` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachN(unused.address, unused.bytes, first, num_items, op, env);
  }

  /// Calls `op(item)` for each item in [`first`, `last`). The operator gets the item itself.
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(void* d_temp_storage,
                                                    size_t& temp_storage_bytes,
                                                    RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    hipStream_t stream = nullptr) {
    return ForEachN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }

  /// `ForEach` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEach(unused.address, unused.bytes, first, last, op, env);
  }

  /// Calls `op(first[i])` for each `i` below `num_items`. The operator may get a copy of the item,
  /// and must not change it.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(void* d_temp_storage,
                                                         size_t& temp_storage_bytes,
                                                         RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         hipStream_t stream = nullptr) {
    return detail::for_each_item<detail::ItemAccess::kMayCopy>(d_temp_storage, temp_storage_bytes,
                                                               first, num_items, op, stream);
  }

  /// `ForEachCopyN` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachCopyN(unused.address, unused.bytes, first, num_items, op, env);
  }

  /// Calls `op(item)` for each item in [`first`, `last`). The operator may get a copy of the item.
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(void* d_temp_storage,
                                                        size_t& temp_storage_bytes,
                                                        RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        hipStream_t stream = nullptr) {
    return ForEachCopyN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }

  /// `ForEachCopy` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachCopy(unused.address, unused.bytes, first, last, op, env);
  }

  /// Calls `op(i, coordinates...)` for each set of coordinates within `shape`. `i` numbers them,
  /// with the last coordinate running fastest. A shape is refused if its index type cannot hold its
  /// size.
  template <class ExtentsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(void* d_temp_storage,
                                                             size_t& temp_storage_bytes,
                                                             const ExtentsT& shape, OpT op,
                                                             hipStream_t stream = nullptr) {
    return detail::for_each_in_extents<detail::Fastest::kLast>(d_temp_storage, temp_storage_bytes,
                                                               shape, op, stream);
  }

  /// `ForEachInExtents` without the storage arguments. The last argument is a stream or an
  /// environment.
  template <class ExtentsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(const ExtentsT& shape, OpT op,
                                                             detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachInExtents(unused.address, unused.bytes, shape, op, env);
  }

  /// Calls `op(i, coordinates...)` for each set of coordinates of a `layout_right` or `layout_left`
  /// mapping. `i` is the offset that the mapping gives them.
  template <class LayoutMapping, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInLayout(void* d_temp_storage,
                                                            size_t& temp_storage_bytes,
                                                            const LayoutMapping& layout_mapping,
                                                            OpT op, hipStream_t stream = nullptr) {
    return detail::for_each_in_layout(d_temp_storage, temp_storage_bytes, layout_mapping, op,
                                      stream);
  }

  /// `ForEachInLayout` without the storage arguments. The last argument is a stream or an
  /// environment.
  template <class LayoutMapping, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInLayout(const LayoutMapping& layout_mapping,
                                                            OpT op, detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachInLayout(unused.address, unused.bytes, layout_mapping, op, env);
  }
};

END_HIPCUB_NAMESPACE
