// libcu++'s atomics in each scope. The kernels' names tell check_scopes.sh what to expect.
#include <cuda/atomic>

// No access is in flight before these operations, which is when clang drops the wait.
template <cuda::thread_scope Scope>
__device__ void use_atomics(int* word, int* out) {
  __shared__ int weight;
  weight = out[threadIdx.x];
  __syncthreads();
  const cuda::atomic_ref<int, Scope> atomic(*word);
  atomic.store(weight, cuda::memory_order_release);
  atomic.fetch_add(2);
  cuda::atomic_thread_fence(cuda::memory_order_acq_rel, Scope);
  out[0] = atomic.load(cuda::memory_order_acquire);
}

extern "C" {
__global__ void of_block(int* word, int* out) { use_atomics<cuda::thread_scope_block>(word, out); }
__global__ void of_device(int* word, int* out) {
  use_atomics<cuda::thread_scope_device>(word, out);
}
__global__ void of_system(int* word, int* out) {
  use_atomics<cuda::thread_scope_system>(word, out);
}
__global__ void relaxed(int* word) {
  cuda::atomic_ref<int, cuda::thread_scope_device>(*word).fetch_add(1, cuda::memory_order_relaxed);
}
}
