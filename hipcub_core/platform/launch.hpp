// Launches a kernel, from the host or from another kernel.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/default_stream.hpp"
#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

struct LaunchShape {
  int blocks;
  int threads;
  int shared_bytes = 0;
  // The kernel calls wait_for_previous_launch, so it may start while the one before still runs.
  // That saves 2 µs between the two, where the hardware can do it.
  bool starts_early = false;
};

// A kernel calls the first to let the next start early, and that one the second before it reads.
HIPCUB_DEVICE inline void let_next_launch_start() {
#if defined(HIPCUB_CUB_API) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
#endif
}
HIPCUB_DEVICE inline void wait_for_previous_launch() {
#if defined(HIPCUB_CUB_API) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
#endif
}

// No error may be pending, which `device_call` sees to.
template <class... Parameters, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t launch(void (*kernel)(Parameters...), LaunchShape shape,
                                          hipStream_t stream, const Arguments&... arguments) {
#if defined(HIPCUB_CUB_API) && !defined(__CUDA_ARCH__)
  if (shape.shared_bytes > kPlainSharedBytes) {
    // Always the device's maximum, so that one host thread cannot lower it under another.
    int most_bytes = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(get_shared_bytes(most_bytes));
    HIPCUB_DETAIL_RETURN_ON_ERROR(to_hip_error(
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, most_bytes)));
  }
  if (shape.starts_early) {
    cudaFuncAttributes compiled{};
    HIPCUB_DETAIL_RETURN_ON_ERROR(to_hip_error(cudaFuncGetAttributes(&compiled, kernel)));
    cudaLaunchAttribute early{};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    // Code for an older architecture does not wait, whatever it runs on.
    const cudaLaunchConfig_t config{
        dim3(shape.blocks),       dim3(shape.threads), size_t(shape.shared_bytes), stream, &early,
        compiled.ptxVersion >= 90};
    HIPCUB_DETAIL_RETURN_ON_ERROR(to_hip_error(cudaLaunchKernelEx(&config, kernel, arguments...)));
    return to_hip_error(cudaPeekAtLastError());
  }
#endif
  kernel<<<shape.blocks, shape.threads, shape.shared_bytes, stream>>>(arguments...);
#ifdef HIPCUB_ROCPRIM_API
  return hipPeekAtLastError();
#else
  return to_hip_error(cudaPeekAtLastError());
#endif
}

// A launch on AMD must have fewer than 2^32 threads. This cuts `count` blocks, segments or ranges
// into parts of at most `part_size`, and calls `launch_part(first, size)` for each in order.
template <class LaunchPart>
HIPCUB_RUNTIME_FUNCTION hipError_t launch_in_parts(int64_t count, int64_t part_size,
                                                   LaunchPart launch_part) {
  for (int64_t first = 0; first < count; first += part_size) {
    const int64_t rest = count - first;
    HIPCUB_DETAIL_RETURN_ON_ERROR(launch_part(first, rest < part_size ? rest : part_size));
  }
  return hipSuccess;
}

// The same for a two-phase call. A size query asks only the first part, which needs the most.
template <class LaunchPart>
HIPCUB_RUNTIME_FUNCTION hipError_t launch_in_parts(const void* storage, int64_t count,
                                                   int64_t part_size, LaunchPart launch_part) {
  if (storage == nullptr && count > part_size) count = part_size;
  return detail::launch_in_parts(count, part_size, launch_part);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
