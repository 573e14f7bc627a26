#include "execute/scheduler.hpp"

#include <llvm/Demangle/Demangle.h>

#include <chrono>
#include <cstdio>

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
      blocks_(resident_blocks(target)) {}

Work Scheduler::run(const Launch& launch) {
  if (launch.kernel->lanes != target_.lanes) {
    fatal(format("%s was compiled for waves of %u lanes, but the emulated %s has %u",
                 llvm::demangle(launch.kernel->name).c_str(), launch.kernel->lanes, target_.name,
                 target_.lanes));
  }
  const auto start_time = std::chrono::steady_clock::now();
  const Dispatch dispatch(launch, target_, memory_, hostcall_);
  early_reads_.agent().name = launch.kernel->name.c_str();
  LaunchContext context{
      launch, dispatch, memory_, hostcall_, early_reads_.concerns_agent() ? &early_reads_ : nullptr,
      {}};
  const Work& work = context.work;

  // Blocks start in order, as on the hardware; look-back scans depend on that.
  const u64 block_count = launch.grid.count();
  u64 started = 0;
  const auto start_next = [&](ResidentBlock& block) {
    block.start(context, started++, (&block - blocks_.data()) % kComputeUnits);
  };
  std::vector<ResidentBlock*> busy;
  while (started < block_count && started < blocks_.size()) {
    start_next(*busy.emplace_back(&blocks_[started]));
  }
  DeadlockSearch deadlock;
  while (!busy.empty()) {
    if (deadlock.is_due(work.instructions)) deadlock.run(busy, block_count - started);
    const auto chosen = busy.begin() + random_.below(busy.size());
    (*chosen)->advance(random_);
    if (!(*chosen)->has_ended()) {
      deadlock.check_limit(work.instructions, **chosen);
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
