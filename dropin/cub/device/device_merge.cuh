#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_merge.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceMerge : ::hipcub::DeviceMerge {};
CUB_NAMESPACE_END
