#include "runtime/module.hpp"

#include "isa/families.hpp"
#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {

// Registration cannot fail, so the error waits for a call that needs the code.
Module::Module(const char* bundle, AddressSpace& memory) : memory_(memory) {
  try {
    entries_ = read_bundle(bundle);
  } catch (const DamagedCode& damage) {
    damage_ = damage;
  }
}

const BundleEntry* Module::find_entry(const Target& target) const {
  for (const BundleEntry& entry : entries_) {
    if (entry.target == target.name) return &entry;
  }
  return nullptr;
}

void Module::report_missing_code(const Target& target) const {
  std::string present;
  for (const BundleEntry& entry : entries_) {
    present.append(present.empty() ? "" : ", ").append(entry.target);
  }
  fatal(format("the program has device code for %s, but %s is %s; build with --offload-arch=%s",
               present.empty() ? "no target" : present.c_str(),
               settings().arch.empty() ? "the emulated device" : "HIPEMU_ARCH", target.name,
               target.name));
}

std::byte* Module::add_managed_variable(const char* name, u64 bytes) {
  managed_variables_.push_back(
      {name, std::make_unique<InternalMemory>(memory_, bytes, kAllDevices,
                                              MemoryKind::managed_variable)});
  return managed_variables_.back().storage->data();
}

std::vector<Region> Module::managed_variables() const {
  std::vector<Region> regions;
  regions.reserve(managed_variables_.size());
  for (const ManagedVariable& variable : managed_variables_) {
    regions.push_back({variable.storage->address(), variable.storage->size()});
  }
  return regions;
}

const CodeObject& Module::code(const Target& target, int device) {
  if (const auto loaded = code_.find(device); loaded != code_.end()) return loaded->second;
  if (damage_) damaged(damage_->reason);
  const BundleEntry* entry = find_entry(target);
  if (entry == nullptr) report_missing_code(target);
  const CodeObject& code = code_.try_emplace(device, entry->elf, memory_, device).first->second;
  for (const ManagedVariable& variable : managed_variables_) {
    const Region* pointer = code.find_symbol(variable.name);
    if (pointer != nullptr && pointer->size >= sizeof(u64)) {
      store(pointer_to(pointer->start), variable.storage->address());
    }
  }
  return code;
}

Program& Module::program(const Target& target, int device) {
  const InternalMemory& image = code(target, device).image();
  return programs_
      .try_emplace(device, instruction_set_of(target), image.address(), image.size(),
                   find_entry(target)->elf)
      .first->second;
}

}  // namespace hipemu
