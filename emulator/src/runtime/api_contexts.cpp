// Contexts. In HIP a context is only another handle for a device, and several of these calls do
// less than CUDA's: neither creating nor popping a context changes the current device.
#include <vector>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

thread_local std::vector<hipCtx_t> context_stack;

hipCtx_t context_of(int device) { return reinterpret_cast<hipCtx_t>(pointer_to(device + 1)); }

/// Negative for null.
int device_of(hipCtx_t context) { return static_cast<int>(address_of(context)) - 1; }

hipError_t check_device(int device) {
  return note_status(is_device(device) ? hipSuccess : hipErrorInvalidDevice);
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipCtxCreate(hipCtx_t* ctx, unsigned /*flags*/, hipDevice_t device) {
  if (ctx == nullptr || !is_device(device)) return note_status(hipErrorInvalidValue);
  *ctx = context_stack.emplace_back(context_of(device));
  return note_status(hipSuccess);
}

hipError_t hipCtxDestroy(hipCtx_t ctx) {
  if (!context_stack.empty() && context_stack.back() == ctx) context_stack.pop_back();
  return note_status(is_device(device_of(ctx)) ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipCtxPushCurrent(hipCtx_t ctx) {
  if (!is_device(device_of(ctx))) return note_status(hipErrorInvalidContext);
  context_stack.push_back(ctx);
  return hipSetDevice(device_of(ctx));
}

hipError_t hipCtxPopCurrent(hipCtx_t* ctx) {
  if (context_stack.empty()) return note_status(hipErrorInvalidContext);
  if (ctx != nullptr) *ctx = context_stack.back();
  context_stack.pop_back();
  return note_status(hipSuccess);
}

hipError_t hipCtxSetCurrent(hipCtx_t ctx) {
  if (!context_stack.empty()) context_stack.pop_back();
  if (ctx == nullptr) return note_status(hipSuccess);
  if (!is_device(device_of(ctx))) return note_status(hipErrorInvalidContext);
  context_stack.push_back(ctx);
  return hipSetDevice(device_of(ctx));
}

hipError_t hipCtxGetCurrent(hipCtx_t* ctx) {
  return note_status(answer(ctx, context_of(current_device())));
}

hipError_t hipCtxGetDevice(hipDevice_t* device) { return hipGetDevice(device); }

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev) {
  if (const hipError_t error = check_device(dev)) return error;
  return note_status(answer(pctx, context_of(dev)));
}

hipError_t hipDevicePrimaryCtxRelease(hipDevice_t dev) { return check_device(dev); }

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  if (flags != nullptr) *flags = 0;
  if (active != nullptr) *active = 1;
  return check_device(dev);
}
