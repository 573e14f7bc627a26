// Flags, limits and cache preferences. They are checked and remembered; only the size of the stack
// changes what a kernel may do.
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

struct Preferences {
  unsigned flags = hipDeviceScheduleAuto;
  hipFuncCache_t cache = hipFuncCachePreferNone;
  std::map<hipLimit_t, std::size_t> limits = {{hipLimitStackSize, 1024},
                                              {hipLimitMallocHeapSize, 8 << 20}};
};

std::map<int, Preferences> preferences_by_device;

/// Runs `body` on the current device's preferences, as an API function.
template <class Body>
hipError_t with_preferences(Body body) {
  return api_call([&](Runtime&) { return body(preferences_by_device[current_device()]); });
}

hipError_t check_is_kernel(const void* function) {
  hipFuncAttributes unused{};
  return hipFuncGetAttributes(&unused, function);
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipSetDeviceFlags(unsigned flags) {
  constexpr unsigned kKnown = hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax;
  return with_preferences([&](Preferences& device) {
    return (flags & ~kKnown) != 0 ? hipErrorInvalidValue
                                  : answer(&device.flags, flags & hipDeviceScheduleMask);
  });
}

hipError_t hipGetDeviceFlags(unsigned* flags) {
  return with_preferences([&](const Preferences& device) { return answer(flags, device.flags); });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return with_preferences([&](Preferences& device) {
    const auto found = device.limits.find(limit);
    if (found == device.limits.end()) return hipErrorUnsupportedLimit;
    constexpr std::size_t kLargestStack = 128 * 1024 - 16;
    if (limit == hipLimitStackSize && value > kLargestStack) return hipErrorInvalidValue;
    return answer(&found->second, value);
  });
}

hipError_t hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  return with_preferences([&](const Preferences& device) {
    const auto found = device.limits.find(limit);
    return found == device.limits.end() ? hipErrorUnsupportedLimit : answer(pValue, found->second);
  });
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  return with_preferences([&](Preferences& device) { return answer(&device.cache, cacheConfig); });
}

hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  return with_preferences(
      [&](const Preferences& device) { return answer(cacheConfig, device.cache); });
}

hipError_t hipFuncSetCacheConfig(const void* func, hipFuncCache_t /*config*/) {
  return check_is_kernel(func);
}

// The banks of LDS have one size.
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  return note_status(config <= hipSharedMemBankSizeEightByte ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  return note_status(answer(pConfig, hipSharedMemBankSizeFourByte));
}

hipError_t hipFuncSetSharedMemConfig(const void* func, hipSharedMemConfig /*config*/) {
  return check_is_kernel(func);
}
