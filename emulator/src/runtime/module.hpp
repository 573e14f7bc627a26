// The device code of one translation unit, as the program registers it before main().
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "decode/program.hpp"
#include "loader/bundle.hpp"
#include "loader/code_object.hpp"
#include "support/failure.hpp"

namespace hipemu {

/// Nothing is loaded until it is needed, as a program may never use most of its modules.
class Module : public std::enable_shared_from_this<Module> {
 public:
  Module(const char* bundle, AddressSpace& memory);

  bool has_damaged_bundle() const { return damage_.has_value(); }

  bool has_code_for(const Target& target) const { return find_entry(target) != nullptr; }

  /// Stops the process, saying which targets the module has instead.
  [[noreturn]] void report_missing_code(const Target& target) const;

  /// Returns storage for a `__managed__` variable, which the device reaches by its pointer `name`.
  std::byte* add_managed_variable(const char* name, u64 bytes);

  std::vector<Region> managed_variables() const;

  /// Each device has a copy, and so its own variables. Stops the process if the module has no code
  /// for `target`, and throws DamagedCode if it cannot be loaded.
  const CodeObject& code(const Target& target, int device);
  Program& program(const Target& target, int device);

 private:
  struct ManagedVariable {
    std::string name;
    std::unique_ptr<InternalMemory> storage;
  };

  const BundleEntry* find_entry(const Target& target) const;

  std::vector<BundleEntry> entries_;
  std::optional<DamagedCode> damage_;
  AddressSpace& memory_;
  std::vector<ManagedVariable> managed_variables_;
  std::map<int, CodeObject> code_;
  std::map<int, Program> programs_;
};

}  // namespace hipemu
