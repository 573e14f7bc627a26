#include "runtime/backlog.hpp"

#include <algorithm>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

constexpr std::size_t kMostJobs = 1024;
constexpr std::chrono::seconds kLongestNeglect{1};

}  // namespace

Backlog::Backlog(const AddressSpace& memory, EarlyReads& early_reads)
    : memory_(memory), early_reads_(early_reads), host_watch_(memory) {}

Ticket Backlog::add(Task task, int device, std::vector<Ticket> after) {
  if (jobs_.size() >= kMostJobs) finish(jobs_.begin()->first);
  if (jobs_.empty()) busy_since_ = std::chrono::steady_clock::now();
  if (task.calls_host || memory_.has_host_visible_memory()) start_caretaker();
  for (const Region& result : task.results) host_watch_.protect(result);
  std::sort(after.rbegin(), after.rend());
  jobs_.emplace(++last_ticket_, Job{std::move(task), device, std::move(after)});
  return last_ticket_;
}

void Backlog::run(Ticket ticket) {
  const auto job = jobs_.extract(ticket);
  if (job.empty()) return;
  for (const Ticket earlier : job.mapped().after) run(earlier);
  const auto writes = [](const auto& entry) { return entry.second.task.writes; };
  const bool overtakes =
      settings().checks_waits && std::any_of(jobs_.begin(), jobs_.lower_bound(ticket), writes);
  early_reads_.agent() = {ticket, overtakes};
  job.mapped().task.run();
}

void Backlog::watch_results() {
  if (jobs_.empty()) early_reads_.clear();
  for (const auto& entry : jobs_) {
    for (const Region& result : entry.second.task.results) host_watch_.protect(result);
  }
}

void Backlog::finish(Ticket ticket) {
  if (is_finished(ticket)) return;
  host_watch_.lift();
  run(ticket);
  watch_results();
}

bool Backlog::poll(Ticket ticket) {
  const bool was_finished = is_finished(ticket);
  finish(ticket);
  return was_finished;
}

void Backlog::finish_all(int device) {
  std::vector<Ticket> tickets;
  for (const auto& [ticket, job] : jobs_) {
    if (device == kAllDevices || job.device == device) tickets.push_back(ticket);
  }
  host_watch_.lift();
  std::for_each(tickets.rbegin(), tickets.rend(), [this](Ticket ticket) { run(ticket); });
  watch_results();
}

void Backlog::finish_oldest_first() {
  host_watch_.lift();
  while (!jobs_.empty()) run(jobs_.begin()->first);
  early_reads_.clear();
}

void Backlog::finish_if_neglected() {
  if (std::chrono::steady_clock::now() - busy_since_ < kLongestNeglect) return;
  early_reads_.clear();  // They may have been polls.
  finish_oldest_first();
}

bool Backlog::admit_host(u64 address) {
  if (!host_watch_.admit(address)) return false;
  const EarlyReads::Agent running =
      std::exchange(early_reads_.agent(), {++last_ticket_, !jobs_.empty(), "the host"});
  early_reads_.note_read(address, 1);
  early_reads_.agent() = running;
  return true;
}

}  // namespace hipemu
