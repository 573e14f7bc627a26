#pragma once

#include "hipcub_core/call/route.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Whether these extents of an mdspan reach a kernel intact.
template <class Extents>
inline constexpr bool survives_launch_v = true;

// rocPRIM's batched copy can misplace the items of short ranges, assigns those of long ones several
// times, and has 32-bit offsets. The sizes are on the device, so no call is known to be safe.
using BatchedCopy = NoVendorRoute;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
