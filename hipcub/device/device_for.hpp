#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/places.hpp"
#include "hipcub/util_mdspan.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#else
#include "cuda_backend/device_for.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Index, class Op>
struct CallWithIndexAs {
  Op op;

  template <class Offset>
  HIPCUB_DEVICE void operator()(Offset index) {
    static_cast<void>(op(static_cast<Index>(index)));
  }
};

}  // namespace detail

/// Calls an operator once for each index or item, in no particular order, and ignores its result.
/// These calls need no storage, so their single-call forms allocate none.
struct DeviceFor {
  /// `op(i)` for each `i` in [0, shape).
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 ShapeT shape, OpT op,
                                                 hipStream_t stream = nullptr) {
    static_assert(std::is_integral_v<ShapeT>, "The shape of Bulk must be an integer.");
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(shape), [&] {
          return detail::backend::bulk(detail::loop_index_t<ShapeT>(shape),
                                       detail::CallWithIndexAs<ShapeT, OpT>{op}, stream);
        });
  }
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(ShapeT shape, OpT op, detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Bulk(unused.address, unused.bytes, shape, op, env);
  }

  /// `op(first[i])`. The operator gets the item itself, and may change it or take its address.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::for_each<kByReference>(
              first, detail::loop_index_t<NumItemsT>(num_items), op, stream);
        });
  }
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachN(unused.address, unused.bytes, first, num_items, op, env);
  }

  /// `ForEachN` on [first, last).
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(void* d_temp_storage,
                                                    size_t& temp_storage_bytes,
                                                    RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    hipStream_t stream = nullptr) {
    return ForEachN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEach(unused.address, unused.bytes, first, last, op, env);
  }

  /// `op(first[i])`, where the operator may get a copy of the item, and must not change it.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(void* d_temp_storage,
                                                         size_t& temp_storage_bytes,
                                                         RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::for_each<kMayCopy>(
              first, detail::loop_index_t<NumItemsT>(num_items), op, stream);
        });
  }
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachCopyN(unused.address, unused.bytes, first, num_items, op, env);
  }

  /// `ForEachCopyN` on [first, last).
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(void* d_temp_storage,
                                                        size_t& temp_storage_bytes,
                                                        RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        hipStream_t stream = nullptr) {
    return ForEachCopyN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachCopy(unused.address, unused.bytes, first, last, op, env);
  }

  /// `op(i, coordinates...)` for each place of the shape. `i` numbers them with the last coordinate
  /// running fastest. A shape with more places than its index type can count is refused.
  template <class ExtentsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(void* d_temp_storage,
                                                             size_t& temp_storage_bytes,
                                                             const ExtentsT& shape, OpT op,
                                                             hipStream_t stream = nullptr) {
    return for_each_place<detail::Fastest::kLast>(d_temp_storage, temp_storage_bytes, shape, op,
                                                  stream);
  }
  template <class ExtentsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(const ExtentsT& shape, OpT op,
                                                             detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachInExtents(unused.address, unused.bytes, shape, op, env);
  }

  /// The same for a mapping of `layout_right` or `layout_left`, where `i` is the offset that it
  /// gives the coordinates.
  template <class LayoutMapping, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInLayout(void* d_temp_storage,
                                                            size_t& temp_storage_bytes,
                                                            const LayoutMapping& layout_mapping,
                                                            OpT op, hipStream_t stream = nullptr) {
    static_assert(LayoutMapping::is_always_exhaustive(),
                  "ForEachInLayout takes layout_right or layout_left. For another layout call "
                  "ForEachInExtents with its extents.");
    using Order =
        detail::OrderOf<typename LayoutMapping::layout_type, typename LayoutMapping::extents_type>;
    return for_each_place<Order::value>(d_temp_storage, temp_storage_bytes,
                                        layout_mapping.extents(), op, stream);
  }
  template <class LayoutMapping, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInLayout(const LayoutMapping& layout_mapping,
                                                            OpT op, detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return ForEachInLayout(unused.address, unused.bytes, layout_mapping, op, env);
  }

 private:
  static constexpr bool kByReference = false;
  static constexpr bool kMayCopy = true;

  template <detail::Fastest Order, class Extents, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t for_each_place(void* storage, size_t& bytes,
                                                           const Extents& shape, Op op,
                                                           hipStream_t stream) {
    const int64_t places = detail::count_places(shape);
    return detail::storageless_call(storage, bytes, places >= 0, [&] {
      return detail::visit_places<Order>(shape, places, op, stream);
    });
  }
};

END_HIPCUB_NAMESPACE
