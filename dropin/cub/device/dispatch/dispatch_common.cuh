#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/dispatch/dispatch_common.hpp"

CUB_NAMESPACE_BEGIN
using ::hipcub::ForceInclusive, ::hipcub::SortOrder;
CUB_NAMESPACE_END
