#include "loader/bundle.hpp"

#include <link.h>

#include "support/bits.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

/// A program does not pass a bundle's size, but it cannot reach beyond its segment of the program.
std::string_view rest_of_segment(const char* start) {
  struct Rest {
    u64 start;
    u64 size;
  } rest{address_of(start), 0};
  const auto search = [](dl_phdr_info* object, std::size_t /*size*/, void* result) {
    auto& found = *static_cast<Rest*>(result);
    for (int index = 0; index < object->dlpi_phnum; ++index) {
      const auto& segment = object->dlpi_phdr[index];
      const u64 offset = found.start - object->dlpi_addr - segment.p_vaddr;
      if (segment.p_type != PT_LOAD || offset >= segment.p_memsz) continue;
      found.size = segment.p_memsz - offset;
      return 1;
    }
    return 0;
  };
  dl_iterate_phdr(search, &rest);
  return {start, rest.size};
}

std::string_view part_of(std::string_view bundle, u64 offset, u64 size) {
  if (offset > bundle.size() || size > bundle.size() - offset) damaged("its bundle is cut short");
  return bundle.substr(offset, size);
}

}  // namespace

// LLVM's reader needs the exact size.
std::vector<BundleEntry> read_bundle(const char* bundle) {
  constexpr std::string_view kMagic = "__CLANG_OFFLOAD_BUNDLE__";
  constexpr std::string_view kTriple = "amdgcn-amd-amdhsa--";
  const std::string_view whole = rest_of_segment(bundle);
  u64 cursor = 0;
  const auto next = [&](u64 size) {
    cursor += size;
    return part_of(whole, cursor - size, size);
  };
  const auto next_number = [&] { return load<u64>(next(sizeof(u64)).data()); };
  if (next(kMagic.size()) != kMagic) {
    damaged("it is not in a plain offload bundle; build without --offload-compress");
  }

  std::vector<BundleEntry> entries;
  for (u64 rest = next_number(); rest > 0; --rest) {
    const u64 offset = next_number();
    const std::string_view content = part_of(whole, offset, next_number());
    const std::string_view id = next(next_number());
    if (id.empty()) damaged("an entry of its bundle has no name");

    const std::size_t triple = id.find(kTriple);
    if (triple == std::string_view::npos) continue;
    const std::string_view target = id.substr(triple + kTriple.size());
    entries.push_back({target.substr(0, target.find(':')), content});
  }
  return entries;
}

}  // namespace hipemu
