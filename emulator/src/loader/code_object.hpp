// An AMDGPU ELF file, loaded into device memory.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "loader/kernel.hpp"
#include "machine/address_space.hpp"

namespace hipemu {

class CodeObject {
 public:
  /// Throws DamagedCode.
  CodeObject(std::string_view elf, AddressSpace& memory, int device);

  /// Both return null for a name that the code object does not define.
  const Kernel* find_kernel(const std::string& name) const;
  const Region* find_symbol(const std::string& name) const;

  /// Code and variables, laid out as the ELF's segments ask.
  const InternalMemory& image() const { return image_; }

 private:
  InternalMemory image_;
  std::map<std::string, Region> symbols_;
  std::map<std::string, Kernel> kernels_;
};

}  // namespace hipemu
