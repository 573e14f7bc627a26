#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_for.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceFor : ::hipcub::DeviceFor {};
CUB_NAMESPACE_END
