#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_find.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceFind : ::hipcub::DeviceFind {};
CUB_NAMESPACE_END
