#include "execute/scheduler.hpp"

#include <llvm/Demangle/Demangle.h>

#include <chrono>
#include <cstdio>

#include "decode/program.hpp"
#include "execute/dispatch.hpp"
#include "support/failure.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

// A turn must end even without a barrier or a sleep, since look-back scans spin without either.
constexpr u32 kShortestTurn = 16;
constexpr u32 kLongestTurn = 2048;

u64 resident_blocks(const Target& target) {
  const u64 most = Hostcall::kMaxWaves / (kMaxBlockThreads / target.lanes);
  const u64 wanted = settings().resident_blocks;
  if (wanted > most) fatal(format("HIPEMU_RESIDENT_BLOCKS may be %lu at most", most));
  return wanted == 0 ? kComputeUnits : wanted;
}

[[noreturn]] void report(const Fault& error, const Launch& launch, u64 block_index,
                         unsigned wave_index, const Instruction& instruction) {
  const Extent& grid = launch.grid;
  fatal(format("%s\n  kernel:      %s\n  instruction: %s\n  block (%u, %u, %u), wave %u",
               error.reason.c_str(), llvm::demangle(launch.kernel->name).c_str(),
               instruction.assembly().text.c_str(), grid.coordinate(block_index, 0),
               grid.coordinate(block_index, 1), grid.coordinate(block_index, 2), wave_index));
}

void refill(std::vector<std::byte>& memory, std::size_t bytes) {
  if (memory.size() < bytes) memory.resize(bytes);
  fill_with_garbage(memory.data(), bytes);
}

}  // namespace

Scheduler::Scheduler(const Target& target, AddressSpace& memory)
    : target_(target),
      memory_(memory),
      hostcall_(memory),
      random_(settings().seed),
      slots_(resident_blocks(target)) {}

Work Scheduler::run(const Launch& launch) {
  if (launch.kernel->lanes != target_.lanes) {
    fatal(format("%s was compiled for waves of %u lanes, but the emulated %s has %u",
                 llvm::demangle(launch.kernel->name).c_str(), launch.kernel->lanes, target_.name,
                 target_.lanes));
  }
  const auto start_time = std::chrono::steady_clock::now();
  work_ = {};
  const Dispatch dispatch(launch, target_, memory_, hostcall_);

  // Blocks start in order, as on the hardware; look-back scans depend on that.
  const u64 block_count = launch.grid.count();
  u64 started = 0;
  std::vector<Slot*> busy;
  for (; started < block_count && started < slots_.size(); ++started) {
    start_block(launch, dispatch, *busy.emplace_back(&slots_[started]), started);
  }
  while (!busy.empty()) {
    const auto chosen = busy.begin() + random_.below(busy.size());
    if (advance_block(launch, **chosen)) continue;
    if (started < block_count) {
      start_block(launch, dispatch, **chosen, started++);
    } else {
      busy.erase(chosen);
    }
  }

  if (settings().trace) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_time;
    std::fprintf(stderr,
                 "HIP emulator: device %d, %lu blocks of %lu, %lu wave-instructions, "
                 "%lu bytes read, %lu written, %.6f s: %s\n",
                 launch.device, block_count, launch.block.count(), work_.instructions,
                 work_.bytes_read, work_.bytes_written, time.count(),
                 llvm::demangle(launch.kernel->name).c_str());
  }
  return work_;
}

void Scheduler::start_block(const Launch& launch, const Dispatch& dispatch, Slot& slot,
                            u64 block_index) {
  slot.block_index = block_index;
  slot.wave_count = dispatch.waves_per_block();
  if (slot.waves.size() < slot.wave_count) slot.waves = std::vector<ResidentWave>(slot.wave_count);
  const u32 lane_scratch = dispatch.scratch_bytes_per_lane();
  const std::size_t wave_scratch = std::size_t{lane_scratch} * target_.lanes;
  refill(slot.lds, launch.lds_bytes());
  refill(slot.scratch, wave_scratch * slot.wave_count);

  Instruction* entry = nullptr;
  try {
    entry = launch.program->at(dispatch.entry());
  } catch (const Fault&) {
    fatal("a code object is damaged: it lacks the code of " + llvm::demangle(launch.kernel->name));
  }
  for (unsigned index = 0; index < slot.wave_count; ++index) {
    slot.waves[index].next = entry;
    Wave& wave = slot.waves[index].state;
    wave.memory = &memory_;
    wave.work = &work_;
    wave.lds = {slot.lds.data(), launch.lds_bytes()};
    wave.scratch = {slot.scratch.data() + index * wave_scratch, lane_scratch};
    wave.compute_unit = (&slot - slots_.data()) % kComputeUnits;
    dispatch.start_wave(wave, block_index, index);
  }
}

bool Scheduler::advance_block(const Launch& launch, Slot& slot) {
  unsigned waiting = 0;
  unsigned ended = 0;
  const unsigned first = random_.below(slot.wave_count);
  for (unsigned turn = 0; turn < slot.wave_count; ++turn) {
    const unsigned index = (first + turn) % slot.wave_count;
    ResidentWave& wave = slot.waves[index];
    try {
      if (wave.state.flow == Flow::proceed) {
        advance_wave(*launch.program, wave,
                     kShortestTurn + random_.below(kLongestTurn - kShortestTurn));
      }
    } catch (const Fault& error) {
      report(error, launch, slot.block_index, index, *wave.next);
    }
    waiting += wave.state.flow == Flow::barrier;
    ended += wave.state.flow == Flow::end;
  }

  // A barrier does not wait for waves that have ended.
  if (waiting + ended == slot.wave_count) {
    for (unsigned index = 0; index < slot.wave_count; ++index) {
      Flow& flow = slot.waves[index].state.flow;
      if (flow == Flow::barrier) flow = Flow::proceed;
    }
  }
  return ended < slot.wave_count;
}

void Scheduler::advance_wave(Program& program, ResidentWave& wave, u32 budget) {
  Wave& state = wave.state;
  u32 executed = 0;
  while (executed < budget && state.flow == Flow::proceed) {
    Instruction& instruction = *wave.next;
    instruction.execute(state);
    ++executed;
    if (state.flow == Flow::jump) {
      wave.next = program.jump_target(instruction, state.jump_address);
      state.flow = Flow::proceed;
    } else if (state.flow != Flow::end) {
      wave.next = program.after(instruction);
    }
  }
  work_.instructions += executed;
  if (state.flow == Flow::sleep) {
    hostcall_.serve();
    state.flow = Flow::proceed;
  }
}

}  // namespace hipemu
