#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_spmv.hpp"

#ifndef CROSSCUB_NO_REMOVED_NAMES
CUB_NAMESPACE_BEGIN
struct DeviceSpmv : ::hipcub::DeviceSpmv {};
CUB_NAMESPACE_END
#endif
