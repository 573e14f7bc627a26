// Memsets that may be captured into a graph. Until ROCm 7.2 one of no bytes is refused there, and
// in ROCm 7.0 any other writes garbage, because later launches overwrite its value.
//
// For ROCm 7.0 the graph gets copies in its place: one from the host, and then others that each
// double the filled part. A host file can queue those too, which it could not do with a kernel.
#pragma once

#include "last_error.h"
#include "per_thread.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

// Host memory full of one word. A graph may read it at any time, so it is never freed.
struct crosscub_detail_pattern {
  unsigned words[1024];
  struct crosscub_detail_pattern* next;
};

// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
CROSSCUB_DETAIL_SHARED struct crosscub_detail_pattern* crosscub_detail_patterns;

static inline const struct crosscub_detail_pattern* crosscub_detail_pattern_of(unsigned word) {
  struct crosscub_detail_pattern* pattern =
      __atomic_load_n(&crosscub_detail_patterns, __ATOMIC_ACQUIRE);
  size_t i = 0;
  while (pattern != NULL && pattern->words[0] != word) pattern = pattern->next;
  if (pattern != NULL) return pattern;
  pattern = (struct crosscub_detail_pattern*)calloc(1, sizeof(*pattern));
  if (pattern == NULL) return NULL;
  for (; i < sizeof(pattern->words) / sizeof(word); ++i) pattern->words[i] = word;
  do {
    pattern->next = __atomic_load_n(&crosscub_detail_patterns, __ATOMIC_RELAXED);
  } while (!__sync_bool_compare_and_swap(&crosscub_detail_patterns, pattern->next, pattern));
  return pattern;
}

static inline int crosscub_detail_memset_is_wrong(hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  stream = crosscub_detail_stream(stream);
  // The legacy stream is never captured.
  return stream != NULL && stream != hipStreamLegacy && crosscub_detail_runs_on(700) &&
         hipStreamIsCapturing(stream, &status) == hipSuccess &&
         status == hipStreamCaptureStatusActive;
}

static inline hipError_t crosscub_detail_fill_by_copies(void* memory, size_t pitch, unsigned word,
                                                        size_t width, size_t height,
                                                        hipStream_t stream) {
  const struct crosscub_detail_pattern* const pattern = crosscub_detail_pattern_of(word);
  char* const first = (char*)memory;
  size_t done = width < sizeof(pattern->words) ? width : sizeof(pattern->words);
  hipError_t error = hipSuccess;
  if (pattern == NULL) return crosscub_detail_set_last_error(hipErrorOutOfMemory);
  error = hipMemcpyAsync(first, pattern->words, done, hipMemcpyHostToDevice, stream);
  for (; error == hipSuccess && done < width; done *= 2) {
    error = hipMemcpyAsync(first + done, first, done < width - done ? done : width - done,
                           hipMemcpyDefault, stream);
  }
  for (done = 1; error == hipSuccess && done < height; done *= 2) {
    error = hipMemcpy2DAsync(first + done * pitch, pitch, first, pitch, width,
                             done < height - done ? done : height - done, hipMemcpyDefault, stream);
  }
  return error;
}

static inline unsigned crosscub_detail_word_of(int byte) {
  return (unsigned char)byte * 0x01010101U;
}

static inline hipError_t crosscub_detail_memset(void* memory, int value, size_t bytes,
                                                hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)) {
  if (bytes == 0) return hipSuccess;
  if (!crosscub_detail_memset_is_wrong(stream)) return hipMemsetAsync(memory, value, bytes, stream);
  return crosscub_detail_fill_by_copies(memory, bytes, crosscub_detail_word_of(value), bytes, 1,
                                        stream);
}

static inline hipError_t crosscub_detail_memset_2d(
    void* memory, size_t pitch, int value, size_t width, size_t height,
    hipStream_t stream CROSSCUB_DETAIL_DEFAULT(NULL)) {
  if (width == 0 || height == 0) return hipSuccess;
  if (width > pitch || !crosscub_detail_memset_is_wrong(stream)) {
    return hipMemset2DAsync(memory, pitch, value, width, height, stream);
  }
  return crosscub_detail_fill_by_copies(memory, pitch, crosscub_detail_word_of(value), width,
                                        height, stream);
}

static inline hipError_t crosscub_detail_memset_3d(hipPitchedPtr box, int value, hipExtent extent,
                                                   hipStream_t stream
                                                       CROSSCUB_DETAIL_DEFAULT(NULL)) {
  hipError_t error = hipSuccess;
  size_t slice = 0;
  if (extent.width == 0 || extent.height == 0 || extent.depth == 0) return hipSuccess;
  if (!crosscub_detail_memset_is_wrong(stream)) return hipMemset3DAsync(box, value, extent, stream);
  if (extent.height == box.ysize) {  // The rows of all slices are evenly spaced.
    extent.height *= extent.depth;
    extent.depth = 1;
  }
  for (; error == hipSuccess && slice < extent.depth; ++slice) {
    error = crosscub_detail_memset_2d((char*)box.ptr + slice * box.pitch * box.ysize, box.pitch,
                                      value, extent.width, extent.height, stream);
  }
  return error;
}

// With per-thread streams these are macros of HIP's already.
#undef hipMemsetAsync
#undef hipMemset2DAsync
#undef hipMemset3DAsync
#define hipMemsetAsync crosscub_detail_memset
#define hipMemset2DAsync crosscub_detail_memset_2d
#define hipMemset3DAsync crosscub_detail_memset_3d

// NOLINTEND(modernize-use-nullptr)
