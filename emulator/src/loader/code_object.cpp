#include "loader/code_object.hpp"

#include <llvm/Object/ELF.h>
#include <llvm/Support/AMDHSAKernelDescriptor.h>

#include "loader/metadata.hpp"
#include "machine/target.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

namespace elf = llvm::ELF;
using ElfFile = llvm::object::ELF64LEFile;
using Section = ElfFile::Elf_Shdr;

void check(llvm::Error error) {
  if (error) damaged(llvm::toString(std::move(error)));
}

template <class T>
T checked(llvm::Expected<T> result) {
  check(result.takeError());
  return std::move(*result);
}

std::byte* locate(const InternalMemory& image, u64 offset, u64 bytes) {
  if (!Region{0, image.size()}.contains(offset, bytes)) {
    damaged("an address lies outside its segments");
  }
  return image.data() + offset;
}

void check_aligned(u64 value) {
  if (value % alignof(u64) != 0) damaged("a table is misaligned");
}

ElfFile open_elf(std::string_view bytes) {
  check_aligned(address_of(bytes.data()));
  ElfFile file = checked(ElfFile::create(bytes));
  const auto& header = file.getHeader();
  if (!header.checkMagic() || header.getFileClass() != elf::ELFCLASS64 ||
      header.getDataEncoding() != elf::ELFDATA2LSB || header.e_machine != elf::EM_AMDGPU) {
    damaged("it is no ELF file for an AMD GPU");
  }
  check_aligned(header.e_phoff | header.e_shoff);
  return file;
}

u64 image_size(const ElfFile& file) {
  u64 end = 0;
  for (const auto& segment : checked(file.program_headers())) {
    if (segment.p_type != elf::PT_LOAD) continue;
    if (!Region{0, kDeviceMemoryBytes}.contains(segment.p_vaddr, segment.p_memsz)) {
      damaged("a segment is larger than the device's memory");
    }
    end = std::max<u64>(end, segment.p_vaddr + segment.p_memsz);
  }
  if (end == 0) damaged("it has no segments");
  return end;
}

void load_segments(const ElfFile& file, const InternalMemory& image) {
  for (const auto& segment : checked(file.program_headers())) {
    if (segment.p_type != elf::PT_LOAD) continue;
    const auto content = checked(file.getSegmentContents(segment));
    std::memcpy(locate(image, segment.p_vaddr, content.size()), content.data(), content.size());
  }
}

std::map<std::string, Region> read_symbols(const ElfFile& file, const Section& table,
                                           const InternalMemory& image) {
  std::map<std::string, Region> symbols;
  const llvm::StringRef names = checked(file.getStringTableForSymtab(table));
  for (const auto& symbol : checked(file.symbols(&table))) {
    if (symbol.isUndefined() || symbol.getType() != elf::STT_OBJECT) continue;
    const u64 address = address_of(locate(image, symbol.st_value, symbol.st_size));
    symbols[checked(symbol.getName(names)).str()] = Region{address, symbol.st_size};
  }
  return symbols;
}

void relocate(const ElfFile& file, const Section& relocations, const InternalMemory& image) {
  for (const auto& relocation : checked(file.relas(relocations))) {
    u64 value = image.address() + relocation.r_addend;
    const u32 type = relocation.getType(/*isMips64EL=*/false);
    if (type == elf::R_AMDGPU_ABS64) {
      const Section* table = checked(file.getSection(relocations.sh_link));
      const auto* symbol = checked(file.getRelocationSymbol(relocation, table));
      if (symbol == nullptr || symbol->isUndefined()) {
        damaged("it refers to a symbol that it does not define");
      }
      value += symbol->st_value;
    } else if (type != elf::R_AMDGPU_RELATIVE64) {
      damaged(format("it has a relocation of the unknown type %u", type));
    }
    store(locate(image, relocation.r_offset, sizeof(value)), value);
  }
}

void read_kernels(const ElfFile& file, const Section& notes,
                  std::map<std::string, Kernel>& kernels) {
  if (notes.sh_offset % 4 != 0) damaged("a note is misaligned");
  check(file.getSectionContents(notes).takeError());
  std::vector<llvm::StringRef> documents;
  llvm::Error error = llvm::Error::success();
  for (const auto& note : file.notes(notes, error)) {
    if (note.getType() != elf::NT_AMDGPU_METADATA) continue;
    documents.push_back(note.getDescAsStringRef(std::max<u64>(notes.sh_addralign, 4)));
  }
  check(std::move(error));
  for (const llvm::StringRef document : documents) {
    for (const Kernel& kernel : read_kernel_metadata(document)) kernels[kernel.name] = kernel;
  }
}

u64 entry_of(u64 descriptor_address, const InternalMemory& image) {
  using Descriptor = llvm::amdhsa::kernel_descriptor_t;
  const u64 offset = descriptor_address - image.address();
  const auto descriptor = load<Descriptor>(locate(image, offset, sizeof(Descriptor)));
  const u64 entry = offset + descriptor.kernel_code_entry_byte_offset;
  if (entry % sizeof(u32) != 0) damaged("a kernel's code is misaligned");
  return address_of(locate(image, entry, sizeof(u32)));
}

template <class Value>
const Value* find_in(const std::map<std::string, Value>& map, const std::string& name) {
  const auto found = map.find(name);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace

CodeObject::CodeObject(std::string_view elf, AddressSpace& memory, int device)
    : image_(memory, image_size(open_elf(elf)), device) {
  const ElfFile file = open_elf(elf);
  load_segments(file, image_);
  for (const Section& section : checked(file.sections())) {
    if (section.sh_type == elf::SHT_DYNSYM) {
      symbols_ = read_symbols(file, section, image_);
    } else if (section.sh_type == elf::SHT_RELA && (section.sh_flags & elf::SHF_ALLOC) != 0) {
      relocate(file, section, image_);
    } else if (section.sh_type == elf::SHT_NOTE) {
      read_kernels(file, section, kernels_);
    }
  }
  for (auto& [name, kernel] : kernels_) {
    const Region* descriptor = find_symbol(name + ".kd");
    if (descriptor == nullptr) damaged("it lacks the descriptor of " + name);
    kernel.descriptor = descriptor->start;
    kernel.entry = entry_of(kernel.descriptor, image_);
  }
}

const Kernel* CodeObject::find_kernel(const std::string& name) const {
  return find_in(kernels_, name);
}

const Region* CodeObject::find_symbol(const std::string& name) const {
  return find_in(symbols_, name);
}

}  // namespace hipemu
