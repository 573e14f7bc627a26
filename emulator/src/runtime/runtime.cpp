#include "runtime/runtime.hpp"

#include <mutex>

namespace hipemu {
namespace {

std::mutex runtime_mutex;

}  // namespace

LockedRuntime::LockedRuntime() { runtime_mutex.lock(); }
LockedRuntime::~LockedRuntime() { runtime_mutex.unlock(); }

Runtime& LockedRuntime::operator*() const {
  // Never destroyed: a program's static destructors may still call HIP.
  static Runtime& runtime = *new Runtime;
  return runtime;
}

}  // namespace hipemu
