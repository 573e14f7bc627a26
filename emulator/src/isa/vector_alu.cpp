// Decodes the encodings of an unpacked vector ALU instruction (plain, VOP3, SDWA, DPP, true16) into
// a step.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

/// Takes an SDWA selector such as `src0_sel:BYTE_1`.
Field take_sdwa_field(Statement& statement, const char* name) {
  const std::string_view value = statement.take_modifier(name).value_or("DWORD");
  if (value == "DWORD") return {};
  const std::string_view unit = value.substr(0, value.size() - 1);
  if (unit != "BYTE_" && unit != "WORD_") fault("unknown modifier value " + std::string(value));
  const u8 width = unit == "BYTE_" ? 8 : 16;
  return {static_cast<u8>((value.back() - '0') * width), width};
}

Unused take_sdwa_unused(Statement& statement) {
  const std::string_view value = statement.take_modifier("dst_unused").value_or("UNUSED_PAD");
  if (value == "UNUSED_PAD") return Unused::zeroed;
  if (value == "UNUSED_SEXT") return Unused::sign_extended;
  if (value == "UNUSED_PRESERVE") return Unused::preserved;
  fault("unknown modifier value " + std::string(value));
}

/// op_sel has a bit for each source and then one for the destination; a set bit means high half.
bool selects_high_half(u32 op_sel, unsigned position, ValueType type) {
  if (has_bit(op_sel, position) && type.bits != 16) fault("unknown modifier op_sel");
  return has_bit(op_sel, position);
}

unsigned take_mask_destination(Statement& statement, const VectorOperation& operation) {
  const Target& target = statement.target();
  // On gfx11, v_cmpx writes nothing but EXEC.
  if (operation.writes_exec && target.is_gfx11()) return kExec;
  return statement.take_scalar_registers(target.mask_dwords());
}

void take_destinations(Statement& statement, const VectorOperation& operation, u32 op_sel,
                       VectorStep& step) {
  const ValueType type = operation.result;
  bool high = selects_high_half(op_sel, operation.source_count, type);
  if (type.is_flag()) {
    step.destination = take_mask_destination(statement, operation);
  } else {
    const Operand destination = statement.take_vector_destination(type.dwords());
    if (destination.half != Operand::Half::none && type.bits != 16) fault("unknown operand");
    step.destination = destination.index;
    high = high || destination.half == Operand::Half::high;
  }
  if (operation.has_carry) step.carry_destination = take_mask_destination(statement, operation);

  step.field = take_sdwa_field(statement, "dst_sel");
  step.unused = take_sdwa_unused(statement);
  // On gfx11 the halves of a register are registers of their own.
  if (high || operation.keeps_other_half || (type.bits == 16 && statement.target().is_gfx11())) {
    step.field = Field::half(high);
    step.unused = Unused::preserved;
  }
}

void take_sources(Statement& statement, const VectorOperation& operation, u32 op_sel,
                  VectorStep& step) {
  constexpr const char* kSelectors[] = {"src0_sel", "src1_sel", "src2_sel"};
  for (unsigned i = 0; i < operation.source_count; ++i) {
    const ValueType type = operation.sources[i];
    if (operation.accumulates && i + 1 == operation.source_count) {
      step.sources[i] =
          VectorSource(Operand::vector_register(step.destination, type.dwords()), type, step.field);
      continue;
    }
    const Operand operand = statement.take_operand();
    const bool high = selects_high_half(op_sel, i, type) || operand.half == Operand::Half::high;
    const Field field = high ? Field::half(true) : take_sdwa_field(statement, kSelectors[i]);
    step.sources[i] = VectorSource(operand, type, field);
  }
}

}  // namespace

VectorStep take_step(Statement& statement, const VectorOperation& operation) {
  VectorStep step(operation);
  const u32 op_sel = statement.take_list("op_sel").value_or(0);
  take_destinations(statement, operation, op_sel, step);
  take_sources(statement, operation, op_sel, step);
  step.take_output_modifiers(statement, operation);
  step.dpp = Dpp::take_from(statement);
  return step;
}

void define_vector_alu(InstructionSet& set, const VectorOperations& operations) {
  for (const auto& entry : operations.all()) {
    set.define(entry.first, [operation = entry.second](Statement& statement) {
      return make_single(take_step(statement, operation));
    });
  }
}

}  // namespace hipemu
