// Each device's default memory pool. It never holds freed memory, whatever its attributes say.
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

struct Pool {
  u64 release_threshold = 0;
};

std::map<int, Pool> default_pools;  // By device. A handle is the address of one.

Pool* find_pool(hipMemPool_t handle) {
  for (auto& entry : default_pools) {
    if (reinterpret_cast<hipMemPool_t>(&entry.second) == handle) return &entry.second;
  }
  return nullptr;
}

/// Runs `body(pool)` as an API function that is unsafe during a capture.
template <class Body>
hipError_t with_pool(hipMemPool_t handle, Body body) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_unsafe_call()) return error;
    Pool* pool = find_pool(handle);
    return pool == nullptr ? hipErrorInvalidValue : body(*pool);
  });
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, int device) {
  return api_call([&](Runtime&) {
    if (!is_device(device)) return hipErrorInvalidDevice;
    return answer(mem_pool, reinterpret_cast<hipMemPool_t>(&default_pools[device]));
  });
}

hipError_t hipDeviceGetMemPool(hipMemPool_t* mem_pool, int device) {
  return hipDeviceGetDefaultMemPool(mem_pool, device);
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  return with_pool(mem_pool, [&](Pool& pool) {
    if (attr != hipMemPoolAttrReleaseThreshold) return hipErrorNotSupported;
    if (value == nullptr) return hipErrorInvalidValue;
    pool.release_threshold = *static_cast<const u64*>(value);
    return hipSuccess;
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  return with_pool(mem_pool, [&](const Pool& pool) {
    if (attr != hipMemPoolAttrReleaseThreshold) return hipErrorNotSupported;
    return answer(static_cast<u64*>(value), pool.release_threshold);
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t /*min_bytes_to_hold*/) {
  return with_pool(mem_pool, [](const Pool&) { return hipSuccess; });
}

hipError_t hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool,
                                  hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    if (find_pool(mem_pool) == nullptr) return hipErrorInvalidValue;
    return allocate_in_stream_order(runtime, dev_ptr, size, stream);
  });
}
