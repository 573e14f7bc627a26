#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_run_length_encode.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceRunLengthEncode : ::hipcub::DeviceRunLengthEncode {};
CUB_NAMESPACE_END
