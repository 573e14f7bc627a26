// The checks and routes of DeviceCopy::Copy.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/copy_mdspan.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/copy.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_copy.hpp"
#else
#include "cuda_backend/device_copy.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class In, class Out>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_mdspan(void* storage, size_t& bytes, const In& in,
                                               const Out& out, hipStream_t stream) {
  static_assert(In::rank() == Out::rank(), "Copy needs two mdspans of the same rank.");
  static_assert(
      backend::survives_launch_v<typename In::extents_type> &&
          backend::survives_launch_v<typename Out::extents_type>,
      "nvcc 13 corrupts the mdspan of CCCL 2 in a kernel's arguments. Use hipcub::mdspan.");
  const MdspanCopyProblem<In, Out> problem{in, out, detail::count_places(out.extents()), stream};
  const bool valid = problem.count >= 0 && in.extents() == out.extents();
  using Routes = RouteList<composed::CopyPackedMdspan, composed::CopyMdspanByCoordinates>;
  return Routes::call_storageless(storage, bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
