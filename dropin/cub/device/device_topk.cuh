#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_topk.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceTopK : ::hipcub::DeviceTopK {};
CUB_NAMESPACE_END
