#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_merge_sort.hpp"

CUB_NAMESPACE_BEGIN
struct DeviceMergeSort : ::hipcub::DeviceMergeSort {};
CUB_NAMESPACE_END
