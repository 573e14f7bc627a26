// Questions to the runtime: CurrentDevice, DeviceCount, SmVersion, PtxVersion, MaxSmOccupancy and
// MaxPotentialDynamicSmemBytes; also SwitchDevice, SyncStream and AliasTemporaries.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/util_temporary_storage.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_device.hpp"
#else
#include "cuda_backend/util_device.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Another name for `DeviceCount`.
inline int DeviceCountCachedValue() { return DeviceCount(); }

END_HIPCUB_NAMESPACE
