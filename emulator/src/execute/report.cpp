#include "execute/report.hpp"

#include <llvm/Demangle/Demangle.h>

#include <algorithm>

#include "decode/program.hpp"
#include "loader/source_lines.hpp"

namespace hipemu {
namespace {

std::string coordinates(const Extent& extent, u64 index) {
  return format("(%u, %u, %u)", extent.coordinate(index, 0), extent.coordinate(index, 1),
                extent.coordinate(index, 2));
}

std::string describe_instruction(const char* label, Program& program, u64 address) {
  std::string text = format("\n  %-13s%s", label, program.at(address)->assembly().text.c_str());
  const std::vector<std::string> lines = source_lines(program.elf(), address - program.start());
  for (const std::string& line : lines) {
    text += format("\n  %-13s%s", &line == lines.data() ? "at:" : "inlined at:", line.c_str());
  }
  return text;
}

}  // namespace

void report_fault(const Fault& error, const Launch& launch, u64 block_index, const Wave& wave) {
  const int lane = error.lane >= 0 ? error.lane : std::max(lowest_one(wave.exec()), 0);
  std::string text = error.reason + "\n  kernel:      " + llvm::demangle(launch.kernel->name);
  text += describe_instruction("instruction:", *launch.program, wave.next->assembly().address);
  text += format("\n  block %s, wave %u, lane %d, thread %s",
                 coordinates(launch.grid, block_index).c_str(), wave.index, lane,
                 coordinates(launch.block, u64{wave.index} * wave.lanes + lane).c_str());
  if (error.other_address != 0) {
    text += describe_instruction("the other:", *launch.program, error.other_address);
  }
  if (error.other_block) text += "\n  block " + coordinates(launch.grid, *error.other_block);
  fatal(text);
}

}  // namespace hipemu
