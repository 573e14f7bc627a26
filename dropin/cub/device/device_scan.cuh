#pragma once

#include "crosscub/cub/primitives.hpp"
#include "cub/device/dispatch/dispatch_scan.cuh"
#include "hipcub/device/device_scan.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceScan : ::hipcub::DeviceScan {};
CUB_NAMESPACE_END
