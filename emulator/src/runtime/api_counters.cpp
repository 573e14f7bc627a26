// The functions of hipemu_counters.h.
#include <algorithm>

#include "runtime/runtime.hpp"

using namespace hipemu;

std::size_t hipEmuGetCounters(hipEmuCounters* counters, std::size_t capacity) {
  const LockedRuntime runtime;
  runtime->backlog.finish_all(kAllDevices);
  const std::vector<hipEmuCounters>& all = runtime->device.counters().of_each_kernel();
  if (counters != nullptr) std::copy_n(all.begin(), std::min(capacity, all.size()), counters);
  return all.size();
}

void hipEmuResetCounters() {
  const LockedRuntime runtime;
  runtime->backlog.finish_all(kAllDevices);
  runtime->device.counters() = {};
}
