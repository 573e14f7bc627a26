#include "isa/families.hpp"

#include "decode/instruction_set.hpp"
#include "isa/vector_operation.hpp"

namespace hipemu {
namespace {

void define_all(InstructionSet& set) {
  define_scalar_alu(set);
  define_scalar_control(set);
  define_scalar_memory(set);
  define_memory_order(set);
  define_cross_lane(set);
  define_lds_memory(set);
  define_flat_memory(set);

  VectorOperations operations;
  add_vector_integer(operations);
  add_vector_bitwise(operations);
  add_vector_dot(operations);
  add_vector_float(operations);
  add_vector_convert(operations);
  add_vector_compare(operations);
  define_vector_alu(set, operations);
  define_vector_packed(set, operations);
  define_vector_dual(set, operations);
  define_vector_move(set, operations);
  define_mixed_sign_dots(set);
}

}  // namespace

const InstructionSet& instruction_set_of(const Target& target) {
  // Never destroyed: a program's static destructors may still launch kernels.
  static auto& sets = *new std::unordered_map<const Target*, InstructionSet>;
  const auto [entry, is_new] = sets.try_emplace(&target, target);
  if (is_new) define_all(entry->second);
  return entry->second;
}

}  // namespace hipemu
