#pragma once

#include "hipcub_core/call/route.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM's segmented scans have neither offsets for the output nor 64-bit ones.
using SegmentedScan = NoVendorRoute;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
