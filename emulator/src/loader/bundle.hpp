// Clang's offload bundle: the code objects that a program carries, one for each target.
#pragma once

#include <string_view>
#include <vector>

namespace hipemu {

struct BundleEntry {
  std::string_view target;  ///< Such as "gfx942", without features.
  std::string_view elf;
};

/// The device entries of the bundle at `bundle`. Throws DamagedCode.
std::vector<BundleEntry> read_bundle(const char* bundle);

}  // namespace hipemu
