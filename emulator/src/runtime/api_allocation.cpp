// Allocating and freeing memory.
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

hipError_t allocate(Runtime& runtime, void** pointer, std::size_t bytes, MemoryKind kind,
                    int device = current_device()) {
  if (pointer == nullptr) return hipErrorInvalidValue;
  // Memory that queued work will free must not pile up, nor keep an allocation from succeeding.
  constexpr u64 kMostUnreleasedBytes = 256 << 20;
  AddressSpace& memory = runtime.device.memory();
  u64 unreleased = 0;
  for (const auto& entry : runtime.freed_in_stream_order) unreleased += entry.second;
  if (unreleased > kMostUnreleasedBytes ||
      (unreleased > 0 && bytes > memory.free_device_bytes(device))) {
    runtime.backlog.finish_oldest_first();
  }
  *pointer = bytes == 0 ? nullptr : memory.allocate(bytes, kind, device);
  return bytes == 0 || *pointer != nullptr ? hipSuccess : hipErrorOutOfMemory;
}

/// Whether `pointer` is what an allocating call returned, and is not yet freed.
bool is_allocation(Runtime& runtime, const void* pointer) {
  const Region* region = runtime.device.memory().find(address_of(pointer));
  return region != nullptr && region->start == address_of(pointer) && region->is_the_programs() &&
         !runtime.device.memory().is_adopted(pointer) &&
         runtime.freed_in_stream_order.count(pointer) == 0;
}

hipError_t allocate_now(void** pointer, std::size_t bytes, MemoryKind kind) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_unsafe_call()) return error;
    return allocate(runtime, pointer, bytes, kind);
  });
}

hipError_t free_now(void* pointer, bool is_pinned) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_unsafe_call()) return error;
    if (pointer == nullptr) return hipSuccess;
    if (!is_allocation(runtime, pointer)) return hipErrorInvalidValue;
    const Region region = *runtime.device.memory().find(address_of(pointer));
    if ((region.kind == MemoryKind::pinned) != is_pinned) return hipErrorInvalidValue;
    runtime.backlog.finish_all(region.is_host_visible() ? kAllDevices : region.device);
    runtime.device.memory().release(pointer);
    return hipSuccess;
  });
}

hipMemoryType type_of(MemoryKind kind) {
  if (kind == MemoryKind::pinned) return hipMemoryTypeHost;
  return kind == MemoryKind::managed || kind == MemoryKind::managed_variable ? hipMemoryTypeManaged
                                                                             : hipMemoryTypeDevice;
}

/// Answers a hint about managed memory, which has nowhere to move to.
hipError_t check_hint(Runtime& runtime, const void* pointer, std::size_t bytes, int device) {
  if (device != hipCpuDeviceId && !is_device(device)) return hipErrorInvalidDevice;
  const AddressSpace& memory = runtime.device.memory();
  if (!memory.holds(pointer, bytes)) return hipErrorInvalidValue;
  const bool is_managed = type_of(memory.find(address_of(pointer))->kind) == hipMemoryTypeManaged;
  return is_managed ? hipSuccess : hipErrorInvalidValue;
}

}  // namespace

// A graph's allocation has its address from the capture on, and fresh garbage at each launch.
hipError_t allocate_in_stream_order(Runtime& runtime, void** pointer, std::size_t bytes,
                                    hipStream_t handle) {
  const Stream* stream = runtime.streams.find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  hipError_t error = allocate(runtime, pointer, bytes, MemoryKind::device, stream->device);
  if (error != hipSuccess || bytes == 0) return error;
  AddressSpace& memory = runtime.device.memory();
  const auto spoil = [&memory, start = *pointer, bytes, is_captured = stream->point.is_active()] {
    if (is_captured && memory.holds(start, bytes)) fill_with_garbage(start, bytes);
  };
  error = runtime.streams.submit(handle, {spoil}, {hipGraphNodeTypeMemAlloc});
  if (error != hipSuccess) memory.release(std::exchange(*pointer, nullptr));
  return error;
}

}  // namespace hipemu

using namespace hipemu;

hipError_t hipMalloc(void** ptr, size_t size) {
  return allocate_now(ptr, size, MemoryKind::device);
}

hipError_t hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  if (size == 0 || (flags != hipMemAttachGlobal && flags != hipMemAttachHost)) {
    return note_status(hipErrorInvalidValue);
  }
  return allocate_now(dev_ptr, size, MemoryKind::managed);
}

hipError_t hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  constexpr unsigned kOpposites = hipHostMallocCoherent | hipHostMallocNonCoherent;
  if ((flags & kOpposites) == kOpposites) return note_status(hipErrorInvalidValue);
  return allocate_now(ptr, size, MemoryKind::pinned);
}

hipError_t hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  return hipHostMalloc(ptr, size, flags);
}

hipError_t hipMallocHost(void** ptr, size_t size) { return hipHostMalloc(ptr, size, 0); }

hipError_t hipFree(void* ptr) { return free_now(ptr, false); }

hipError_t hipHostFree(void* ptr) { return free_now(ptr, true); }

hipError_t hipFreeHost(void* ptr) { return hipHostFree(ptr); }

hipError_t hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_ordered_allocation(stream)) return error;
    return allocate_in_stream_order(runtime, dev_ptr, size, stream);
  });
}

// The memory goes with the last copy of the task: when that has run, or with the graphs that can
// replay it.
hipError_t hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_ordered_allocation(stream)) return error;
    if (dev_ptr == nullptr) return settings().runtime < 700 ? hipErrorInvalidValue : hipSuccess;
    if (!is_allocation(runtime, dev_ptr)) return hipErrorInvalidValue;
    const std::shared_ptr<void*> doomed(new void*(), [&runtime](void** pointer) {
      runtime.freed_in_stream_order.erase(*pointer);
      runtime.device.memory().release(*pointer);
      delete pointer;
    });
    const hipError_t error =
        runtime.streams.submit(stream, {[doomed] {}}, {hipGraphNodeTypeMemFree});
    if (error != hipSuccess) return error;
    *doomed = dev_ptr;
    runtime.freed_in_stream_order[dev_ptr] =
        runtime.device.memory().find(address_of(dev_ptr))->size;
    return hipSuccess;
  });
}

hipError_t hipMemGetInfo(size_t* free, size_t* total) {
  return api_call([&](Runtime& runtime) {
    if (free != nullptr) *free = runtime.device.memory().free_device_bytes(current_device());
    if (total != nullptr) *total = kDeviceMemoryBytes;
    return hipSuccess;
  });
}

hipError_t hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned /*flags*/) {
  return api_call([&](Runtime& runtime) {
    const Region* region = runtime.device.memory().find(address_of(hstPtr));
    if (region == nullptr || region->kind != MemoryKind::pinned) return hipErrorInvalidValue;
    return answer(devPtr, hstPtr);
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  return api_call([&](Runtime& runtime) {
    if (ptr == nullptr && settings().runtime < 700) return hipErrorInvalidValue;
    hipPointerAttribute_t result{};
    result.type = hipMemoryTypeUnregistered;
    result.device = hipInvalidDeviceId;
    if (const Region* region = runtime.device.memory().find(address_of(ptr))) {
      result.type = type_of(region->kind);
      result.device = region->device == kAllDevices ? current_device() : region->device;
      result.devicePointer = const_cast<void*>(ptr);
      result.hostPointer = result.type == hipMemoryTypeDevice ? nullptr : result.devicePointer;
      result.isManaged = result.type == hipMemoryTypeManaged;
    }
    return answer(attributes, result);
  });
}

hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  return api_call([&](Runtime& runtime) {
    const Region* region = runtime.device.memory().find(address_of(ptr));
    if (region == nullptr) return hipErrorInvalidValue;
    const hipMemoryType type = type_of(region->kind);
    // The widths are HIP's, which are not all CUDA's.
    switch (attribute) {
      case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
        return answer(static_cast<u32*>(data), region->number);
      case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
        return answer(static_cast<bool*>(data), type == hipMemoryTypeManaged);
      case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return answer(static_cast<u32*>(data),
                      type == hipMemoryTypeDevice ? type : hipMemoryTypeHost);
      case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
        return answer(static_cast<u32*>(data), static_cast<u32>(region->size));
      default:
        return hipErrorNotSupported;
    }
  });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  return api_call([&](Runtime& runtime) {
    const Region* region = runtime.device.memory().find(address_of(dptr));
    if (region == nullptr) return hipErrorNotFound;
    if (const hipError_t error = answer(pbase, pointer_to(region->start))) return error;
    return answer(psize, region->size);
  });
}

hipError_t hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, int device) {
  if (advice == hipMemAdviseSetReadMostly || advice == hipMemAdviseUnsetReadMostly) {
    device = hipCpuDeviceId;  // These two ignore it.
  }
  return api_call([&](Runtime& runtime) { return check_hint(runtime, dev_ptr, count, device); });
}

hipError_t hipMemPrefetchAsync(const void* dev_ptr, size_t count, int device,
                               hipStream_t /*stream*/) {
  return api_call([&](Runtime& runtime) { return check_hint(runtime, dev_ptr, count, device); });
}
