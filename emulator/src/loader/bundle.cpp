#include "loader/bundle.hpp"

#include "support/bits.hpp"
#include "support/failure.hpp"

namespace hipemu {

// LLVM's reader needs the size of the bundle, which a program does not pass to the runtime.
std::vector<BundleEntry> read_bundle(const char* bundle) {
  constexpr std::string_view kMagic = "__CLANG_OFFLOAD_BUNDLE__";
  constexpr std::string_view kTriple = "amdgcn-amd-amdhsa--";
  if (std::string_view(bundle, kMagic.size()) != kMagic) {
    fatal("the device code is not a plain offload bundle; build without --offload-compress");
  }

  const char* cursor = bundle + kMagic.size();
  const auto next_number = [&cursor] {
    cursor += sizeof(u64);
    return load<u64>(cursor - sizeof(u64));
  };

  std::vector<BundleEntry> entries;
  for (u64 rest = next_number(); rest > 0; --rest) {
    const u64 offset = next_number();
    const u64 size = next_number();
    const u64 id_length = next_number();
    const std::string_view id(cursor, id_length);
    cursor += id_length;

    const std::size_t triple = id.find(kTriple);
    if (triple == std::string_view::npos) continue;
    const std::string_view target = id.substr(triple + kTriple.size());
    entries.push_back({target.substr(0, target.find(':')), {bundle + offset, size}});
  }
  return entries;
}

}  // namespace hipemu
