#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_memcpy.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceMemcpy : ::hipcub::DeviceMemcpy {};
CUB_NAMESPACE_END
