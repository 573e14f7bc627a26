#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_histogram.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceHistogram : ::hipcub::DeviceHistogram {};
CUB_NAMESPACE_END
