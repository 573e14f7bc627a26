#include "runtime/module.hpp"

#include "isa/families.hpp"
#include "support/failure.hpp"

namespace hipemu {

const Target& Module::known_target() const {
  for (const BundleEntry& entry : entries_) {
    if (const Target* target = find_target(entry.target)) return *target;
  }
  report_missing_code(kTargets[0].name);
}

void Module::report_missing_code(const std::string& wanted) const {
  std::string present;
  for (const BundleEntry& entry : entries_) {
    present.append(present.empty() ? "" : ", ").append(entry.target);
  }
  fatal("the program has device code for " + (present.empty() ? "no target" : present) +
        ", but the emulated device is " + wanted + "; build with --offload-arch=" + wanted);
}

std::byte* Module::add_managed_variable(const char* name, u64 bytes) {
  managed_variables_.push_back({name, std::make_unique<InternalMemory>(memory_, bytes)});
  return managed_variables_.back().storage->data();
}

const CodeObject& Module::code(const Target& target) {
  if (code_) return *code_;
  for (const BundleEntry& entry : entries_) {
    if (entry.target != target.name) continue;
    const CodeObject& code = code_.emplace(entry.elf, memory_);
    for (const ManagedVariable& variable : managed_variables_) {
      if (const Region* pointer = code.find_symbol(variable.name)) {
        store(pointer_to(pointer->start), variable.storage->address());
      }
    }
    return code;
  }
  report_missing_code(target.name);
}

Program& Module::program(const Target& target) {
  if (program_) return *program_;
  const InternalMemory& image = code(target).image();
  return program_.emplace(instruction_set_of(target), image.address(), image.size());
}

}  // namespace hipemu
