#include "runtime/device.hpp"

#include <algorithm>

#include "execute/scheduler.hpp"
#include "runtime/current_device.hpp"
#include "runtime/module.hpp"
#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

/// The targets that may be emulated, the preferred one first.
std::vector<const Target*> allowed_targets() {
  const std::string& wanted = settings().arch;
  std::vector<const Target*> allowed;
  std::string known;
  for (const Target& target : kTargets) {
    if (wanted.empty() || wanted == target.name) allowed.push_back(&target);
    known.append(known.empty() ? "" : " or ").append(target.name);
  }
  if (allowed.empty()) fatal("HIPEMU_ARCH must be " + known + ", not '" + wanted + "'");
  return allowed;
}

}  // namespace

Device::Device() = default;
Device::~Device() = default;

const Target& Device::choose_target() const {
  const std::vector<const Target*> allowed = allowed_targets();
  for (const Target* target : allowed) {
    for (const auto& module : modules_) {
      if (module->has_code_for(*target)) return *target;
    }
  }
  for (const auto& module : modules_) {
    if (!module->has_damaged_bundle()) module->report_missing_code(*allowed.front());
  }
  return *allowed.front();
}

const Target& Device::target() {
  if (target_ == nullptr) target_ = &choose_target();
  return *target_;
}

Module* Device::add_module(const char* bundle) {
  return modules_.emplace_back(std::make_shared<Module>(bundle, memory_)).get();
}

void Device::remove_module(const Module* module) {
  for (auto symbol = symbols_.begin(); symbol != symbols_.end();) {
    symbol = symbol->second.module.get() == module ? symbols_.erase(symbol) : std::next(symbol);
  }
  const auto is_removed = [module](const auto& owner) { return owner.get() == module; };
  modules_.erase(std::remove_if(modules_.begin(), modules_.end(), is_removed), modules_.end());
}

void Device::add_symbol(const void* host_address, Module* module, const char* name) {
  // A template kernel is registered by every module that instantiates it; any one of them serves.
  symbols_.emplace(host_address, Symbol{module->shared_from_this(), name});
}

LoadedKernel Device::find_kernel(const void* host_address) {
  const auto found = symbols_.find(host_address);
  if (found == symbols_.end()) return {};
  const auto& [module, name] = found->second;
  return {module->code(target(), current_device()).find_kernel(name),
          &module->program(target(), current_device()), module};
}

const Region* Device::find_variable(const void* host_address) {
  const auto found = symbols_.find(host_address);
  if (found == symbols_.end()) return nullptr;
  return found->second.module->code(target(), current_device()).find_symbol(found->second.name);
}

void Device::run(const Launch& launch) {
  if (scheduler_ == nullptr)
    scheduler_ = std::make_unique<Scheduler>(target(), memory_, early_reads_);
  memory_.set_running_device(launch.device);
  counters_.add_launch(launch.kernel->name, scheduler_->run(launch));
  memory_.set_running_device(std::nullopt);
}

}  // namespace hipemu
