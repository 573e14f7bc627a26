// Which device a host thread's calls go to.
#pragma once

#include "support/settings.hpp"

namespace hipemu {

inline bool is_device(int device) { return device >= 0 && device < settings().devices; }

/// The calling thread's choice, which hipSetDevice changes.
inline int& current_device() {
  static thread_local int device = 0;
  return device;
}

}  // namespace hipemu
