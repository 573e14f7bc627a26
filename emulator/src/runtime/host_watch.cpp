#include "runtime/host_watch.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <csignal>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

struct sigaction programs_handler;

// It may lock and allocate, because the signal comes from the thread's own load or store.
void handle_fault(int signal, siginfo_t* details, void* /*context*/) {
  const bool is_protection = details->si_code == SEGV_ACCERR;
  if (is_protection && LockedRuntime()->backlog.admit_host(address_of(details->si_addr))) return;
  sigaction(signal, &programs_handler, nullptr);  // The access is repeated, and goes there.
}

// The program may have put in a handler of its own at any time.
void install_handler() {
  struct sigaction action{};
  action.sa_sigaction = handle_fault;
  action.sa_flags = SA_SIGINFO;
  struct sigaction previous{};
  sigaction(SIGSEGV, &action, &previous);
  if (previous.sa_sigaction != handle_fault) programs_handler = previous;
}

u64 page_of(u64 address) { return address - address % page_bytes(); }

}  // namespace

void HostWatch::protect(const Region& bytes) {
  const Region* allocation = memory_.find(bytes.start);
  if (!settings().checks_waits || allocation == nullptr || !allocation->has_own_pages) return;
  const u64 start = round_up(bytes.start, page_bytes());
  const u64 last = bytes.start + bytes.size;
  const bool is_to_end = last == allocation->start + allocation->size;
  const u64 end = is_to_end ? round_up(last, page_bytes()) : page_of(last);
  if (start >= end) return;
  install_handler();
  const Region pages{start, end - start};
  const auto covers = [&](const Region& known) { return known.contains(pages.start, pages.size); };
  if (std::none_of(protected_.begin(), protected_.end(), covers)) protected_.push_back(pages);
  mprotect(pointer_to(pages.start), pages.size, PROT_NONE);
}

void HostWatch::lift() {
  for (const Region& pages : std::exchange(protected_, {})) {
    mprotect(pointer_to(pages.start), pages.size, PROT_READ | PROT_WRITE);
  }
}

// Another thread may have lifted the protection since the signal, so this does not ask for it.
bool HostWatch::admit(u64 address) const {
  const u64 page = page_of(address);
  const Region* allocation = memory_.find(page);
  return allocation != nullptr && allocation->has_own_pages &&
         mprotect(pointer_to(page), page_bytes(), PROT_READ | PROT_WRITE) == 0;
}

}  // namespace hipemu
