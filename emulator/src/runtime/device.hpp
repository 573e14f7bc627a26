// The emulated hardware: memory, the registered code, and the scheduler that runs kernels. All
// numbered devices are of one kind and in one address space, so one object serves them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/early_reads.hpp"
#include "machine/target.hpp"
#include "runtime/counters.hpp"

namespace hipemu {

struct Kernel;
struct Launch;
class Module;
class Program;
class Scheduler;

struct LoadedKernel {
  const Kernel* kernel = nullptr;
  Program* program = nullptr;
  std::shared_ptr<Module> owner;
};

class Device {
 public:
  Device();
  ~Device();

  /// Settled on first use, from HIPEMU_ARCH or the code that the program has registered.
  const Target& target();
  AddressSpace& memory() { return memory_; }
  EarlyReads& early_reads() { return early_reads_; }
  Counters& counters() { return counters_; }

  Module* add_module(const char* bundle);
  void remove_module(const Module* module);

  /// Ties the host's stand-in for a kernel or variable to its name in `module`.
  void add_symbol(const void* host_address, Module* module, const char* name);

  /// They look on the current device.
  /// Their results are null unless `host_address` stands for a kernel, or for a variable.
  LoadedKernel find_kernel(const void* host_address);
  const Region* find_variable(const void* host_address);

  void run(const Launch& launch);

 private:
  struct Symbol {
    std::shared_ptr<Module> module;
    const char* name;
  };

  const Target& choose_target() const;

  AddressSpace memory_;
  EarlyReads early_reads_;
  Counters counters_;
  const Target* target_ = nullptr;
  std::vector<std::shared_ptr<Module>> modules_;
  std::map<const void*, Symbol> symbols_;
  std::unique_ptr<Scheduler> scheduler_;
};

}  // namespace hipemu
