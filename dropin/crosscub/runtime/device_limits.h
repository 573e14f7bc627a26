// The limits that HIP refuses, since nothing on AMD depends on them: its printf needs no buffer,
// and its L2 cache takes no hints. Here they are remembered.
#pragma once

#include "constant_names.h"
#include "program.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

enum { crosscub_detail_most_devices = 256 };

// By device and limit. Each holds the bits in which the value differs from the default.
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
CROSSCUB_DETAIL_SHARED size_t crosscub_detail_limits[crosscub_detail_most_devices][3];

// Null if the limit is HIP's to answer.
static inline size_t* crosscub_detail_find_limit(enum hipLimit_t limit) {
  const int index = limit == cudaLimitPrintfFifoSize          ? 0
                    : limit == cudaLimitMaxL2FetchGranularity ? 1
                    : limit == cudaLimitPersistingL2CacheSize ? 2
                                                              : -1;
  int device = 0;
  if (index < 0 || hipGetDevice(&device) != hipSuccess || device >= crosscub_detail_most_devices) {
    return NULL;
  }
  return &crosscub_detail_limits[device][index];
}

static inline size_t crosscub_detail_default_limit(enum hipLimit_t limit) {
  if (limit == cudaLimitPrintfFifoSize) return 1 << 20;
  return limit == cudaLimitMaxL2FetchGranularity ? 64 : 0;
}

static inline hipError_t crosscub_detail_set_limit(enum hipLimit_t limit, size_t value) {
  size_t* const kept = crosscub_detail_find_limit(limit);
  if (kept == NULL) return hipDeviceSetLimit(limit, value);
  __atomic_store_n(kept, value ^ crosscub_detail_default_limit(limit), __ATOMIC_RELAXED);
  return hipSuccess;
}

static inline hipError_t crosscub_detail_get_limit(size_t* value, enum hipLimit_t limit) {
  const size_t* const kept = crosscub_detail_find_limit(limit);
  if (kept == NULL || value == NULL) return hipDeviceGetLimit(value, limit);
  *value = __atomic_load_n(kept, __ATOMIC_RELAXED) ^ crosscub_detail_default_limit(limit);
  return hipSuccess;
}

#define hipDeviceSetLimit crosscub_detail_set_limit
#define hipDeviceGetLimit crosscub_detail_get_limit

// NOLINTEND(modernize-use-nullptr)
