// The work of all streams that has not run yet. It runs as late as HIP allows, so that a program
// which forgets to wait for it finds out.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/early_reads.hpp"
#include "runtime/host_watch.hpp"

namespace hipemu {

struct Task {
  std::function<void()> run;
  bool writes = false;               ///< Whether it may write memory.
  std::vector<Region> results = {};  ///< Bytes that it may write, if they are known.
  bool calls_host = false;
};

inline Task host_task(std::function<void()> call) { return {std::move(call), false, {}, true}; }

/// Numbers the queued tasks from 1, so that 0 is always finished.
using Ticket = u64;

class Backlog {
 public:
  Backlog(const AddressSpace& memory, EarlyReads& early_reads);

  /// The task will run after those of `after`.
  Ticket add(Task task, int device, std::vector<Ticket> after);

  bool is_finished(Ticket ticket) const { return jobs_.count(ticket) == 0; }

  /// Whether the task has run. If not, it will have when the program asks again.
  bool poll(Ticket ticket);

  /// Runs the task, those that must come before it, and no others.
  void finish(Ticket ticket);

  /// Finishes the tasks of a device, or of kAllDevices. The newest go first, as far as they can.
  void finish_all(int device);

  void finish_oldest_first();

  /// For a program that waits without telling the runtime: it polls memory, or expects a callback.
  void finish_if_neglected();

  /// Takes note that the host has used the protected byte at `address`, and lets it go on.
  /// False if that is no byte of ours.
  bool admit_host(u64 address);

 private:
  struct Job {
    Task task;
    int device;
    std::vector<Ticket> after;
  };

  void run(Ticket ticket);
  void watch_results();

  const AddressSpace& memory_;
  EarlyReads& early_reads_;
  HostWatch host_watch_;
  std::map<Ticket, Job> jobs_;
  Ticket last_ticket_ = 0;
  std::chrono::steady_clock::time_point busy_since_;
};

}  // namespace hipemu
