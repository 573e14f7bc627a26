#include "execute/deadlock.hpp"

#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {

std::optional<std::string> DeadlockSearch::run(const std::vector<ResidentBlock*>& blocks) {
  Effects effects;
  for (ResidentBlock* block : blocks) {
    if (block->is_going_round(rounds_, effects)) continue;
    // Longer cycles are found later, and the searches stay a small part of the work.
    patience_ *= 2;
    rounds_ += rounds_ / 2;
    waits_for_host_since_.reset();
    return std::nullopt;
  }
  if (effects.used_host_memory) {
    // Another thread of the host may yet write there.
    constexpr std::chrono::seconds kHostsTime{5};
    const auto now = std::chrono::steady_clock::now();
    if (!waits_for_host_since_) waits_for_host_since_ = now;
    patience_ += kFirstPatience;
    if (now - *waits_for_host_since_ < kHostsTime) return std::nullopt;
  }
  return "deadlock: every wave that can run is in a loop that changes nothing";
}

std::optional<std::string> DeadlockSearch::check_limit(u64 instructions) const {
  const u64 limit = settings().stall_limit;
  if (limit == 0 || (instructions - start_) / 1'000'000 < limit) return std::nullopt;
  return format(
      "deadlock: no block has ended in %lu million instructions; if the kernel is only "
      "slow, raise HIPEMU_STALL_LIMIT",
      limit);
}

}  // namespace hipemu
