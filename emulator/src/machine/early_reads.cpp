#include "machine/early_reads.hpp"

#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <utility>

#include "support/failure.hpp"

namespace hipemu {
namespace {

constexpr u64 kLineBytes = 64;

/// A bit for each byte of the line that the range covers.
u64 part_of_line(u64 line, u64 address, u64 bytes) {
  const u64 start = line * kLineBytes;
  const u64 first = std::max(address, start) - start;
  return low_bits(std::min(address + bytes - start, kLineBytes)) & ~low_bits(first);
}

}  // namespace

void EarlyReads::note_read(u64 address, u64 bytes) {
  if (!agent_.overtakes) return;
  last_reader_ = std::max(last_reader_, agent_.number);
  for (u64 index = address / kLineBytes; index * kLineBytes < address + bytes; ++index) {
    Line& line = lines_[index];
    if (line.reader < agent_.number) line = {0, agent_.number, agent_.name};
    if (line.reader == agent_.number) line.bytes |= part_of_line(index, address, bytes);
  }
}

std::optional<std::string> EarlyReads::check_write(u64 address, u64 bytes) const {
  if (agent_.number >= last_reader_) return std::nullopt;
  for (u64 index = address / kLineBytes; index * kLineBytes < address + bytes; ++index) {
    const auto found = lines_.find(index);
    if (found == lines_.end() || found->second.reader <= agent_.number) continue;
    if (const u64 both = found->second.bytes & part_of_line(index, address, bytes)) {
      return format("%#lx, which %s has used without waiting for this work",
                    index * kLineBytes + lowest_one(both),
                    llvm::demangle(found->second.name).c_str());
    }
  }
  return std::nullopt;
}

void EarlyReads::clear() {
  if (std::exchange(last_reader_, 0) != 0) lines_ = decltype(lines_)();
}

}  // namespace hipemu
