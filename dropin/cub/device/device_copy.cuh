#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_copy.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceCopy : ::hipcub::DeviceCopy {};
CUB_NAMESPACE_END
