// Scalar loads, and the other requests that return a value: clocks and messages.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/global_history.hpp"
#include "isa/scalar_source.hpp"
#include "machine/address_space.hpp"
#include "machine/clock.hpp"
#include "machine/early_reads.hpp"

namespace hipemu {
namespace {

/// How many of a load's bytes the source program must have asked for. The compiler widens an
/// aligned load to the next size that exists: a byte to a dword, three dwords to four, and so on.
u64 bytes_surely_wanted(u64 address, u64 bytes) {
  if (bytes == 4) return 1;
  return bytes > 8 && address % bytes == 0 ? bytes / 2 + 1 : bytes;
}

InstructionPtr decode_load(Statement& statement, unsigned dwords) {
  const unsigned destination = statement.take_scalar_registers(dwords);
  const unsigned base = statement.take_scalar_registers(2);
  const ScalarSource offset(statement.take_operand(), kTypeOf<u64>);
  const i64 immediate = statement.take_number("offset").value_or(0);
  const bool passes_cache = statement.take_flag("glc");
  statement.take_flag("dlc");
  return make_instruction([=](Wave& wave) {
    const u64 address = wave.scalar(base, 2) + offset.read(wave) + immediate;
    const u64 bytes = dwords * sizeof(u32);
    const Region* region = wave.memory->find(address);
    if (region == nullptr || !region->contains(address, bytes_surely_wanted(address, bytes))) {
      fault(format("bad address: the wave reads %lu bytes at %s", bytes,
                   wave.memory->describe(address).c_str()));
    }
    // The hardware drops the low bits, and so would load other bytes than the program meant.
    if (address % sizeof(u32) != 0) fault(format("bad address: %#lx is misaligned", address));
    if (wave.early_reads != nullptr) {
      wave.early_reads->note_read(address, bytes_surely_wanted(address, bytes));
    }
    if (wave.global_history != nullptr && !passes_cache) {
      wave.global_history->add_scalar_load(wave, *region, address,
                                           bytes_surely_wanted(address, bytes));
    }
    std::memcpy(&wave.sgpr[destination], pointer_to(address), bytes);
    if (region->is_counted) wave.work->bytes_read += bytes;
  });
}

InstructionPtr decode_clock(Statement& statement, unsigned dwords) {
  const unsigned destination = statement.take_scalar_registers(dwords);
  return make_instruction([=](Wave& wave) { wave.set_scalar(destination, dwords, clock_ticks()); });
}

/// The other messages serve trap handlers.
InstructionPtr decode_message(Statement& statement, unsigned dwords) {
  if (statement.take_modifier("sendmsg") != "(MSG_RTN_GET_REALTIME)") fault("unknown message");
  return decode_clock(statement, dwords);
}

std::string load_name(const Target& target, unsigned dwords) {
  if (target.is_gfx11()) return format("s_load_b%u", 32 * dwords);
  return dwords == 1 ? "s_load_dword" : format("s_load_dwordx%u", dwords);
}

}  // namespace

void define_scalar_memory(InstructionSet& set) {
  for (const unsigned dwords : {1, 2, 4, 8, 16}) {
    set.define(load_name(set.target(), dwords),
               [dwords](Statement& statement) { return decode_load(statement, dwords); });
  }
  for (const char* name : {"s_memtime", "s_memrealtime"}) {
    set.define(name, [](Statement& statement) { return decode_clock(statement, 2); });
  }
  for (const unsigned dwords : {1, 2}) {
    set.define(format("s_sendmsg_rtn_b%u", 32 * dwords),
               [dwords](Statement& statement) { return decode_message(statement, dwords); });
  }
}

}  // namespace hipemu
