// Finds results that are read too early. Work is numbered as it is queued, and runs as late as it
// may. So if it writes bytes that a later number has read already, nothing made that one wait.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "support/bits.hpp"

namespace hipemu {

class EarlyReads {
 public:
  /// What the next reads and writes belong to.
  struct Agent {
    u64 number = 0;
    bool overtakes = false;  ///< Whether work with a lower number has yet to write.
    const char* name = "";   ///< A phrase, or a kernel's mangled name. It must outlive the reads.
  };

  Agent& agent() { return agent_; }

  /// Whether the agent's accesses need to be passed on at all.
  bool concerns_agent() const { return agent_.overtakes || agent_.number < last_reader_; }

  void note_read(u64 address, u64 bytes);

  /// If some of the bytes were read too early: where, and by what.
  std::optional<std::string> check_write(u64 address, u64 bytes) const;

  void clear();

 private:
  /// What the last reader has read of 64 bytes.
  struct Line {
    u64 bytes = 0;
    u64 reader = 0;
    const char* name = "";
  };

  std::unordered_map<u64, Line> lines_;
  u64 last_reader_ = 0;
  Agent agent_;
};

}  // namespace hipemu
