// The checks and routes of DeviceFor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/places.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/for_each.hpp"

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

template <class Shape, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each_in_shape(void* storage, size_t& bytes, Shape shape,
                                                     Op op, hipStream_t stream) {
  static_assert(std::is_integral_v<Shape>, "The shape of Bulk must be an integer.");
  const BulkProblem<Shape, CallWithIndexAs<Shape, Op>> problem{{op}, int64_t(shape), stream};
  return RouteList<backend::Bulk>::call_storageless(storage, bytes, is_valid_count(shape), problem);
}

template <ItemAccess Access, class Items, class Count, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each_item(void* storage, size_t& bytes, Items items,
                                                 Count count, Op op, hipStream_t stream) {
  const ForEachProblem<Access, Count, Items, Op> problem{items, op, int64_t(count), stream};
  return RouteList<backend::ForEach>::call_storageless(storage, bytes, is_valid_count(count),
                                                       problem);
}

template <Fastest Order, class Extents, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each_in_extents(void* storage, size_t& bytes,
                                                       const Extents& shape, Op op,
                                                       hipStream_t stream) {
  const int64_t places = detail::count_places(shape);
  return storageless_call(storage, bytes, places >= 0,
                          [&] { return detail::visit_places<Order>(shape, places, op, stream); });
}

template <class Mapping, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each_in_layout(void* storage, size_t& bytes,
                                                      const Mapping& mapping, Op op,
                                                      hipStream_t stream) {
  static_assert(Mapping::is_always_exhaustive(),
                "ForEachInLayout takes layout_right or layout_left. For another layout call "
                "ForEachInExtents with its extents.");
  using Order = OrderOf<typename Mapping::layout_type, typename Mapping::extents_type>;
  return detail::for_each_in_extents<Order::value>(storage, bytes, mapping.extents(), op, stream);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
