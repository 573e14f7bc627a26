#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_adjacent_difference.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceAdjacentDifference : ::hipcub::DeviceAdjacentDifference {};
CUB_NAMESPACE_END
