#pragma once

#include "crosscub/cub/primitives.hpp"
#include "cub/device/dispatch/dispatch_reduce.cuh"
#include "hipcub/device/device_reduce.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceReduce : ::hipcub::DeviceReduce {};
CUB_NAMESPACE_END
