// Waits, write-backs and invalidations. Every access completes at once and there are no caches, so
// they matter only to the check for missing fences.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/global_history.hpp"

namespace hipemu {
namespace {

InstructionPtr make_idle() {
  return make_instruction([](Wave&) {});
}

InstructionPtr make_wait(Counter counter, u32 unfinished) {
  return make_instruction([=](Wave& wave) {
    if (wave.global_history != nullptr) wave.global_history->wait(wave, counter, unfinished);
  });
}

void define_waits(InstructionSet& set) {
  set.define("s_waitcnt", [](Statement& statement) {
    const auto count = statement.take_modifier("vmcnt");
    statement.ignore_rest();
    if (!count) return make_idle();
    return make_wait(kVmcnt, parse_integer(count->substr(1, count->size() - 2)).value_or(0));
  });
  for (const Counter counter : {kVmcnt, kVscnt}) {
    const char* name = counter == kVmcnt ? "s_waitcnt_vmcnt" : "s_waitcnt_vscnt";
    set.define(name, [counter](Statement& statement) {
      statement.ignore_rest();
      return make_wait(counter, bit_field(statement.assembly().first_word, 0, 6));
    });
  }
  set.define("s_wait_idle", [](Statement&) {
    return make_instruction([](Wave& wave) {
      if (wave.global_history == nullptr) return;
      for (const Counter counter : {kVmcnt, kVscnt}) wave.global_history->wait(wave, counter, 0);
    });
  });
}

InstructionPtr decode_cache_control(Statement& statement, const CacheControl& control) {
  const bool has_scope = control.scope_bit == nullptr || statement.has_flag(control.scope_bit);
  statement.ignore_rest();
  return make_instruction([=](Wave& wave) {
    ++wave.issued[kVmcnt];
    if (has_scope && wave.global_history != nullptr) {
      wave.global_history->control_caches(wave, control);
    }
  });
}

}  // namespace

void define_memory_order(InstructionSet& set) {
  define_waits(set);
  for (const CacheControl& control : set.target().memory.controls) {
    if (control.mnemonic == nullptr) continue;
    set.define(control.mnemonic, [control](Statement& statement) {
      return decode_cache_control(statement, control);
    });
  }
}

}  // namespace hipemu
