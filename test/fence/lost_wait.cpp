// The check's control: a write-back with its wait, and a faulty twin. They are in assembly, so that
// the twin stays faulty with a compiler that keeps the wait.
#include <hip/hip_runtime.h>

extern "C" __global__ void with_wait(unsigned* done) {
  asm volatile("buffer_wbl2 sc1\n\ts_waitcnt vmcnt(0)" : : : "memory");
  atomicAdd(done, 1U);
}

extern "C" __global__ void without_wait(unsigned* done) {
  asm volatile("buffer_wbl2 sc1\n\ts_waitcnt lgkmcnt(0)" : : : "memory");
  atomicAdd(done, 1U);
}
