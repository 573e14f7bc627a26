// AliasTemporaries, for a two-phase call of one's own.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Divides one allocation, at any address, into parts of the given sizes, each aligned to 256
/// bytes. With null storage it only sets `temp_storage_bytes`; storage that is too small is
/// refused.
template <int Count>
HIPCUB_HOST_DEVICE hipError_t AliasTemporaries(void* d_temp_storage, size_t& temp_storage_bytes,
                                               void* (&allocations)[Count],
                                               const size_t (&allocation_sizes)[Count]) {
  size_t needed = detail::kStorageAlignment - 1;
  for (const size_t bytes : allocation_sizes) needed += detail::align_storage(bytes);
  if (d_temp_storage == nullptr) {
    temp_storage_bytes = needed;
    return hipSuccess;
  }
  if (temp_storage_bytes < needed) return hipErrorInvalidValue;

  const uintptr_t start = detail::align_storage(reinterpret_cast<uintptr_t>(d_temp_storage));
  detail::StorageParts parts(reinterpret_cast<void*>(start));
  for (int i = 0; i < Count; ++i) allocations[i] = parts.take<char>(allocation_sizes[i]);
  return hipSuccess;
}

END_HIPCUB_NAMESPACE
