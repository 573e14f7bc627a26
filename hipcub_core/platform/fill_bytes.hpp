// Fills device memory. On AMD a kernel does it: a memset that ROCm 7.0 has captured into a graph
// writes garbage.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/default_stream.hpp"
#include "hipcub_core/platform/launch.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

#ifdef HIPCUB_ROCPRIM_API
inline constexpr unsigned kFillThreads = 256;
using FillVector = unsigned char __attribute__((ext_vector_type(16), may_alias));

inline unsigned fill_blocks(size_t bytes) {
  constexpr size_t kMostBlocks = 4096;
  const size_t blocks = bytes / sizeof(FillVector) / kFillThreads + 1;
  return unsigned(blocks < kMostBlocks ? blocks : kMostBlocks);
}

// The argument is the caller's kPerThreadDefaultStream, which a launch depends on.
template <bool>
__global__ __launch_bounds__(kFillThreads) void fill_bytes(void* memory, unsigned char value,
                                                           size_t bytes) {
  auto* const first = static_cast<unsigned char*>(memory);
  const size_t to_boundary = -reinterpret_cast<uintptr_t>(first) % sizeof(FillVector);
  const size_t head = to_boundary < bytes ? to_boundary : bytes;
  const size_t vectors = (bytes - head) / sizeof(FillVector);
  const size_t tail = (bytes - head) % sizeof(FillVector);
  const size_t thread = size_t{blockIdx.x} * kFillThreads + threadIdx.x;
  if (thread < head) first[thread] = value;
  if (thread < tail) first[bytes - 1 - thread] = value;
  for (size_t i = thread; i < vectors; i += size_t{gridDim.x} * kFillThreads) {
    reinterpret_cast<FillVector*>(first + head)[i] = FillVector(value);
  }
}
#endif

template <bool PerThread = kPerThreadDefaultStream>
HIPCUB_RUNTIME_FUNCTION hipError_t clear_async(void* memory, size_t bytes, hipStream_t stream) {
#ifdef HIPCUB_ROCPRIM_API
  return launch(fill_bytes<PerThread>, {int(fill_blocks(bytes)), kFillThreads}, stream, memory,
                static_cast<unsigned char>(0), bytes);
#else
  return to_hip_error(cudaMemsetAsync(memory, 0, bytes, stream));
#endif
}

}  // namespace detail
END_HIPCUB_NAMESPACE
