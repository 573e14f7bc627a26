#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_select.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceSelect : ::hipcub::DeviceSelect {};
CUB_NAMESPACE_END
