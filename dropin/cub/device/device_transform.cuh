#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_transform.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceTransform : ::hipcub::DeviceTransform {};
CUB_NAMESPACE_END
