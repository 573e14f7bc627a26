// What our own kernels need from the runtime and the hardware.
#pragma once

#include "hipcub_core/platform/default_stream.hpp"
#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline constexpr bool kSpeedKernels = CROSSCUB_SPEED_KERNELS != 0;

// An AMD processor has 64 KB of shared memory for all its blocks, far less than NVIDIA's large
// ones.
#ifdef HIPCUB_ROCPRIM_API
inline constexpr bool kLittleSharedMemory = true;
#else
inline constexpr bool kLittleSharedMemory = false;
#endif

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

// Starts a line on its way to the L2 cache. AMD has no such instruction.
HIPCUB_DEVICE inline void prefetch_line([[maybe_unused]] const void* address) {
#ifdef HIPCUB_CUB_API
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

template <bool PerThread = kPerThreadDefaultStream>
HIPCUB_RUNTIME_FUNCTION hipError_t clear_async(void* memory, size_t bytes, hipStream_t stream) {
#ifdef HIPCUB_ROCPRIM_API
  return launch(fill_bytes<PerThread>, {int(fill_blocks(bytes)), kFillThreads}, stream, memory,
                static_cast<unsigned char>(0), bytes);
#else
  return to_hip_error(cudaMemsetAsync(memory, 0, bytes, stream));
#endif
}

// The value, as one that the compiler must take for new. Otherwise it computes all that follows
// from a thread's index before a loop, and spills it.
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned opaque(unsigned value) {
#ifdef HIPCUB_ROCPRIM_API
  asm volatile("" : "+v"(value));
#else
  asm volatile("" : "+r"(value));
#endif
  return value;
}

// The widest load of one thread.
struct alignas(16) Vector16 {
  unsigned words[4];
};

// Loads data that is read once, and should be the first to leave the caches.
HIPCUB_DEVICE inline Vector16 load_streaming(const Vector16* address) {
#ifdef HIPCUB_ROCPRIM_API
  using Words = unsigned __attribute__((ext_vector_type(4), may_alias));
  const Words loaded = __builtin_nontemporal_load(reinterpret_cast<const Words*>(address));
#else
  const uint4 loaded = __ldcs(reinterpret_cast<const uint4*>(address));
#endif
  return {{loaded.x, loaded.y, loaded.z, loaded.w}};
}

}  // namespace detail
END_HIPCUB_NAMESPACE
