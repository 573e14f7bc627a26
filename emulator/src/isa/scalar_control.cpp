// Branches, calls, barriers, hardware registers, and the hints that an emulator can ignore.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/global_history.hpp"
#include "isa/lds_history.hpp"
#include "isa/scalar_source.hpp"
#include "isa/split_meetings.hpp"
#include "machine/clock.hpp"

namespace hipemu {
namespace {

/// Takes the operand that counts words from the next instruction.
u64 take_branch_target(Statement& statement) {
  const i64 words = static_cast<i16>(statement.take_operand().value);
  return statement.assembly().next_address() + 4 * words;
}

/// Defines a branch that is taken if a register, a lane mask unless it is SCC, is zero or is not.
void define_branch(InstructionSet& set, const char* name, unsigned tested, bool if_zero) {
  set.define(name, [=](Statement& statement) {
    const u64 target = take_branch_target(statement);
    const unsigned dwords = tested == kScc ? 1 : statement.target().mask_dwords();
    return make_instruction([=](Wave& wave) {
      if ((wave.scalar(tested, dwords) == 0) == if_zero) wave.jump(target);
    });
  });
}

void define_branches(InstructionSet& set) {
  set.define("s_branch", [](Statement& statement) {
    return make_instruction(
        [target = take_branch_target(statement)](Wave& wave) { wave.jump(target); });
  });
  define_branch(set, "s_cbranch_scc0", kScc, true);
  define_branch(set, "s_cbranch_scc1", kScc, false);
  define_branch(set, "s_cbranch_vccz", kVcc, true);
  define_branch(set, "s_cbranch_vccnz", kVcc, false);
  define_branch(set, "s_cbranch_execz", kExec, true);
  define_branch(set, "s_cbranch_execnz", kExec, false);
}

InstructionPtr make_call(const Statement& statement, unsigned link, const Operand& callee) {
  const ScalarSource target(callee, kTypeOf<u64>);
  return make_instruction([=, next = statement.assembly().next_address()](Wave& wave) {
    wave.jump(target.read(wave));
    wave.set_scalar(link, 2, next);
  });
}

void define_calls(InstructionSet& set) {
  set.define("s_getpc_b64", [](Statement& statement) {
    const unsigned destination = statement.take_scalar_registers(2);
    const u64 next = statement.assembly().next_address();
    return make_instruction([=](Wave& wave) { wave.set_scalar(destination, 2, next); });
  });
  set.define("s_setpc_b64", [](Statement& statement) {
    const unsigned target = statement.take_scalar_registers(2);
    return make_instruction([=](Wave& wave) { wave.jump(wave.scalar(target, 2)); });
  });
  set.define("s_swappc_b64", [](Statement& statement) {
    const unsigned link = statement.take_scalar_registers(2);
    return make_call(statement, link, statement.take_operand());
  });
  set.define("s_call_b64", [](Statement& statement) {
    const unsigned link = statement.take_scalar_registers(2);
    return make_call(statement, link, Operand::integer(take_branch_target(statement)));
  });
}

void define_ignored(InstructionSet& set, const char* name) {
  set.define(name, [](Statement& statement) {
    statement.ignore_rest();
    return make_instruction([](Wave&) {});
  });
}

void define_scheduling(InstructionSet& set) {
  set.define("s_endpgm", [](Statement& statement) {
    statement.ignore_rest();
    return make_instruction([](Wave& wave) {
      if (wave.global_history != nullptr) wave.global_history->end_wave(wave);
      wave.flow = Flow::end;
    });
  });
  set.define("s_barrier", [](Statement& statement) {
    return make_instruction([&model = statement.target().memory](Wave& wave) {
      note_barrier(wave);
      if (model.barrier_completes_stores && wave.global_history != nullptr) {
        wave.global_history->wait(wave, model.store_counter, 0);
      }
      wave.flow = Flow::barrier;
    });
  });
  // crosscub-nvcc starts a kernel whose threads wait for each other with a sleep of no time. Their
  // flags and locks would look like races.
  set.define("s_sleep", [](Statement& statement) {
    const bool uses_flags = statement.assembly().text == "s_sleep 0";
    statement.ignore_rest();
    return make_instruction([uses_flags](Wave& wave) {
      if (uses_flags) wave.lds_history = nullptr;
      wave.flow = Flow::sleep;
    });
  });
  const auto ignore = [&set](std::initializer_list<const char*> names) {
    for (const char* name : names) define_ignored(set, name);
  };
  // Every instruction completes at once.
  ignore({"s_nop", "v_nop", "ds_nop", "s_waitcnt_lgkmcnt", "s_waitcnt_expcnt", "s_waitcnt_depctr",
          "s_delay_alu", "s_clause", "v_pipeflush"});
  // These caches have no part in fences.
  ignore({"s_icache_inv", "s_dcache_inv", "s_dcache_inv_vol", "s_dcache_wb", "s_dcache_wb_vol",
          "s_gl1_inv", "s_set_inst_prefetch_distance", "s_atc_probe"});
  // Nothing listens to these.
  ignore({"s_setprio", "s_sendmsg", "s_incperflevel", "s_decperflevel", "s_ttracedata",
          "s_ttracedata_imm", "s_version"});
  // A barrier in software ends with it, so what the waves have handed over there is no race.
  set.define("s_wakeup", [](Statement&) {
    return make_instruction([](Wave& wave) {
      if (wave.lds_history != nullptr) wave.lds_history->pass_barrier();
    });
  });
  set.define("s_trap", [](Statement& statement) {
    statement.ignore_rest();
    return make_instruction([](Wave&) { fault("trap (a failed assert, or abort)"); });
  });
}

/// The bits of a hardware register that `hwreg(id, offset, width)` selects.
struct HardwareField {
  static constexpr u32 kMode = 1;
  static constexpr u32 kHardwareId = 4;
  static constexpr u32 kChipletId = 20;
  static constexpr u32 kGfx11HardwareId = 23;
  static constexpr u32 kShaderCycles = 29;

  explicit HardwareField(Statement& statement) {
    const u32 word = statement.assembly().first_word;
    statement.take_modifier("hwreg");
    id = bit_field(word, 0, 6);
    offset = bit_field(word, 6, 5);
    width = bit_field(word, 11, 5) + 1;
  }

  u32 id;
  u32 offset;
  u32 width;
};

u32 read_hardware_register(const Wave& wave, u32 id) {
  switch (id) {
    case HardwareField::kMode:
      return wave.mode;
    case HardwareField::kHardwareId:
      return wave.compute_unit << 8;
    case HardwareField::kChipletId:
      return 0;
    case HardwareField::kGfx11HardwareId:
      return wave.compute_unit << 10;
    case HardwareField::kShaderCycles:
      return bit_field(clock_ticks(), 0, 20);
    default:
      fault("unknown hardware register");
  }
}

/// Takes the operand whose value goes into `width` bits of MODE.
InstructionPtr decode_set_mode(Statement& statement, u32 offset, u32 width) {
  const ScalarSource source(statement.take_operand(), kTypeOf<u32>);
  return make_instruction([=](Wave& wave) {
    constexpr u32 kRoundingBits = 0xf;
    const u32 mask = low_bits(width) << offset;
    wave.mode = (wave.mode & ~mask) | (source.read(wave) << offset & mask);
    if ((wave.mode & kRoundingBits) != 0) fault("only rounding to nearest is emulated");
  });
}

InstructionPtr decode_set_register(Statement& statement) {
  const HardwareField field(statement);
  if (field.id != HardwareField::kMode) fault("unknown hardware register");
  return decode_set_mode(statement, field.offset, field.width);
}

void define_hardware_registers(InstructionSet& set) {
  set.define("s_getreg_b32", [](Statement& statement) {
    const unsigned destination = statement.take_scalar_registers(1);
    return make_instruction([=, field = HardwareField(statement)](Wave& wave) {
      wave.sgpr[destination] =
          bit_field(read_hardware_register(wave, field.id), field.offset, field.width);
    });
  });
  set.define("s_setreg_b32", decode_set_register);
  set.define("s_setreg_imm32_b32", decode_set_register);
  set.define("s_round_mode", [](Statement& statement) { return decode_set_mode(statement, 0, 4); });
  set.define("s_denorm_mode",
             [](Statement& statement) { return decode_set_mode(statement, 4, 4); });
}

// M0 holds the index in bits 0 to 7, and in bits 12 to 15 the operands that it applies to.
void set_register_index(Wave& wave, u64 index) {
  wave.sgpr[kM0] = (wave.sgpr[kM0] & ~0xffU) | (index & 0xff);
}

void set_indexed_operands(Wave& wave, u32 operands) {
  wave.sgpr[kM0] = (wave.sgpr[kM0] & ~0xf000U) | operands << 12;
}

u32 take_indexed_operands(Statement& statement, unsigned first_bit) {
  statement.take_modifier("gpr_idx");
  return bit_field(statement.assembly().first_word, first_bit, 4);
}

void define_register_indexing(InstructionSet& set) {
  set.define("s_set_gpr_idx_on", [](Statement& statement) {
    const ScalarSource index(statement.take_operand(), kTypeOf<u32>);
    return make_instruction([=, operands = take_indexed_operands(statement, 8)](Wave& wave) {
      set_register_index(wave, index.read(wave));
      set_indexed_operands(wave, operands);
      wave.indexes_registers = true;
    });
  });
  set.define("s_set_gpr_idx_idx", [](Statement& statement) {
    const ScalarSource index(statement.take_operand(), kTypeOf<u32>);
    return make_instruction([=](Wave& wave) { set_register_index(wave, index.read(wave)); });
  });
  set.define("s_set_gpr_idx_mode", [](Statement& statement) {
    const u32 operands = take_indexed_operands(statement, 0);
    return make_instruction([=](Wave& wave) { set_indexed_operands(wave, operands); });
  });
  set.define("s_set_gpr_idx_off", [](Statement&) {
    return make_instruction([](Wave& wave) { wave.indexes_registers = false; });
  });
}

}  // namespace

void define_scalar_control(InstructionSet& set) {
  define_branches(set);
  define_calls(set);
  define_scheduling(set);
  define_hardware_registers(set);
  define_register_indexing(set);
}

}  // namespace hipemu
