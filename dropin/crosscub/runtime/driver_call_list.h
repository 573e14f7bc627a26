// The commonly used calls of the CUDA driver, each as its name, its parameters and what it does.
// driver_calls.h reads this list twice. A client's own macro of the same name takes a call's place.

// NOLINTBEGIN(performance-no-int-to-ptr)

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
                       hipModuleGetGlobal((void**)memory, bytes, code, name))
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
                       bytes == 0 ? hipErrorInvalidValue : hipMalloc((void**)memory, bytes))
#endif
#ifndef cuMemAllocAsync
CROSSCUB_DETAIL_DRIVER(cuMemAllocAsync, (CUdeviceptr * memory, size_t bytes, CUstream stream),
                       hipMallocAsync((void**)memory, bytes, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemAllocHost
CROSSCUB_DETAIL_DRIVER(cuMemAllocHost, (void** memory, size_t bytes), cudaMallocHost(memory, bytes))
#endif
#ifndef cuMemAllocManaged
CROSSCUB_DETAIL_DRIVER(cuMemAllocManaged, (CUdeviceptr * memory, size_t bytes, unsigned flags),
                       hipMallocManaged((void**)memory, bytes, flags))
#endif
#ifndef cuMemAllocPitch
CROSSCUB_DETAIL_DRIVER(cuMemAllocPitch,
                       (CUdeviceptr * memory, size_t* pitch, size_t width, size_t height,
                        unsigned item_bytes),
                       hipMemAllocPitch((void**)memory, pitch, width, height, item_bytes))
#endif
#ifndef cuMemFree
CROSSCUB_DETAIL_DRIVER(cuMemFree, (CUdeviceptr memory), hipFree((void*)memory))
#endif
#ifndef cuMemFreeAsync
CROSSCUB_DETAIL_DRIVER(cuMemFreeAsync, (CUdeviceptr memory, CUstream stream),
                       cudaFreeAsync((void*)memory, crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemFreeHost
CROSSCUB_DETAIL_DRIVER(cuMemFreeHost, (void* memory), hipHostFree(memory))
#endif
#ifndef cuMemGetAddressRange
CROSSCUB_DETAIL_DRIVER(cuMemGetAddressRange,
                       (CUdeviceptr * start, size_t* bytes, CUdeviceptr memory),
                       crosscub_detail_address_range((void**)start, bytes, (void*)memory))
#endif
#ifndef cuMemHostAlloc
CROSSCUB_DETAIL_DRIVER(cuMemHostAlloc, (void** memory, size_t bytes, unsigned flags),
                       hipHostAlloc(memory, bytes, flags))
#endif
#ifndef cuMemHostGetDevicePointer
CROSSCUB_DETAIL_DRIVER(cuMemHostGetDevicePointer,
                       (CUdeviceptr * on_device, void* on_host, unsigned flags),
                       hipHostGetDevicePointer((void**)on_device, on_host, flags))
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
                       crosscub_detail_pointer_attribute(value, attribute, (void*)memory))
#endif
#ifndef cuPointerGetAttributes
CROSSCUB_DETAIL_DRIVER(cuPointerGetAttributes,
                       (unsigned count, CUpointer_attribute* attributes, void** values,
                        CUdeviceptr memory),
                       crosscub_detail_pointer_attributes(count, attributes, values, (void*)memory))
#endif
#ifndef cuPointerSetAttribute
CROSSCUB_DETAIL_DRIVER(cuPointerSetAttribute,
                       (const void* value, CUpointer_attribute attribute, CUdeviceptr memory),
                       hipPointerSetAttribute(value, attribute, (void*)memory))
#endif

#ifndef cuMemcpy
CROSSCUB_DETAIL_DRIVER(cuMemcpy, (CUdeviceptr to, CUdeviceptr from, size_t bytes),
                       hipMemcpy((void*)to, (void*)from, bytes, hipMemcpyDefault))
#endif
#ifndef cuMemcpyAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyAsync,
                       (CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream),
                       hipMemcpyAsync((void*)to, (void*)from, bytes, hipMemcpyDefault,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemcpyHtoD
CROSSCUB_DETAIL_DRIVER(cuMemcpyHtoD, (CUdeviceptr to, const void* from, size_t bytes),
                       hipMemcpy((void*)to, from, bytes, hipMemcpyHostToDevice))
#endif
#ifndef cuMemcpyDtoH
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoH, (void* to, CUdeviceptr from, size_t bytes),
                       hipMemcpy(to, (void*)from, bytes, hipMemcpyDeviceToHost))
#endif
#ifndef cuMemcpyDtoD
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoD, (CUdeviceptr to, CUdeviceptr from, size_t bytes),
                       hipMemcpy((void*)to, (void*)from, bytes, hipMemcpyDeviceToDevice))
#endif
#ifndef cuMemcpyHtoDAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyHtoDAsync,
                       (CUdeviceptr to, const void* from, size_t bytes, CUstream stream),
                       hipMemcpyAsync((void*)to, from, bytes, hipMemcpyHostToDevice,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemcpyDtoHAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoHAsync,
                       (void* to, CUdeviceptr from, size_t bytes, CUstream stream),
                       hipMemcpyAsync(to, (void*)from, bytes, hipMemcpyDeviceToHost,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemcpyDtoDAsync
CROSSCUB_DETAIL_DRIVER(cuMemcpyDtoDAsync,
                       (CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream),
                       hipMemcpyAsync((void*)to, (void*)from, bytes, hipMemcpyDeviceToDevice,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD8
CROSSCUB_DETAIL_DRIVER(cuMemsetD8, (CUdeviceptr memory, unsigned char value, size_t count),
                       hipMemsetD8((void*)memory, value, count))
#endif
#ifndef cuMemsetD16
CROSSCUB_DETAIL_DRIVER(cuMemsetD16, (CUdeviceptr memory, unsigned short value, size_t count),
                       hipMemsetD16((void*)memory, value, count))
#endif
#ifndef cuMemsetD32
CROSSCUB_DETAIL_DRIVER(cuMemsetD32, (CUdeviceptr memory, unsigned value, size_t count),
                       hipMemsetD32((void*)memory, (int)value, count))
#endif
#ifndef cuMemsetD8Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD8Async,
                       (CUdeviceptr memory, unsigned char value, size_t count, CUstream stream),
                       hipMemsetAsync((void*)memory, value, count,
                                      crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD16Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD16Async,
                       (CUdeviceptr memory, unsigned short value, size_t count, CUstream stream),
                       crosscub_detail_memset_16((void*)memory, value, count,
                                                 crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemsetD32Async
CROSSCUB_DETAIL_DRIVER(cuMemsetD32Async,
                       (CUdeviceptr memory, unsigned value, size_t count, CUstream stream),
                       crosscub_detail_memset_32((void*)memory, value, count,
                                                 crosscub_detail_driver_stream(stream)))
#endif
#ifndef cuMemBatchDecompressAsync
CROSSCUB_DETAIL_DRIVER(cuMemBatchDecompressAsync,
                       (CUmemDecompressParams * jobs, size_t count, unsigned flags, size_t* failed,
                        CUstream stream),
                       crosscub_detail_decompress(jobs, count, flags, failed, stream))
#endif

#ifndef cuMemAddressReserve
CROSSCUB_DETAIL_DRIVER(cuMemAddressReserve,
                       (CUdeviceptr * memory, size_t bytes, size_t alignment, CUdeviceptr wanted,
                        unsigned long long flags),
                       hipMemAddressReserve((void**)memory, bytes, alignment, (void*)wanted, flags))
#endif
#ifndef cuMemAddressFree
CROSSCUB_DETAIL_DRIVER(cuMemAddressFree, (CUdeviceptr memory, size_t bytes),
                       hipMemAddressFree((void*)memory, bytes))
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
                       hipMemMap((void*)memory, bytes, offset, handle, flags))
#endif
#ifndef cuMemUnmap
CROSSCUB_DETAIL_DRIVER(cuMemUnmap, (CUdeviceptr memory, size_t bytes),
                       hipMemUnmap((void*)memory, bytes))
#endif
#ifndef cuMemSetAccess
CROSSCUB_DETAIL_DRIVER(cuMemSetAccess,
                       (CUdeviceptr memory, size_t bytes, const CUmemAccessDesc* rights,
                        size_t count),
                       hipMemSetAccess((void*)memory, bytes, rights, count))
#endif
#ifndef cuMemGetAccess
CROSSCUB_DETAIL_DRIVER(cuMemGetAccess,
                       (unsigned long long* flags, const CUmemLocation* location,
                        CUdeviceptr memory),
                       hipMemGetAccess(flags, location, (void*)memory))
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
                       hipStreamWaitValue32(crosscub_detail_driver_stream(stream), (void*)memory,
                                            value, flags, UINT32_MAX))
#endif
#ifndef cuStreamWaitValue64
CROSSCUB_DETAIL_DRIVER(cuStreamWaitValue64,
                       (CUstream stream, CUdeviceptr memory, cuuint64_t value, unsigned flags),
                       hipStreamWaitValue64(crosscub_detail_driver_stream(stream), (void*)memory,
                                            value, flags, UINT64_MAX))
#endif
#ifndef cuStreamWriteValue32
CROSSCUB_DETAIL_DRIVER(cuStreamWriteValue32,
                       (CUstream stream, CUdeviceptr memory, cuuint32_t value, unsigned flags),
                       hipStreamWriteValue32(crosscub_detail_driver_stream(stream), (void*)memory,
                                             value, flags))
#endif
#ifndef cuStreamWriteValue64
CROSSCUB_DETAIL_DRIVER(cuStreamWriteValue64,
                       (CUstream stream, CUdeviceptr memory, cuuint64_t value, unsigned flags),
                       hipStreamWriteValue64(crosscub_detail_driver_stream(stream), (void*)memory,
                                             value, flags))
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
CROSSCUB_DETAIL_DRIVER(cuGetErrorName, (CUresult error, const char** name),
                       crosscub_detail_hand_over(name,
                                                 crosscub_detail_driver_name((hipError_t)error)))
#endif
#ifndef cuGetErrorString
CROSSCUB_DETAIL_DRIVER(cuGetErrorString, (CUresult error, const char** text),
                       crosscub_detail_hand_over(text,
                                                 crosscub_detail_driver_text((hipError_t)error)))
#endif

// NOLINTEND(performance-no-int-to-ptr)
