// The commonly used calls of the CUDA driver. They are functions, since a failed one must not set
// the runtime's last error as HIP's does. A client's own macro of the same name takes a call's
// place.
#pragma once

#include <stdint.h>

#include "driver_answers.h"
#include "driver_contexts.h"
#include "driver_names.h"

// NOLINTBEGIN(modernize-use-nullptr, modernize-use-using): C reads this too.

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

// The source may ask for per-thread streams after the runtime's header has been read.
static inline hipStream_t crosscub_detail_driver_stream(hipStream_t stream) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  if (stream == NULL) return hipStreamPerThread;
#endif
  return crosscub_detail_stream(stream);
}

#define CROSSCUB_DETAIL_DRIVER(name, parameters, call)                       \
  static inline CUresult name parameters {                                   \
    const hipError_t pending = cudaPeekAtLastError();                        \
    const hipError_t result = call;                                          \
    if (result != hipSuccess) (void)crosscub_detail_set_last_error(pending); \
    return result;                                                           \
  }

// HIP deprecates its contexts, which CUDA's driver cannot do without.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#ifndef cuInit
CROSSCUB_DETAIL_DRIVER(cuInit, (unsigned flags), hipInit(flags))
#endif
#ifndef cuDriverGetVersion
CROSSCUB_DETAIL_DRIVER(cuDriverGetVersion, (int* version), cudaDriverGetVersion(version))
#endif
#ifndef cuDeviceGet
CROSSCUB_DETAIL_DRIVER(cuDeviceGet, (CUdevice * device, int ordinal), hipDeviceGet(device, ordinal))
#endif
#ifndef cuDeviceGetCount
CROSSCUB_DETAIL_DRIVER(cuDeviceGetCount, (int* count), hipGetDeviceCount(count))
#endif
#ifndef cuDeviceGetName
CROSSCUB_DETAIL_DRIVER(cuDeviceGetName, (char* name, int length, CUdevice device),
                       hipDeviceGetName(name, length, device))
#endif
#ifndef cuDeviceGetUuid
CROSSCUB_DETAIL_DRIVER(cuDeviceGetUuid, (CUuuid * uuid, CUdevice device),
                       hipDeviceGetUuid(uuid, device))
#endif
#ifndef cuDeviceTotalMem
CROSSCUB_DETAIL_DRIVER(cuDeviceTotalMem, (size_t* bytes, CUdevice device),
                       hipDeviceTotalMem(bytes, device))
#endif
#ifndef cuDeviceGetAttribute
CROSSCUB_DETAIL_DRIVER(cuDeviceGetAttribute,
                       (int* value, CUdevice_attribute attribute, CUdevice device),
                       cudaDeviceGetAttribute(value, attribute, device))
#endif
#ifndef cuDeviceComputeCapability
CROSSCUB_DETAIL_DRIVER(cuDeviceComputeCapability, (int* major, int* minor, CUdevice device),
                       crosscub_detail_capability(major, minor, device))
#endif
#ifndef cuDeviceGetByPCIBusId
CROSSCUB_DETAIL_DRIVER(cuDeviceGetByPCIBusId, (CUdevice * device, const char* id),
                       hipDeviceGetByPCIBusId(device, id))
#endif
#ifndef cuDeviceGetPCIBusId
CROSSCUB_DETAIL_DRIVER(cuDeviceGetPCIBusId, (char* id, int length, CUdevice device),
                       hipDeviceGetPCIBusId(id, length, device))
#endif
#ifndef cuDeviceCanAccessPeer
CROSSCUB_DETAIL_DRIVER(cuDeviceCanAccessPeer, (int* can, CUdevice device, CUdevice peer),
                       hipDeviceCanAccessPeer(can, device, peer))
#endif

#ifndef cuDevicePrimaryCtxRetain
CROSSCUB_DETAIL_DRIVER(cuDevicePrimaryCtxRetain, (CUcontext * context, CUdevice device),
                       hipDevicePrimaryCtxRetain(context, device))
#endif
#ifndef cuDevicePrimaryCtxRelease
CROSSCUB_DETAIL_DRIVER(cuDevicePrimaryCtxRelease, (CUdevice device),
                       hipDevicePrimaryCtxRelease(device))
#endif
#ifndef cuDevicePrimaryCtxSetFlags
CROSSCUB_DETAIL_DRIVER(cuDevicePrimaryCtxSetFlags, (CUdevice device, unsigned flags),
                       crosscub_detail_set_flags_of(device, flags))
#endif
#ifndef cuDevicePrimaryCtxGetState
CROSSCUB_DETAIL_DRIVER(cuDevicePrimaryCtxGetState,
                       (CUdevice device, unsigned* flags, int* is_active),
                       crosscub_detail_state_of(device, flags, is_active))
#endif
#ifndef cuDevicePrimaryCtxReset
CROSSCUB_DETAIL_DRIVER(cuDevicePrimaryCtxReset, (CUdevice device), crosscub_detail_reset(device))
#endif
#ifndef cuCtxCreate
CROSSCUB_DETAIL_DRIVER(cuCtxCreate, (CUcontext * context, unsigned flags, CUdevice device),
                       crosscub_detail_create_context(context, flags, device))
#endif
#ifndef cuCtxDestroy
CROSSCUB_DETAIL_DRIVER(cuCtxDestroy, (CUcontext context), crosscub_detail_destroy_context(context))
#endif
#ifndef cuCtxPushCurrent
CROSSCUB_DETAIL_DRIVER(cuCtxPushCurrent, (CUcontext context), crosscub_detail_push_context(context))
#endif
#ifndef cuCtxPopCurrent
CROSSCUB_DETAIL_DRIVER(cuCtxPopCurrent, (CUcontext * context), crosscub_detail_pop_context(context))
#endif
#ifndef cuCtxSetCurrent
CROSSCUB_DETAIL_DRIVER(cuCtxSetCurrent, (CUcontext context), hipCtxSetCurrent(context))
#endif
#ifndef cuCtxGetCurrent
CROSSCUB_DETAIL_DRIVER(cuCtxGetCurrent, (CUcontext * context), hipCtxGetCurrent(context))
#endif
#ifndef cuCtxGetDevice
CROSSCUB_DETAIL_DRIVER(cuCtxGetDevice, (CUdevice * device), hipCtxGetDevice(device))
#endif
#ifndef cuCtxSynchronize
CROSSCUB_DETAIL_DRIVER(cuCtxSynchronize, (void), hipDeviceSynchronize())
#endif

#ifndef cuModuleLoad
CROSSCUB_DETAIL_DRIVER(cuModuleLoad, (CUmodule * code, const char* path), hipModuleLoad(code, path))
#endif
#ifndef cuModuleLoadData
CROSSCUB_DETAIL_DRIVER(cuModuleLoadData, (CUmodule * code, const void* image),
                       hipModuleLoadData(code, image))
#endif
#ifndef cuModuleLoadDataEx
CROSSCUB_DETAIL_DRIVER(cuModuleLoadDataEx,
                       (CUmodule * code, const void* image, unsigned count, CUjit_option* options,
                        void** values),
                       hipModuleLoadDataEx(code, image, count, options, values))
#endif
#ifndef cuModuleUnload
CROSSCUB_DETAIL_DRIVER(cuModuleUnload, (CUmodule code), hipModuleUnload(code))
#endif
#ifndef cuModuleGetFunction
CROSSCUB_DETAIL_DRIVER(cuModuleGetFunction, (CUfunction * kernel, CUmodule code, const char* name),
                       hipModuleGetFunction(kernel, code, name))
#endif
#ifndef cuModuleGetGlobal
CROSSCUB_DETAIL_DRIVER(cuModuleGetGlobal,
                       (CUdeviceptr * memory, size_t* bytes, CUmodule code, const char* name),
                       hipModuleGetGlobal(memory, bytes, code, name))
#endif
#ifndef cuFuncGetAttribute
CROSSCUB_DETAIL_DRIVER(cuFuncGetAttribute,
                       (int* value, CUfunction_attribute attribute, CUfunction kernel),
                       crosscub_detail_kernel_attribute(value, attribute, kernel))
#endif
#ifndef cuOccupancyMaxActiveBlocksPerMultiprocessor
CROSSCUB_DETAIL_DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor,
                       (int* blocks, CUfunction kernel, int threads, size_t shared_bytes),
                       hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, threads,
                                                                          shared_bytes))
#endif
#ifndef cuLaunchKernel
CROSSCUB_DETAIL_DRIVER(cuLaunchKernel,
                       (CUfunction kernel, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                        unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                        CUstream stream, void** arguments, void** extra),
                       hipModuleLaunchKernel(kernel, grid_x, grid_y, grid_z, block_x, block_y,
                                             block_z, shared_bytes,
                                             crosscub_detail_driver_stream(stream), arguments,
                                             extra))
#endif
#ifndef cuLaunchHostFunc
CROSSCUB_DETAIL_DRIVER(cuLaunchHostFunc, (CUstream stream, CUhostFn function, void* data),
                       hipLaunchHostFunc(crosscub_detail_driver_stream(stream), function, data))
#endif

#ifndef cuMemGetInfo
CROSSCUB_DETAIL_DRIVER(cuMemGetInfo, (size_t* available, size_t* total),
                       hipMemGetInfo(available, total))
#endif
#ifndef cuMemAlloc
CROSSCUB_DETAIL_DRIVER(cuMemAlloc, (CUdeviceptr * memory, size_t bytes),
                       bytes == 0 ? hipErrorInvalidValue : hipMalloc(memory, bytes))
#endif
#ifndef cuMemAllocAsync
CROSSCUB_DETAIL_DRIVER(cuMemAllocAsync, (CUdeviceptr * memory, size_t bytes, CUstream stream),
                       hipMallocAsync(memory, bytes, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemAllocHost
CROSSCUB_DETAIL_DRIVER(cuMemAllocHost, (void** memory, size_t bytes), cudaMallocHost(memory, bytes))
#endif
#ifndef cuMemAllocManaged
CROSSCUB_DETAIL_DRIVER(cuMemAllocManaged, (CUdeviceptr * memory, size_t bytes, unsigned flags),
                       hipMallocManaged(memory, bytes, flags))
#endif
#ifndef cuMemAllocPitch
CROSSCUB_DETAIL_DRIVER(cuMemAllocPitch,
                       (CUdeviceptr * memory, size_t* pitch, size_t width, size_t height,
                        unsigned item_bytes),
                       hipMemAllocPitch(memory, pitch, width, height, item_bytes))
#endif
#ifndef cuMemFree
CROSSCUB_DETAIL_DRIVER(cuMemFree, (CUdeviceptr memory), hipFree(memory))
#endif
#ifndef cuMemFreeAsync
CROSSCUB_DETAIL_DRIVER(cuMemFreeAsync, (CUdeviceptr memory, CUstream stream),
                       cudaFreeAsync(memory, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemFreeHost
CROSSCUB_DETAIL_DRIVER(cuMemFreeHost, (void* memory), hipHostFree(memory))
#endif
#ifndef cuMemGetAddressRange
CROSSCUB_DETAIL_DRIVER(cuMemGetAddressRange,
                       (CUdeviceptr * start, size_t* bytes, CUdeviceptr memory),
                       crosscub_detail_address_range(start, bytes, memory))
#endif
#ifndef cuMemHostAlloc
CROSSCUB_DETAIL_DRIVER(cuMemHostAlloc, (void** memory, size_t bytes, unsigned flags),
                       hipHostAlloc(memory, bytes, flags))
#endif
#ifndef cuMemHostGetDevicePointer
CROSSCUB_DETAIL_DRIVER(cuMemHostGetDevicePointer,
                       (CUdeviceptr * on_device, void* on_host, unsigned flags),
                       hipHostGetDevicePointer(on_device, on_host, flags))
#endif
#ifndef cuMemHostRegister
CROSSCUB_DETAIL_DRIVER(cuMemHostRegister, (void* memory, size_t bytes, unsigned flags),
                       cudaHostRegister(memory, bytes, flags))
#endif
#ifndef cuMemHostUnregister
CROSSCUB_DETAIL_DRIVER(cuMemHostUnregister, (void* memory), hipHostUnregister(memory))
#endif
#ifndef cuPointerGetAttribute
CROSSCUB_DETAIL_DRIVER(cuPointerGetAttribute,
                       (void* value, CUpointer_attribute attribute, CUdeviceptr memory),
                       crosscub_detail_pointer_attribute(value, attribute, memory))
#endif
#ifndef cuPointerGetAttributes
CROSSCUB_DETAIL_DRIVER(cuPointerGetAttributes,
                       (unsigned count, CUpointer_attribute* attributes, void** values,
                        CUdeviceptr memory),
                       crosscub_detail_pointer_attributes(count, attributes, values, memory))
#endif
#ifndef cuPointerSetAttribute
CROSSCUB_DETAIL_DRIVER(cuPointerSetAttribute,
                       (const void* value, CUpointer_attribute attribute, CUdeviceptr memory),
                       hipPointerSetAttribute(value, attribute, memory))
#endif

#ifndef cuMemcpyHtoD
CROSSCUB_DETAIL_DRIVER(cuMemcpyHtoD, (CUdeviceptr to, const void* from, size_t bytes),
                       hipMemcpy(to, from, bytes, hipMemcpyHostToDevice))
#endif
#ifndef cuMemcpyDtoH
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoH, (void* to, CUdeviceptr from, size_t bytes),
                       hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost))
#endif
#ifndef cuMemcpyDtoD
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoD, (CUdeviceptr to, CUdeviceptr from, size_t bytes),
                       hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice))
#endif
#ifndef cuMemcpyHtoDAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyHtoDAsync,
                       (CUdeviceptr to, const void* from, size_t bytes, CUstream stream),
                       hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemcpyDtoHAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoHAsync,
                       (void* to, CUdeviceptr from, size_t bytes, CUstream stream),
                       hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemcpyDtoDAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoDAsync,
                       (CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream),
                       hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD8
CROSSCUB_DETAIL_DRIVER(cuMemsetD8, (CUdeviceptr memory, unsigned char value, size_t count),
                       hipMemsetD8(memory, value, count))
#endif
#ifndef cuMemsetD16
CROSSCUB_DETAIL_DRIVER(cuMemsetD16, (CUdeviceptr memory, unsigned short value, size_t count),
                       hipMemsetD16(memory, value, count))
#endif
#ifndef cuMemsetD32
CROSSCUB_DETAIL_DRIVER(cuMemsetD32, (CUdeviceptr memory, unsigned value, size_t count),
                       hipMemsetD32(memory, (int)value, count))
#endif
#ifndef cuMemsetD8Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD8Async,
                       (CUdeviceptr memory, unsigned char value, size_t count, CUstream stream),
                       hipMemsetAsync(memory, value, count, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD16Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD16Async,
                       (CUdeviceptr memory, unsigned short value, size_t count, CUstream stream),
                       crosscub_detail_memset_16(memory, value, count,
                                                 crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD32Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD32Async,
                       (CUdeviceptr memory, unsigned value, size_t count, CUstream stream),
                       crosscub_detail_memset_32(memory, value, count,
                                                 crosscub_detail_driver_stream(stream)))
#endif

#ifndef cuMemAddressReserve
CROSSCUB_DETAIL_DRIVER(cuMemAddressReserve,
                       (CUdeviceptr * memory, size_t bytes, size_t alignment, CUdeviceptr wanted,
                        unsigned long long flags),
                       hipMemAddressReserve(memory, bytes, alignment, wanted, flags))
#endif
#ifndef cuMemAddressFree
CROSSCUB_DETAIL_DRIVER(cuMemAddressFree, (CUdeviceptr memory, size_t bytes),
                       hipMemAddressFree(memory, bytes))
#endif
#ifndef cuMemCreate
CROSSCUB_DETAIL_DRIVER(cuMemCreate,
                       (CUmemGenericAllocationHandle * handle, size_t bytes,
                        const CUmemAllocationProp* properties, unsigned long long flags),
                       hipMemCreate(handle, bytes, properties, flags))
#endif
#ifndef cuMemRelease
CROSSCUB_DETAIL_DRIVER(cuMemRelease, (CUmemGenericAllocationHandle handle), hipMemRelease(handle))
#endif
#ifndef cuMemMap
CROSSCUB_DETAIL_DRIVER(cuMemMap,
                       (CUdeviceptr memory, size_t bytes, size_t offset,
                        CUmemGenericAllocationHandle handle, unsigned long long flags),
                       hipMemMap(memory, bytes, offset, handle, flags))
#endif
#ifndef cuMemUnmap
CROSSCUB_DETAIL_DRIVER(cuMemUnmap, (CUdeviceptr memory, size_t bytes), hipMemUnmap(memory, bytes))
#endif
#ifndef cuMemSetAccess
CROSSCUB_DETAIL_DRIVER(cuMemSetAccess,
                       (CUdeviceptr memory, size_t bytes, const CUmemAccessDesc* rights,
                        size_t count),
                       hipMemSetAccess(memory, bytes, rights, count))
#endif
#ifndef cuMemGetAccess
CROSSCUB_DETAIL_DRIVER(cuMemGetAccess,
                       (unsigned long long* flags, const CUmemLocation* location,
                        CUdeviceptr memory),
                       hipMemGetAccess(flags, location, memory))
#endif
#ifndef cuMemExportToShareableHandle
CROSSCUB_DETAIL_DRIVER(cuMemExportToShareableHandle,
                       (void* shareable, CUmemGenericAllocationHandle handle,
                        CUmemAllocationHandleType type, unsigned long long flags),
                       hipMemExportToShareableHandle(shareable, handle, type, flags))
#endif
#ifndef cuMemImportFromShareableHandle
CROSSCUB_DETAIL_DRIVER(cuMemImportFromShareableHandle,
                       (CUmemGenericAllocationHandle * handle, void* shareable,
                        CUmemAllocationHandleType type),
                       hipMemImportFromShareableHandle(handle, shareable, type))
#endif
#ifndef cuMemGetAllocationGranularity
CROSSCUB_DETAIL_DRIVER(cuMemGetAllocationGranularity,
                       (size_t* bytes, const CUmemAllocationProp* properties,
                        CUmemAllocationGranularity_flags kind),
                       hipMemGetAllocationGranularity(bytes, properties, kind))
#endif
#ifndef cuMemRetainAllocationHandle
CROSSCUB_DETAIL_DRIVER(cuMemRetainAllocationHandle,
                       (CUmemGenericAllocationHandle * handle, void* memory),
                       hipMemRetainAllocationHandle(handle, memory))
#endif

#ifndef cuStreamCreate
CROSSCUB_DETAIL_DRIVER(cuStreamCreate, (CUstream * created, unsigned flags),
                       hipStreamCreateWithFlags(created, flags))
#endif
#ifndef cuStreamCreateWithPriority
CROSSCUB_DETAIL_DRIVER(cuStreamCreateWithPriority,
                       (CUstream * created, unsigned flags, int priority),
                       hipStreamCreateWithPriority(created, flags, priority))
#endif
#ifndef cuStreamDestroy
CROSSCUB_DETAIL_DRIVER(cuStreamDestroy, (CUstream stream), hipStreamDestroy(stream))
#endif
#ifndef cuStreamIsCapturing
CROSSCUB_DETAIL_DRIVER(cuStreamIsCapturing, (CUstream stream, CUstreamCaptureStatus* status),
                       hipStreamIsCapturing(crosscub_detail_driver_stream(stream), status))
#endif
#ifndef cuStreamQuery
CROSSCUB_DETAIL_DRIVER(cuStreamQuery, (CUstream stream),
                       hipStreamQuery(crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuStreamSynchronize
CROSSCUB_DETAIL_DRIVER(cuStreamSynchronize, (CUstream stream),
                       hipStreamSynchronize(crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuStreamWaitEvent
CROSSCUB_DETAIL_DRIVER(cuStreamWaitEvent, (CUstream stream, CUevent event, unsigned flags),
                       hipStreamWaitEvent(crosscub_detail_driver_stream(stream), event, flags))
#endif
#ifndef cuStreamWaitValue32
CROSSCUB_DETAIL_DRIVER(cuStreamWaitValue32,
                       (CUstream stream, CUdeviceptr memory, cuuint32_t value, unsigned flags),
                       hipStreamWaitValue32(crosscub_detail_driver_stream(stream), memory, value,
                                            flags, UINT32_MAX))
#endif
#ifndef cuStreamWaitValue64
CROSSCUB_DETAIL_DRIVER(cuStreamWaitValue64,
                       (CUstream stream, CUdeviceptr memory, cuuint64_t value, unsigned flags),
                       hipStreamWaitValue64(crosscub_detail_driver_stream(stream), memory, value,
                                            flags, UINT64_MAX))
#endif
#ifndef cuStreamWriteValue32
CROSSCUB_DETAIL_DRIVER(cuStreamWriteValue32,
                       (CUstream stream, CUdeviceptr memory, cuuint32_t value, unsigned flags),
                       hipStreamWriteValue32(crosscub_detail_driver_stream(stream), memory, value,
                                             flags))
#endif
#ifndef cuStreamWriteValue64
CROSSCUB_DETAIL_DRIVER(cuStreamWriteValue64,
                       (CUstream stream, CUdeviceptr memory, cuuint64_t value, unsigned flags),
                       hipStreamWriteValue64(crosscub_detail_driver_stream(stream), memory, value,
                                             flags))
#endif
#ifndef cuEventCreate
CROSSCUB_DETAIL_DRIVER(cuEventCreate, (CUevent * event, unsigned flags),
                       hipEventCreateWithFlags(event, flags))
#endif
#ifndef cuEventDestroy
CROSSCUB_DETAIL_DRIVER(cuEventDestroy, (CUevent event), hipEventDestroy(event))
#endif
#ifndef cuEventElapsedTime
CROSSCUB_DETAIL_DRIVER(cuEventElapsedTime, (float* milliseconds, CUevent start, CUevent stop),
                       hipEventElapsedTime(milliseconds, start, stop))
#endif
#ifndef cuEventQuery
CROSSCUB_DETAIL_DRIVER(cuEventQuery, (CUevent event), hipEventQuery(event))
#endif
#ifndef cuEventRecord
CROSSCUB_DETAIL_DRIVER(cuEventRecord, (CUevent event, CUstream stream),
                       hipEventRecord(event, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuEventSynchronize
CROSSCUB_DETAIL_DRIVER(cuEventSynchronize, (CUevent event), hipEventSynchronize(event))
#endif

#ifndef cuGetErrorName
static inline CUresult cuGetErrorName(CUresult error, const char** name) {
  return crosscub_detail_hand_over(name, crosscub_detail_driver_name(error));
}
#endif
#ifndef cuGetErrorString
static inline CUresult cuGetErrorString(CUresult error, const char** text) {
  return crosscub_detail_hand_over(text, crosscub_detail_driver_text(error));
}
#endif

// CUDA 13's form. AMD has no contexts for a part of a GPU, or for sharing it with graphics.
typedef struct CUctxCreateParams_st {
  struct CUexecAffinityParam_st* execAffinityParams;
  int numExecAffinityParams;
  struct CUctxCigParam_st* cigParams;
} CUctxCreateParams;

#ifdef __cplusplus
static inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams* parameters,
                                   unsigned flags, CUdevice device) {
  if (parameters != nullptr &&
      (parameters->numExecAffinityParams != 0 || parameters->cigParams != nullptr))
    return hipErrorNotSupported;
  return cuCtxCreate(context, flags, device);
}
#endif

#pragma GCC diagnostic pop
#undef CROSSCUB_DETAIL_DRIVER

// NOLINTEND(modernize-use-nullptr, modernize-use-using)
