// Instructions put together from unpacked operations: packed math and mixed precision.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

/// For one element of a packed result: which sources give their high element, and which negate.
struct Selection {
  u32 high;
  u32 negate;
};

VectorSource element_of(Operand operand, ValueType type, Selection selection, unsigned position) {
  operand.negate = has_bit(selection.negate, position);
  const bool high = has_bit(selection.high, position);
  return type.bits == 16 ? VectorSource(operand, type, Field::half(high))
                         : VectorSource::dword_of(operand, type, high);
}

/// Applies `operation` to both halves of a register, or to both registers of a pair.
InstructionPtr decode_packed(Statement& statement, const VectorOperation& operation) {
  const Selection for_low{statement.take_list("op_sel").value_or(0),
                          statement.take_list("neg_lo").value_or(0)};
  const Selection for_high{statement.take_list("op_sel_hi").value_or(~0U),
                           statement.take_list("neg_hi").value_or(0)};
  const unsigned dwords = operation.result.bits / 16;

  VectorStep low(operation);
  low.destination = statement.take_vector_registers(dwords);
  low.take_output_modifiers(statement, operation);
  low.dpp = Dpp::take_from(statement);
  VectorStep high = low;
  if (dwords == 1) {
    low.field = Field::half(false);
    high.field = Field::half(true);
    high.unused = Unused::preserved;
  } else {
    ++high.destination;
  }

  for (unsigned i = 0; i < operation.source_count; ++i) {
    const Operand operand = operation.accumulates && i + 1 == operation.source_count
                                ? Operand::vector_register(low.destination, dwords)
                                : statement.take_operand();
    low.sources[i] = element_of(operand, operation.sources[i], for_low, i);
    high.sources[i] = element_of(operand, operation.sources[i], for_high, i);
  }
  return make_pair(low, high);
}

VectorStep make_move(const VectorOperation& move, unsigned destination,
                     const VectorSource& source) {
  VectorStep step(move);
  step.destination = destination;
  step.sources[0] = source;
  return step;
}

/// Each source gives one dword of the result; op_sel says which of its own.
InstructionPtr decode_packed_move(Statement& statement, const VectorOperation& move) {
  const Selection selection{statement.take_list("op_sel").value_or(0), 0};
  statement.take_list("op_sel_hi");
  const unsigned destination = statement.take_vector_registers(2);
  const VectorSource low = element_of(statement.take_operand(), move.result, selection, 0);
  const VectorSource high = element_of(statement.take_operand(), move.result, selection, 1);
  return make_pair(make_move(move, destination, low), make_move(move, destination + 1, high));
}

/// A float fma whose sources are halves where op_sel_hi says so; op_sel then picks the half.
void define_mixed(InstructionSet& set, const char* name, const VectorOperation& fma, Field field) {
  set.define(name, [=](Statement& statement) {
    const u32 is_high = statement.take_list("op_sel").value_or(0);
    const u32 is_half = statement.take_list("op_sel_hi").value_or(0);
    VectorStep step(fma);
    step.destination = statement.take_vector_registers(1);
    step.field = field;
    step.unused = Unused::preserved;
    step.take_output_modifiers(statement, fma);
    for (unsigned i = 0; i < fma.source_count; ++i) {
      const Operand operand = statement.take_operand();
      step.sources[i] = has_bit(is_half, i)
                            ? VectorSource::widened_half(operand, has_bit(is_high, i))
                            : VectorSource(operand, kTypeOf<float>);
    }
    step.dpp = Dpp::take_from(statement);
    return make_single(step);
  });
}

}  // namespace

void define_vector_packed(InstructionSet& set, const VectorOperations& operations) {
  const auto define = [&](const std::string& name, const std::string& base, auto decode) {
    set.define(name, [decode, operation = operations.at(base)](Statement& statement) {
      return decode(statement, operation);
    });
  };
  for (const std::string name :
       {"add_f16", "mul_f16",    "fma_f16",     "fmac_f16",    "min_f16",    "max_f16",
        "add_f32", "mul_f32",    "fma_f32",     "add_i16",     "add_u16",    "sub_i16",
        "sub_u16", "mad_i16",    "mad_u16",     "min_i16",     "min_u16",    "max_i16",
        "max_u16", "mul_lo_u16", "lshlrev_b16", "lshrrev_b16", "ashrrev_i16"}) {
    define("v_pk_" + name, "v_" + name, decode_packed);
  }
  define("v_pk_mov_b32", "v_mov_b32", decode_packed_move);

  const VectorOperation fma_to_half = make_operation(
      [](float a, float b, float c) { return static_cast<f16>(__builtin_fmaf(a, b, c)); });
  define_mixed(set, "v_fma_mix_f32", operations.at("v_fma_f32"), Field{});
  define_mixed(set, "v_fma_mixlo_f16", fma_to_half, Field::half(false));
  define_mixed(set, "v_fma_mixhi_f16", fma_to_half, Field::half(true));
}

}  // namespace hipemu
