#include "execute/deadlock.hpp"

#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {

void DeadlockSearch::run(const std::vector<ResidentBlock*>& blocks, u64 unstarted_blocks) {
  Effects effects;
  for (ResidentBlock* block : blocks) {
    if (block->is_going_round(rounds_, effects)) continue;
    // Longer cycles are found later, and the searches stay a small part of the work.
    patience_ *= 2;
    rounds_ += rounds_ / 2;
    waits_for_host_since_.reset();
    return;
  }
  if (effects.used_host_memory) {
    // Another thread of the host may yet write there.
    constexpr std::chrono::seconds kHostsTime{5};
    const auto now = std::chrono::steady_clock::now();
    if (!waits_for_host_since_) waits_for_host_since_ = now;
    patience_ += kFirstPatience;
    if (now - *waits_for_host_since_ < kHostsTime) return;
  }
  std::string reason = "deadlock: every wave that can run is in a loop that changes nothing";
  if (unstarted_blocks != 0) {
    reason += format("; %lu blocks cannot start before one of these %zu ends", unstarted_blocks,
                     blocks.size());
  }
  blocks.front()->report_deadlock(reason);
}

void DeadlockSearch::check_limit(u64 instructions, const ResidentBlock& block) const {
  const u64 limit = settings().stall_limit;
  if (limit == 0 || (instructions - start_) / 1'000'000 < limit) return;
  block.report_deadlock(
      format("deadlock: no block has ended in %lu million instructions; if the kernel is only "
             "slow, raise HIPEMU_STALL_LIMIT",
             limit));
}

}  // namespace hipemu
