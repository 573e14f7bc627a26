#include "execute/resident_block.hpp"

#include <llvm/Support/xxhash.h>

#include <algorithm>

#include "decode/program.hpp"
#include "execute/dispatch.hpp"
#include "execute/hostcall.hpp"
#include "execute/report.hpp"
#include "isa/global_history.hpp"
#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

// A turn must end even without a barrier or a sleep, since a wave may spin without either.
constexpr u32 kShortestTurn = 16;
constexpr u32 kLongestTurn = 2048;

void refill(std::vector<std::byte>& memory, std::size_t bytes) {
  if (memory.size() < bytes) memory.resize(bytes);
  fill_with_garbage(memory.data(), bytes);
}

}  // namespace

void ResidentBlock::start(LaunchContext& context, u64 block_index, u32 place) {
  const Launch& launch = context.launch;
  context_ = &context;
  block_index_ = block_index;
  wave_count_ = context.dispatch.waves_per_block();
  waiting_waves_ = ended_waves_ = 0;
  if (waves_.size() < wave_count_) waves_ = std::vector<UnclearedWave>(wave_count_);
  const u32 lane_scratch = context.dispatch.scratch_bytes_per_lane();
  const std::size_t wave_scratch = std::size_t{lane_scratch} * launch.kernel->lanes;
  refill(lds_, launch.lds_bytes());
  refill(scratch_, wave_scratch * wave_count_);
  const bool checks_races = settings().checks_races && wave_count_ > 1;
  lds_history_.reset(checks_races ? launch.lds_bytes() : 0);
  if (context.global_history != nullptr) {
    context.global_history->start_block(place, block_index, wave_count_);
  }

  Instruction* const entry = launch.program->at(launch.kernel->entry);
  for (unsigned index = 0; index < wave_count_; ++index) {
    Wave& wave = waves_[index];
    order_[index] = wave.index = index;
    wave.next = entry;
    wave.memory = &context.memory;
    wave.work = &context.work;
    wave.lds = {lds_.data(), launch.lds_bytes()};
    wave.scratch = {scratch_.data() + index * wave_scratch, lane_scratch};
    wave.lds_history = checks_races ? &lds_history_ : nullptr;
    wave.early_reads = context.early_reads;
    wave.global_history = context.global_history;
    wave.place = place;
    wave.compute_unit = place % kComputeUnits;
    context.dispatch.start_wave(wave, block_index, index);
  }
}

template <bool StopsAtLoop>
void ResidentBlock::advance_wave(Wave& wave, u32 budget) {
  Program& program = *context_->launch.program;
  wave.last_poll = nullptr;
  u32 executed = 0;
  try {
    for (Instruction* instruction = wave.next; executed < budget;) {
      instruction->execute(wave);
      ++executed;
      if (wave.flow == Flow::proceed) {
        instruction = wave.next = program.after(*instruction);
      } else if (wave.flow == Flow::jump) {
        if (StopsAtLoop && wave.jump_address <= instruction->assembly().address) budget = 0;
        instruction = wave.next = program.jump_target(*instruction, wave.jump_address);
        wave.flow = Flow::proceed;
      } else {
        if (wave.flow == Flow::sleep) context_->hostcall.serve();
        if (wave.flow != Flow::end) wave.next = program.after(*instruction);
        break;
      }
    }
  } catch (const Fault& error) {
    report(error, wave);
  }
  context_->work.instructions += executed;
  if (wave.flow == Flow::yield || wave.flow == Flow::sleep) wave.flow = Flow::proceed;
  waiting_waves_ += wave.flow == Flow::barrier;
  ended_waves_ += wave.flow == Flow::end;
}

// A barrier does not wait for waves that have ended.
void ResidentBlock::open_barrier_if_reached() {
  if (waiting_waves_ == 0 || waiting_waves_ + ended_waves_ < wave_count_) return;
  waiting_waves_ = 0;
  lds_history_.pass_barrier();
  for (unsigned index = 0; index < wave_count_; ++index) {
    if (waves_[index].flow == Flow::barrier) waves_[index].flow = Flow::proceed;
  }
}

void ResidentBlock::advance(Random& random) {
  for (unsigned turn = 0; turn < wave_count_; ++turn) {
    std::swap(order_[turn], order_[turn + random.below(wave_count_ - turn)]);
    Wave& wave = waves_[order_[turn]];
    if (wave.flow != Flow::proceed) continue;
    advance_wave<false>(wave, kShortestTurn + random.below(kLongestTurn - kShortestTurn));
  }
  open_barrier_if_reached();
}

u64 ResidentBlock::fingerprint() const {
  u64 print = 0;
  const auto add = [&print](const void* data, std::size_t bytes) {
    print = print * 31 + llvm::xxh3_64bits({static_cast<const u8*>(data), bytes});
  };
  const Kernel& kernel = *context_->launch.kernel;
  add(lds_.data(), context_->launch.lds_bytes());
  for (unsigned index = 0; index < wave_count_; ++index) {
    const Wave& wave = waves_[index];
    const u64 place[] = {address_of(wave.next), static_cast<u64>(wave.flow)};
    add(place, sizeof(place));
    add(wave.sgpr, sizeof(wave.sgpr));
    add(wave.vgpr, std::min(kernel.vector_registers, kFirstAgpr) * sizeof(Row));
    add(wave.vgpr + kFirstAgpr, std::min(kernel.accumulation_registers, kFirstAgpr) * sizeof(Row));
    add(wave.scratch.data, std::size_t{wave.scratch.size} * wave.lanes);
  }
  return print;
}

// Brent's search for a cycle: each state is compared with that of the last power of two.
bool ResidentBlock::is_going_round(u64 rounds, Effects& effects) {
  u64 remembered = fingerprint();
  for (u64 round = 1; round <= rounds; ++round) {
    for (unsigned index = 0; index < wave_count_; ++index) {
      Wave& wave = waves_[index];
      if (wave.flow != Flow::proceed) continue;
      wave.effects = &effects;
      advance_wave<true>(wave, std::numeric_limits<u32>::max());
      wave.effects = nullptr;
    }
    open_barrier_if_reached();
    if (effects.changed_memory || has_ended()) return false;
    const u64 print = fingerprint();
    if (print == remembered) return true;
    if ((round & (round - 1)) == 0) remembered = print;
  }
  return false;
}

void ResidentBlock::report_deadlock(const std::string& reason) const {
  const auto runs = [](const Wave& wave) { return wave.flow == Flow::proceed; };
  for (unsigned index = 0; index < wave_count_; ++index) {
    const Wave& wave = waves_[index];
    const u64 threads = context_->launch.block.count() - u64{index} * wave.lanes;
    if (runs(wave) && wave.exec() != (low_bits(threads) & wave.all_lanes())) {
      report(
          {reason +
           "\n  lock step:   the wave's other lanes cannot go on before these leave the loop. If "
           "these wait for them, see docs/thread-scheduling.md."},
          wave);
    }
  }
  report({reason}, *std::find_if(waves_.begin(), waves_.end(), runs));
}

void ResidentBlock::report(const Fault& error, const Wave& wave) const {
  report_fault(error, context_->launch, block_index_, wave);
}

}  // namespace hipemu
