// The flat_*, global_* and scratch_* instructions.
#include "decode/instruction_set.hpp"
#include "isa/addressing.hpp"
#include "isa/families.hpp"
#include "isa/scalar_source.hpp"

namespace hipemu {
namespace {

enum class Space { flat, global, scratch };

InstructionPtr make_access(Space space, const Transfer& transfer, const Operand& vector,
                           const ScalarSource& scalar, i64 offset) {
  const unsigned index = vector.index;
  const unsigned dwords = vector.dwords;
  if (space == Space::scratch) {
    return make_instruction([=](Wave& wave) {
      ++wave.issued[transfer.counter];
      const Row& offsets = dwords == 0 ? kZeroRow : wave.vgpr[index];
      transfer.run(wave, locate_in_scratch(wave, transfer, wave.exec(), offsets,
                                           scalar.read(wave) + offset));
    });
  }
  // Beside a scalar base, the vector part is an unsigned 32-bit offset.
  return make_instruction([=](Wave& wave) {
    ++wave.issued[transfer.counter];
    const WideAddresses addresses{wave.vgpr[index], dwords == 2 ? wave.vgpr[index + 1] : kZeroRow,
                                  scalar.read(wave) + offset};
    transfer_wide(wave, transfer, addresses, space == Space::flat);
  });
}

bool has_device_scope(const Statement& statement, Transfer::Kind kind) {
  if (kind == Transfer::Kind::atomic) return true;
  const MemoryModel& model = statement.target().memory;
  const char* bit = kind == Transfer::Kind::load ? model.load_scope_bit : model.store_scope_bit;
  return bit == nullptr || statement.has_flag(bit);
}

/// The operands are: [result,] vector address, [data,] [scalar address].
InstructionPtr decode(Statement& statement, Space space, Transfer transfer) {
  transfer.has_device_scope = has_device_scope(statement, transfer.kind);
  // These bits steer caches, except that the first asks an atomic for the old value.
  const bool first_bit = statement.take_flag(statement.target().is_gfx11() ? "glc" : "sc0");
  const bool second_bit = statement.take_flag(statement.target().is_gfx11() ? "dlc" : "sc1");
  const bool streams = statement.take_flag(statement.target().is_gfx11() ? "slc" : "nt");
  const bool is_atomic = transfer.kind == Transfer::Kind::atomic;
  if (first_bit && is_atomic) transfer.has_result = true;
  transfer.is_coherent = is_atomic || ((first_bit || second_bit) && !streams);
  const bool swaps = statement.mnemonic().find("_atomic_swap") != std::string::npos;
  transfer.is_update = is_atomic && (transfer.has_result || !swaps);
  if (!transfer.has_result) transfer.counter = statement.target().memory.store_counter;

  const unsigned dwords = transfer.dwords();
  if (transfer.has_result) transfer.result = statement.take_vector_registers(dwords);
  const Operand vector = statement.take_operand();
  if (transfer.kind != Transfer::Kind::load) {
    transfer.data = statement.take_vector_registers(transfer.has_second ? 2 * dwords : dwords);
    if (transfer.has_second) transfer.second = transfer.data + dwords;
  }
  const ScalarSource scalar(space == Space::flat ? Operand{} : statement.take_operand(),
                            kTypeOf<u64>);
  return make_access(space, transfer, vector, scalar, statement.take_number("offset").value_or(0));
}

void define_in(InstructionSet& set, const char* prefix, Space space,
               const std::vector<NamedTransfer>& transfers) {
  for (const NamedTransfer& named : transfers) {
    const std::string& name =
        set.target().is_gfx11() ? named.gfx11_flat_name : named.gfx9_flat_name;
    if (name.empty()) continue;
    set.define(prefix + name, [space, transfer = named.transfer](Statement& statement) {
      return decode(statement, space, transfer);
    });
  }
}

}  // namespace

void define_flat_memory(InstructionSet& set) {
  const std::vector<NamedTransfer> moves = loads_and_stores();
  define_in(set, "flat_", Space::flat, moves);
  define_in(set, "global_", Space::global, moves);
  define_in(set, "scratch_", Space::scratch, moves);
  const std::vector<NamedTransfer> updates = atomics();
  define_in(set, "flat_", Space::flat, updates);
  define_in(set, "global_", Space::global, updates);
}

}  // namespace hipemu
