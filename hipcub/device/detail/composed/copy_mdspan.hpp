// The copy between two mdspans. CUB 3.4's is not used: where the strides agree it skips the
// accessors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/places.hpp"
#include "hipcub/device/device_transform.hpp"

#if defined(HIPCUB_DETAIL_NVCC) && __CUDACC_VER_MAJOR__ >= 13 && CUB_VERSION < 300000
#define HIPCUB_DETAIL_VENDOR_EXTENTS_ARE_WRONG
#include <cuda/std/mdspan>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// nvcc 13 gives the extents of libcu++ 2 another layout in a kernel's arguments than on the host.
template <class Extents>
inline constexpr bool survives_launch_v = true;
#ifdef HIPCUB_DETAIL_VENDOR_EXTENTS_ARE_WRONG
template <class Index, size_t... Sizes>
inline constexpr bool survives_launch_v<::cuda::std::extents<Index, Sizes...>> = false;
#endif

struct SameItem {
  template <class Item>
  HIPCUB_DEVICE Item operator()(const Item& item) const {
    return item;
  }
};

template <class In, class Out>
struct CopyPlace {
  In in;
  Out out;

  template <class Index, class... Coordinates>
  HIPCUB_DEVICE void operator()(Index /*place*/, Coordinates... coordinates) const {
    out.accessor().access(out.data_handle(), out.mapping()(coordinates...)) =
        in.accessor().access(in.data_handle(), in.mapping()(coordinates...));
  }
};

// Ours and libcu++'s each have a default accessor of their own.
template <class Mdspan>
inline constexpr bool has_default_accessor_v = false;
template <template <class...> class Mdspan, class Item, class Shape, class Layout, class Accessor>
inline constexpr bool has_default_accessor_v<Mdspan<Item, Shape, Layout, Accessor>> =
    std::is_same_v<Mdspan<Item, Shape, Layout, Accessor>, Mdspan<Item, Shape, Layout>>;

template <class Mdspan>
inline constexpr bool is_strided_array_v =
    Mdspan::rank() > 0 && Mdspan::is_always_strided() && has_default_accessor_v<Mdspan>;

// Whether both hold their items without gaps, and in the same order.
template <class In, class Out>
HIPCUB_HOST_DEVICE bool are_packed_alike(const In& in, const Out& out) {
  bool alike = in.is_exhaustive() && in.is_unique() && out.is_exhaustive();
  for (size_t r = 0; r != In::rank(); ++r) {
    alike = alike && (in.extent(r) == 1 || int64_t(in.stride(r)) == int64_t(out.stride(r)));
  }
  return alike;
}

// Both have the same extents, with `places` places.
template <class In, class Out>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_mdspan(const In& in, const Out& out, int64_t places,
                                               hipStream_t stream) {
  static_assert(
      survives_launch_v<typename In::extents_type> && survives_launch_v<typename Out::extents_type>,
      "nvcc 13 corrupts the mdspan of CCCL 2 in a kernel's arguments. Use hipcub::mdspan.");
  if constexpr (is_strided_array_v<In> && is_strided_array_v<Out>) {
    if (are_packed_alike(in, out)) {
      return backend::transform</*MayCopy=*/true>(as_inputs(in.data_handle()), out.data_handle(),
                                                  signed_offset_t<typename Out::index_type>(places),
                                                  SameItem{}, stream);
    }
  }
  const CopyPlace<In, Out> copy{in, out};
  if constexpr (Out::rank() > 1 && Out::is_always_strided()) {
    // Neighbouring threads should write neighbouring items.
    if (out.stride(0) < out.stride(Out::rank() - 1)) {
      return visit_places<Fastest::kFirst>(out.extents(), places, copy, stream);
    }
  }
  return visit_places<Fastest::kLast>(out.extents(), places, copy, stream);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
