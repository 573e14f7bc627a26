#pragma once

#include "crosscub/cub/primitives.hpp"
#include "cub/device/dispatch/dispatch_radix_sort.cuh"
#include "hipcub/device/device_segmented_radix_sort.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceSegmentedRadixSort : ::hipcub::DeviceSegmentedRadixSort {};
CUB_NAMESPACE_END
