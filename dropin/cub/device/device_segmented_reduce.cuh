#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceSegmentedReduce : ::hipcub::DeviceSegmentedReduce {};
CUB_NAMESPACE_END
