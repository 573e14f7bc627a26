// Swaps, and the moves that add M0 to the numbers of their registers.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

/// A move between whole registers or between halves.
VectorStep move_between(const VectorOperation& move, const Operand& to, const Operand& from) {
  const auto field_of = [](const Operand& operand) {
    return operand.half == Operand::Half::none ? Field{}
                                               : Field::half(operand.half == Operand::Half::high);
  };
  VectorStep step(move);
  step.destination = to.index;
  step.field = field_of(to);
  step.unused = Unused::preserved;
  step.sources[0] = VectorSource(from, move.result, field_of(from));
  return step;
}

void define_swap(InstructionSet& set, const char* name, const VectorOperation& move) {
  set.define(name, [move](Statement& statement) {
    const Operand a = statement.take_vector_destination(1);
    const Operand b = statement.take_vector_destination(1);
    return make_pair(move_between(move, a, b), move_between(move, b, a));
  });
}

/// The bits of M0 that are added to the number of a register.
struct IndexBits {
  u32 of(const Wave& wave) const { return bit_field(wave.sgpr[kM0], offset, width); }

  unsigned offset;
  unsigned width;
};

void define_indexed_move(InstructionSet& set, const char* name, const VectorOperation& move,
                         IndexBits source, IndexBits destination) {
  set.define(name, [=](Statement& statement) {
    return make_instruction([=, step = take_step(statement, move)](Wave& wave) {
      constexpr u32 kSource = 1;
      constexpr u32 kDestination = 8;
      step.indexed(kSource, source.of(wave))
          .indexed(kDestination, destination.of(wave))
          .execute(wave);
    });
  });
}

}  // namespace

void define_vector_move(InstructionSet& set, const VectorOperations& operations) {
  const VectorOperation& move = operations.at("v_mov_b32");
  define_swap(set, "v_swap_b32", move);
  define_swap(set, "v_swap_b16", operations.at("v_mov_b16"));

  constexpr IndexBits kNone{0, 0};
  constexpr IndexBits kAll{0, 32};
  define_indexed_move(set, "v_movrels_b32", move, kAll, kNone);
  define_indexed_move(set, "v_movreld_b32", move, kNone, kAll);
  define_indexed_move(set, "v_movrelsd_b32", move, kAll, kAll);
  define_indexed_move(set, "v_movrelsd_2_b32", move, {0, 10}, {16, 10});
}

}  // namespace hipemu
