#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_segmented_scan.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceSegmentedScan : ::hipcub::DeviceSegmentedScan {};
CUB_NAMESPACE_END
