// The host as a location of memory, and batches of copies. HIP has these from ROCm 7.1 on, and
// clients use them by CUDA's version. Each name is a macro, whether or not ROCm 7.0 has it.
#pragma once

#include "last_error.h"
#include "per_thread.h"

#if HIP_VERSION < 70100000

// NOLINTBEGIN(modernize-use-nullptr, modernize-use-using): C reads this too.

#define hipMemLocationTypeNone hipMemLocationTypeInvalid
#define hipMemLocationTypeHost ((hipMemLocationType)2)
#define hipMemLocationTypeHostNuma ((hipMemLocationType)3)
#define hipMemLocationTypeHostNumaCurrent ((hipMemLocationType)4)

#define hipMemAdvise_v2 crosscub_detail_advise
#define hipMemPrefetchAsync_v2 crosscub_detail_prefetch

static inline int crosscub_detail_device_at(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

static inline hipError_t hipMemAdvise_v2(const void* address, size_t bytes, hipMemoryAdvise advice,
                                         hipMemLocation location) {
  if (location.type == hipMemLocationTypeInvalid) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  return hipMemAdvise(address, bytes, advice, crosscub_detail_device_at(location));
}

static inline hipError_t hipMemPrefetchAsync_v2(const void* address, size_t bytes,
                                                hipMemLocation location, unsigned flags,
                                                hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)) {
  if (flags != 0 || location.type == hipMemLocationTypeInvalid) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  return hipMemPrefetchAsync(address, bytes, crosscub_detail_device_at(location), stream);
}

#define hipMemcpyAttributes crosscub_detail_copy_attributes
#define hipMemcpyBatchAsync crosscub_detail_copy_batch
#define hipMemcpyFlagDefault crosscub_detail_copy_plainly
#define hipMemcpyFlagPreferOverlapWithCompute crosscub_detail_copy_beside_kernels
#define hipMemcpyFlags crosscub_detail_copy_flags
#define hipMemcpySrcAccessOrder crosscub_detail_read_order
#define hipMemcpySrcAccessOrderAny crosscub_detail_read_any_time
#define hipMemcpySrcAccessOrderDuringApiCall crosscub_detail_read_during_call
#define hipMemcpySrcAccessOrderInvalid crosscub_detail_read_invalid
#define hipMemcpySrcAccessOrderMax crosscub_detail_read_max
#define hipMemcpySrcAccessOrderStream crosscub_detail_read_in_stream

typedef enum hipMemcpyFlags {
  hipMemcpyFlagDefault,
  hipMemcpyFlagPreferOverlapWithCompute
} hipMemcpyFlags;

typedef enum hipMemcpySrcAccessOrder {
  hipMemcpySrcAccessOrderInvalid,
  hipMemcpySrcAccessOrderStream,
  hipMemcpySrcAccessOrderDuringApiCall,
  hipMemcpySrcAccessOrderAny,
  hipMemcpySrcAccessOrderMax = 0x7fffffff
} hipMemcpySrcAccessOrder;

typedef struct hipMemcpyAttributes {
  hipMemcpySrcAccessOrder srcAccessOrder;
  hipMemLocation srcLocHint;
  hipMemLocation dstLocHint;
  unsigned flags;
} hipMemcpyAttributes;

static inline hipError_t hipMemcpyBatchAsync(void** to, void** from, size_t* sizes, size_t count,
                                             hipMemcpyAttributes* attributes, size_t* starts,
                                             size_t runs, size_t* failed, hipStream_t stream) {
  size_t i = 0;
  if (failed != NULL) *failed = ~(size_t)0;  // No one copy is at fault.
  if (to == NULL || from == NULL || sizes == NULL || attributes == NULL || starts == NULL) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  for (; i < count; ++i) {
    const hipError_t error = hipMemcpyAsync(to[i], from[i], sizes[i], hipMemcpyDefault, stream);
    if (error != hipSuccess && failed != NULL) *failed = i;
    if (error != hipSuccess) return error;
  }
  for (i = 0; i < runs; ++i) {
    if (attributes[i].srcAccessOrder == hipMemcpySrcAccessOrderDuringApiCall) {
      return hipStreamSynchronize(stream);
    }
  }
  return hipSuccess;
}

// NOLINTEND(modernize-use-nullptr, modernize-use-using)

#endif
