// Calls that the emulator does not model, but that a program may name without making: the CUDA
// runtime layer refers to them in its table of the driver's calls, and beside calls that do work.
#include <cstdio>

#include "runtime/runtime.hpp"

#define HIPEMU_REFUSE(name, ...)                                               \
  extern "C" hipError_t name(__VA_ARGS__) {                                    \
    std::fputs("hipemu: " #name " is not emulated; it needs a GPU\n", stderr); \
    return hipemu::note_status(hipErrorNotSupported);                          \
  }

HIPEMU_REFUSE(hipDeviceGetByPCIBusId, int*, const char*)
HIPEMU_REFUSE(hipDeviceGetPCIBusId, char*, int, int)
HIPEMU_REFUSE(hipDeviceGetUuid, hipUUID*, hipDevice_t)
HIPEMU_REFUSE(hipGraphKernelNodeGetAttribute, hipGraphNode_t, hipKernelNodeAttrID,
              hipKernelNodeAttrValue*)
HIPEMU_REFUSE(hipGraphKernelNodeSetAttribute, hipGraphNode_t, hipKernelNodeAttrID,
              const hipKernelNodeAttrValue*)
HIPEMU_REFUSE(hipLaunchCooperativeKernel, const void*, dim3, dim3, void**, unsigned, hipStream_t)
HIPEMU_REFUSE(hipMemAddressFree, void*, size_t)
HIPEMU_REFUSE(hipMemAddressReserve, void**, size_t, size_t, void*, unsigned long long)
HIPEMU_REFUSE(hipMemAllocPitch, hipDeviceptr_t*, size_t*, size_t, size_t, unsigned)
HIPEMU_REFUSE(hipMemCreate, hipMemGenericAllocationHandle_t*, size_t, const hipMemAllocationProp*,
              unsigned long long)
HIPEMU_REFUSE(hipMemExportToShareableHandle, void*, hipMemGenericAllocationHandle_t,
              hipMemAllocationHandleType, unsigned long long)
HIPEMU_REFUSE(hipMemGetAccess, unsigned long long*, const hipMemLocation*, void*)
HIPEMU_REFUSE(hipMemGetAllocationGranularity, size_t*, const hipMemAllocationProp*,
              hipMemAllocationGranularity_flags)
HIPEMU_REFUSE(hipMemImportFromShareableHandle, hipMemGenericAllocationHandle_t*, void*,
              hipMemAllocationHandleType)
HIPEMU_REFUSE(hipMemMap, void*, size_t, size_t, hipMemGenericAllocationHandle_t, unsigned long long)
HIPEMU_REFUSE(hipMemRelease, hipMemGenericAllocationHandle_t)
HIPEMU_REFUSE(hipMemRetainAllocationHandle, hipMemGenericAllocationHandle_t*, void*)
HIPEMU_REFUSE(hipMemSetAccess, void*, size_t, const hipMemAccessDesc*, size_t)
HIPEMU_REFUSE(hipMemUnmap, void*, size_t)
HIPEMU_REFUSE(hipModuleGetFunction, hipFunction_t*, hipModule_t, const char*)
HIPEMU_REFUSE(hipModuleGetGlobal, hipDeviceptr_t*, size_t*, hipModule_t, const char*)
HIPEMU_REFUSE(hipModuleLaunchKernel, hipFunction_t, unsigned, unsigned, unsigned, unsigned,
              unsigned, unsigned, unsigned, hipStream_t, void**, void**)
HIPEMU_REFUSE(hipModuleLoad, hipModule_t*, const char*)
HIPEMU_REFUSE(hipModuleLoadData, hipModule_t*, const void*)
HIPEMU_REFUSE(hipModuleLoadDataEx, hipModule_t*, const void*, unsigned, hipJitOption*, void**)
HIPEMU_REFUSE(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor, int*, hipFunction_t, int, size_t)
HIPEMU_REFUSE(hipModuleUnload, hipModule_t)
HIPEMU_REFUSE(hipPointerSetAttribute, const void*, hipPointer_attribute, hipDeviceptr_t)
HIPEMU_REFUSE(hipStreamWaitValue32, hipStream_t, void*, uint32_t, unsigned, uint32_t)
HIPEMU_REFUSE(hipStreamWaitValue64, hipStream_t, void*, uint64_t, unsigned, uint64_t)
HIPEMU_REFUSE(hipStreamWriteValue32, hipStream_t, void*, uint32_t, unsigned)
HIPEMU_REFUSE(hipStreamWriteValue64, hipStream_t, void*, uint64_t, unsigned)
