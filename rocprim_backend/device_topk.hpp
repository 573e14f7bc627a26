// rocPRIM has no top-k.
#pragma once

#include "hipcub_core/call/route.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

using TopK = NoVendorRoute;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
