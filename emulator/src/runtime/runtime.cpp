#include "runtime/runtime.hpp"

#include <pthread.h>

#include <cstdio>
#include <mutex>
#include <thread>

namespace hipemu {
namespace {

// Recursive, because a call that stores its answer in watched memory raises a signal.
std::recursive_mutex runtime_mutex;

}  // namespace

void start_caretaker() {
  static bool is_started = false;
  if (std::exchange(is_started, true)) return;
  // The child of a fork would otherwise inherit the lock from a thread that it does not have.
  pthread_atfork([] { runtime_mutex.lock(); }, [] { runtime_mutex.unlock(); },
                 [] {
                   new (&runtime_mutex) std::recursive_mutex;
                   is_started = false;
                 });
  std::thread([] {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
      LockedRuntime()->backlog.finish_if_neglected();
    }
  }).detach();
}

hipError_t refuse_code(const DamagedCode& damage) {
  std::fprintf(stderr, "HIP emulator: cannot load a code object: %s\n", damage.reason.c_str());
  return hipErrorInvalidImage;
}

LockedRuntime::LockedRuntime() { runtime_mutex.lock(); }
LockedRuntime::~LockedRuntime() { runtime_mutex.unlock(); }

Runtime& LockedRuntime::operator*() const {
  // Never destroyed: a program's static destructors may still call HIP.
  static Runtime& runtime = *new Runtime;
  return runtime;
}

}  // namespace hipemu
