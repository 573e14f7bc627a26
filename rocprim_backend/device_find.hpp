// rocPRIM has no searches with the meaning of DeviceFind's.
#pragma once

#include "hipcub_core/call/route.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

using FindIf = NoVendorRoute;
using Bounds = NoVendorRoute;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
