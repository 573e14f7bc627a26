#pragma once

#include <cub/util_device.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CurrentDevice;
using detail::vendor::DeviceCount;
using detail::vendor::DeviceCountUncached;
using detail::vendor::MaxSmOccupancy;
using detail::vendor::PtxVersion;
using detail::vendor::PtxVersionUncached;
using detail::vendor::SmVersion;
using detail::vendor::SmVersionUncached;
using detail::vendor::SwitchDevice;
using detail::vendor::SyncStream;

END_HIPCUB_NAMESPACE
