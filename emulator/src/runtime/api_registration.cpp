// The calls that clang emits to announce a program's device code. No header declares them.
#include "runtime/module.hpp"
#include "runtime/runtime.hpp"
#include "support/failure.hpp"

using namespace hipemu;

namespace {

struct FatBinary {
  u32 magic;
  u32 version;
  const char* bundle;
};

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses these names.
#pragma GCC visibility push(default)
extern "C" {

Module* __hipRegisterFatBinary(const FatBinary* binary) {
  return LockedRuntime()->device.add_module(binary->bundle);
}

void __hipUnregisterFatBinary(const Module* module) {
  const LockedRuntime runtime;
  runtime->backlog.finish_all(kAllDevices);  // The program is ending, and may never have waited.
  runtime->device.remove_module(module);
}

// These two get further arguments, which say nothing that the code object does not.
void __hipRegisterFunction(Module* module, const void* host_function, const char* /*host_name*/,
                           const char* name) {
  LockedRuntime()->device.add_symbol(host_function, module, name);
}

void __hipRegisterVar(Module* module, const void* host_variable, const char* /*host_name*/,
                      const char* name) {
  LockedRuntime()->device.add_symbol(host_variable, module, name);
}

void __hipRegisterManagedVar(Module* module, void** host_pointer, const void* initial_value,
                             const char* name, size_t bytes, unsigned /*alignment*/) {
  const LockedRuntime lock;
  *host_pointer = std::memcpy(module->add_managed_variable(name, bytes), initial_value, bytes);
}

// The start-up code of relocatable device code names these two, whether it needs them or not.
void __hipRegisterSurface() { fatal("surfaces are not emulated"); }
void __hipRegisterTexture() { fatal("textures are not emulated"); }

}  // extern "C"
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier)
