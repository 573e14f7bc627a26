// Dual issue (VOPD): two unrelated operations in one instruction.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

VectorStep take_dual_step(Statement& statement, const VectorOperations& operations) {
  const auto found = operations.all().find(statement.mnemonic());
  if (found == operations.all().end()) fault("unknown instruction");
  if (statement.mnemonic() == "v_dual_cndmask_b32") {
    statement.imply_operand(Operand::scalar_register(kVcc, 1));
  }
  return take_step(statement, found->second);
}

}  // namespace

void define_vector_dual(InstructionSet& set, const VectorOperations& operations) {
  const auto duals = std::make_shared<VectorOperations>();
  for (const std::string name :
       {"mov_b32", "cndmask_b32", "add_f32", "sub_f32", "subrev_f32", "mul_f32", "mul_legacy_f32",
        "min_f32", "max_f32", "fmac_f32", "fmaak_f32", "fmamk_f32", "dot2c_f32_f16",
        "dot2c_f32_bf16", "add_u32", "and_b32", "lshlrev_b32"}) {
    duals->add_operation("v_dual_" + name, operations.at("v_" + name));
    set.define("v_dual_" + name, [duals](Statement& statement) {
      const VectorStep first = take_dual_step(statement, *duals);
      Statement partner = statement.take_partner();
      const VectorStep second = take_dual_step(partner, *duals);
      partner.expect_end();
      return make_pair(first, second);
    });
  }
}

}  // namespace hipemu
