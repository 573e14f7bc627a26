#include "execute/scheduler.hpp"

#include <llvm/Demangle/Demangle.h>

#include <chrono>
#include <cstdio>
#include <map>

#include "execute/deadlock.hpp"
#include "execute/dispatch.hpp"
#include "machine/early_reads.hpp"
#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

u64 resident_blocks(const Target& target) {
  const u64 most = Hostcall::kMaxWaves / (kMaxBlockThreads / target.lanes);
  const u64 wanted = settings().resident_blocks;
  if (wanted > most) fatal(format("HIPEMU_RESIDENT_BLOCKS may be %lu at most", most));
  return wanted == 0 ? kComputeUnits : wanted;
}

}  // namespace

Scheduler::Scheduler(const Target& target, AddressSpace& memory, EarlyReads& early_reads)
    : target_(target),
      memory_(memory),
      early_reads_(early_reads),
      hostcall_(memory),
      random_(settings().seed),
      usual_blocks_(resident_blocks(target)) {}

Work Scheduler::run(const Launch& launch) {
  if (launch.kernel->lanes != target_.lanes) {
    fatal(format("%s was compiled for waves of %u lanes, but the emulated %s has %u",
                 llvm::demangle(launch.kernel->name).c_str(), launch.kernel->lanes, target_.name,
                 target_.lanes));
  }
  const auto start_time = std::chrono::steady_clock::now();
  const Dispatch dispatch(launch, target_, memory_, hostcall_);
  early_reads_.agent().name = launch.kernel->name.c_str();
  const bool checks_fences = settings().checks_fences && launch.grid.count() > 1;
  if (checks_fences) global_history_.start_launch(launch.kernel->vector_registers);
  LaunchContext context{launch,
                        dispatch,
                        memory_,
                        hostcall_,
                        early_reads_.concerns_agent() ? &early_reads_ : nullptr,
                        checks_fences ? &global_history_ : nullptr,
                        {}};
  const Work& work = context.work;

  // Blocks start in order, as on the hardware; look-back scans depend on that.
  const u64 block_count = launch.grid.count();
  u64 started = 0;
  std::vector<ResidentBlock*> busy;
  std::map<const ResidentBlock*, u32> place_of;
  const auto start_next = [&](ResidentBlock& block) {
    block.start(context, started++, place_of[&block]);
  };
  u64 places = 0;  // Of `blocks_`, which this launch uses.
  const auto widen_to = [&](u64 most) {
    for (; started < block_count && places < most; ++places) {
      if (places == blocks_.size()) blocks_.emplace_back();
      place_of[&blocks_[places]] = places;
      start_next(*busy.emplace_back(&blocks_[places]));
    }
  };
  DeadlockSearch deadlock;
  const auto resolve = [&](std::string reason, const ResidentBlock& stuck) {
    if (started < block_count && places < launch.promised_blocks) {
      widen_to(launch.promised_blocks);
      deadlock = DeadlockSearch(work.instructions);
      return;
    }
    if (started < block_count) {
      reason += format("; %lu blocks cannot start before one of these %zu ends",
                       block_count - started, busy.size());
    }
    stuck.report_deadlock(reason);
  };

  widen_to(usual_blocks_);
  while (!busy.empty()) {
    if (deadlock.is_due(work.instructions)) {
      if (const auto reason = deadlock.run(busy)) resolve(*reason, *busy.front());
    }
    const auto chosen = busy.begin() + random_.below(busy.size());
    (*chosen)->advance(random_);
    if (!(*chosen)->has_ended()) {
      if (const auto reason = deadlock.check_limit(work.instructions)) resolve(*reason, **chosen);
      continue;
    }
    deadlock = DeadlockSearch(work.instructions);
    if (started < block_count) {
      start_next(**chosen);
    } else {
      busy.erase(chosen);
    }
  }

  if (settings().trace) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_time;
    std::fprintf(stderr,
                 "HIP emulator: device %d, %lu blocks of %lu, %lu wave-instructions, "
                 "%lu bytes read, %lu written, %.6f s: %s\n",
                 launch.device, block_count, launch.block.count(), work.instructions,
                 work.bytes_read, work.bytes_written, time.count(),
                 llvm::demangle(launch.kernel->name).c_str());
  }
  return work;
}

}  // namespace hipemu
