#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"

CUB_NAMESPACE_BEGIN
using ::hipcub::DeviceSegmentedReduce;
CUB_NAMESPACE_END
