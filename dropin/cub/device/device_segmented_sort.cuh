#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_segmented_sort.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceSegmentedSort : ::hipcub::DeviceSegmentedSort {};
CUB_NAMESPACE_END
