// The host's half of printf in a kernel.
#pragma once

#include <map>
#include <vector>

#include "support/bits.hpp"

namespace hipemu {

/// A lane sends a message in parts of up to seven words. The whole message is a word that chooses
/// the stream, the format string, and a word for each argument; strings are sent by value.
class DevicePrintf {
 public:
  /// `slots` holds a descriptor and one part. The descriptor is replaced with the reply.
  void receive(u64* slots);

 private:
  std::map<u64, std::vector<u64>> unfinished_;
  u64 next_id_ = 1;
};

}  // namespace hipemu
