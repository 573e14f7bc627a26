// With the runtime layer off, the names are the client's to define, and HIP's keep their meaning.
#include <hip/hip_runtime.h>

#if defined(cudaMalloc) || defined(CUdevice) || defined(CUDART_VERSION) || defined(__ballot)
#error "The runtime layer has leaked a macro"
#endif

struct cudaStream_t {};
// NOLINTBEGIN(bugprone-reserved-identifier)
struct __nv_bfloat16 {};
__device__ int __dp4a(int a, int b, int sum) { return a * b + sum; }
// NOLINTEND(bugprone-reserved-identifier)

__global__ void use_hip(unsigned long long* votes) {
  static_assert(sizeof(__ballot_sync(~0ULL, 1)) == 8 && sizeof(__activemask()) == 8);
  *votes = __ballot_sync(~0ULL, 1);
}
