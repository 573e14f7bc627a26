// HIP refuses the size of printf's buffer as a limit, since its printf needs no buffer. Here the
// size is remembered, and any amount of text fits.
#pragma once

#include "program.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

enum { crosscub_detail_most_devices = 256, crosscub_detail_default_printf_bytes = 1 << 20 };

// By device. 0 stands for the default.
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
CROSSCUB_DETAIL_SHARED size_t crosscub_detail_printf_bytes[crosscub_detail_most_devices];

static inline hipError_t crosscub_detail_set_limit(enum hipLimit_t limit, size_t value) {
  int device = 0;
  if (limit != hipLimitPrintfFifoSize || hipGetDevice(&device) != hipSuccess ||
      device >= crosscub_detail_most_devices) {
    return hipDeviceSetLimit(limit, value);
  }
  __atomic_store_n(&crosscub_detail_printf_bytes[device], value, __ATOMIC_RELAXED);
  return hipSuccess;
}

static inline hipError_t crosscub_detail_get_limit(size_t* value, enum hipLimit_t limit) {
  int device = 0;
  if (limit != hipLimitPrintfFifoSize || value == NULL || hipGetDevice(&device) != hipSuccess ||
      device >= crosscub_detail_most_devices) {
    return hipDeviceGetLimit(value, limit);
  }
  *value = __atomic_load_n(&crosscub_detail_printf_bytes[device], __ATOMIC_RELAXED);
  if (*value == 0) *value = crosscub_detail_default_printf_bytes;
  return hipSuccess;
}

#define hipDeviceSetLimit crosscub_detail_set_limit
#define hipDeviceGetLimit crosscub_detail_get_limit

// NOLINTEND(modernize-use-nullptr)
