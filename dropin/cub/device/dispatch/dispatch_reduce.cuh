#pragma once

#include "cub/device/dispatch/dispatch_common.cuh"
#include "hipcub/device/dispatch/dispatch_reduce.hpp"

CUB_NAMESPACE_BEGIN
using ::hipcub::DispatchReduce;
CUB_NAMESPACE_END
