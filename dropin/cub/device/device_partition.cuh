#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_partition.hpp"

CUB_NAMESPACE_BEGIN
struct DevicePartition : ::hipcub::DevicePartition {};
CUB_NAMESPACE_END
