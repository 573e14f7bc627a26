// What cannot work on AMD. checks.cmake compiles each case alone.

// Only crosscub-nvcc translates PTX. Without it, no statement may pass for AMD's assembly.
#ifdef PTX_WITH_A_REGISTER  // invalid instruction
__global__ void kernel(unsigned* lane) { asm("mov.u32 %0, %%laneid;" : "=r"(*lane)); }
#endif

#ifdef PTX_WITH_A_CONSTRAINT  // invalid output constraint
__global__ void kernel(float* x) { asm("ex2.approx.f32 %0, %1;" : "=f"(*x) : "f"(*x)); }
#endif

// A semicolon starts a comment in AMD's assembly, so what stands before the first must fail.
#ifdef PTX_OF_ONE_WORD  // invalid instruction
__global__ void kernel() { asm volatile("exit;"); }
#endif

#ifdef PTX_IN_BRACES  // (unexpected token|invalid instruction)
__global__ void kernel() { asm volatile("{ .reg .pred p; bar.sync 0; }"); }
#endif

#ifdef TENSOR_CORES  // use rocWMMA
#include <mma.h>
__global__ void kernel() { nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> c; }
#endif

#ifdef LAUNCH_FROM_A_KERNEL  // (device-side kernel call|__global__ function)
__global__ void child() {}
__global__ void kernel() { child<<<1, 1>>>(); }
#endif

#ifdef ATOMIC_OF_16_BYTES  // guard a larger value with a lock
__global__ void kernel(int4* p) { __nv_atomic_store(p, p + 1, __NV_ATOMIC_RELAXED); }
#endif

#ifdef TILE_OF_THREE_WARPS  // power of two up to 512
#include <cooperative_groups.h>
__global__ void kernel() {
  cooperative_groups::tiled_partition<96>(cooperative_groups::this_thread_block());
}
#endif
