// A client with its own layer over HIP repeats our macros, which is an error unless they are the
// same.
#define cuMemFree hipFree  // The driver's names may also come first.
#define CUDA_SUCCESS hipSuccess
#define CUdeviceptr hipDeviceptr_t
#include <cuda.h>

#define CUdevice hipDevice_t
#define CUresult hipError_t
#define cuDeviceGet hipDeviceGet
#define cudaDevAttrMultiProcessorCount hipDeviceAttributeMultiprocessorCount
#define cudaDevAttrWarpSize hipDeviceAttributeWarpSize
#define cudaDeviceGetAttribute hipDeviceGetAttribute
#define cudaDeviceProp hipDeviceProp_t
#define cudaErrorMemoryAllocation hipErrorOutOfMemory
#define cudaError_t hipError_t
#define cudaEvent_t hipEvent_t
#define cudaFreeAsync hipFreeAsync
#define cudaFreeHost hipHostFree
#define cudaFuncSetAttribute hipFuncSetAttribute
#define cudaGetDeviceProperties hipGetDeviceProperties
#define cudaGetErrorString hipGetErrorString
#define cudaGetLastError hipGetLastError
#define cudaGraphInstantiate hipGraphInstantiate
#define cudaMalloc hipMalloc
#define cudaMallocHost hipHostMalloc
#define cudaMemcpyAsync hipMemcpyAsync
#define cudaMemsetAsync hipMemsetAsync
#define cudaStreamPerThread hipStreamPerThread
#define cudaStream_t hipStream_t
#define cudaSuccess hipSuccess

static_assert(CUDART_VERSION == 12090 && CUDA_VERSION == CUDART_VERSION);
static_assert(std::is_same_v<cudaStream_t, struct CUstream_st*>);

cudaError_t describe(cudaDeviceProp* properties) { return cudaGetDeviceProperties(properties, 0); }
