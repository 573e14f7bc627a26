#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_histogram.hpp"

CUB_NAMESPACE_BEGIN
using ::hipcub::DeviceHistogram;
CUB_NAMESPACE_END
