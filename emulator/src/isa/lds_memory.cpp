// The ds_* instructions that access LDS.
#include "decode/instruction_set.hpp"
#include "isa/addressing.hpp"
#include "isa/families.hpp"

namespace hipemu {
namespace {

/// The operands are: [result,] address, [data, [second]].
InstructionPtr decode_single(Statement& statement, Transfer transfer) {
  const unsigned dwords = transfer.dwords();
  if (transfer.has_result) transfer.result = statement.take_vector_registers(dwords);
  const unsigned address = statement.take_vector_registers(1);
  if (transfer.kind != Transfer::Kind::load)
    transfer.data = statement.take_vector_registers(dwords);
  if (transfer.has_second) transfer.second = statement.take_vector_registers(dwords);
  const u32 offset = statement.take_number("offset").value_or(0);
  return make_instruction([=](Wave& wave) {
    transfer.run(wave, locate_in_lds(wave, transfer, wave.exec(), wave.vgpr[address], offset));
  });
}

/// Reads or writes two elements, whose offsets count in units of `stride` elements.
InstructionPtr decode_double(Statement& statement, const Transfer& element, unsigned stride) {
  const unsigned dwords = element.dwords();
  Transfer first = element;
  Transfer second = element;
  if (element.has_result) {
    first.result = statement.take_vector_registers(2 * dwords);
    second.result = first.result + dwords;
  }
  const unsigned address = statement.take_vector_registers(1);
  if (!element.has_result) {
    first.data = statement.take_vector_registers(dwords);
    second.data = statement.take_vector_registers(dwords);
  }
  const u32 first_offset = statement.take_number("offset0").value_or(0) * stride * element.bytes;
  const u32 second_offset = statement.take_number("offset1").value_or(0) * stride * element.bytes;
  return make_instruction([=](Wave& wave) {
    // Both are located first, because a load may overwrite its own address register.
    const Row& offsets = wave.vgpr[address];
    const LaneAddresses located[] = {
        locate_in_lds(wave, first, wave.exec(), offsets, first_offset),
        locate_in_lds(wave, second, wave.exec(), offsets, second_offset)};
    first.run(wave, located[0]);
    second.run(wave, located[1]);
  });
}

/// "add_u32" and "_rtn" give "ds_add_rtn_u32".
std::string mnemonic(std::string name, const char* infix) {
  return "ds_" + name.insert(name.rfind('_'), infix);
}

void define_single(InstructionSet& set, const NamedTransfer& named, const char* infix) {
  set.define(mnemonic(named.lds_name, infix), [transfer = named.transfer](Statement& statement) {
    return decode_single(statement, transfer);
  });
}

void define_double(InstructionSet& set, const NamedTransfer& named, const char* infix,
                   unsigned stride) {
  set.define(mnemonic(named.lds_name, infix),
             [element = named.transfer, stride](Statement& statement) {
               return decode_double(statement, element, stride);
             });
}

}  // namespace

void define_lds_memory(InstructionSet& set) {
  for (const NamedTransfer& named : loads_and_stores()) {
    define_single(set, named, "");
    if (named.transfer.bytes == 4 || named.transfer.bytes == 8) {
      define_double(set, named, "2", 1);
      define_double(set, named, "2st64", 64);
    }
  }
  for (NamedTransfer& named : atomics()) {
    if (named.lds_name.empty()) continue;
    define_single(set, named, "");
    named.transfer.has_result = true;
    define_single(set, named, "_rtn");
  }
}

}  // namespace hipemu
