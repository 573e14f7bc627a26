#include "loader/source_lines.hpp"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>

namespace hipemu {

std::vector<std::string> source_lines(std::string_view elf, u64 offset) {
  auto file = llvm::object::ObjectFile::createELFObjectFile({elf, "code object"});
  if (!file) {
    llvm::consumeError(file.takeError());
    return {};
  }
  using Specifier = llvm::DILineInfoSpecifier;
  const llvm::DIInliningInfo frames = llvm::DWARFContext::create(**file)->getInliningInfoForAddress(
      {offset}, Specifier(Specifier::FileLineInfoKind::AbsoluteFilePath));
  std::vector<std::string> lines;
  for (u32 index = 0; index < frames.getNumberOfFrames(); ++index) {
    const llvm::DILineInfo& frame = frames.getFrame(index);
    if (frame.Line != 0) lines.push_back(frame.FileName + ":" + std::to_string(frame.Line));
  }
  return lines;
}

}  // namespace hipemu
