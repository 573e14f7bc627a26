// The families of instructions, each defined in the file of its name.
#pragma once

#include "machine/target.hpp"

namespace hipemu {

class InstructionSet;
class VectorOperations;

/// The instructions that the emulator knows for `target`. Those of other generations may be among
/// them, since the disassembler never names these.
const InstructionSet& instruction_set_of(const Target& target);

void define_scalar_alu(InstructionSet& set);
void define_scalar_control(InstructionSet& set);
void define_scalar_memory(InstructionSet& set);
void define_memory_order(InstructionSet& set);
void define_cross_lane(InstructionSet& set);
void define_lds_memory(InstructionSet& set);
void define_flat_memory(InstructionSet& set);

// Vector ALU families say only what happens in one lane.
void add_vector_integer(VectorOperations& operations);
void add_vector_bitwise(VectorOperations& operations);
void add_vector_dot(VectorOperations& operations);
void add_vector_float(VectorOperations& operations);
void add_vector_convert(VectorOperations& operations);
void add_vector_compare(VectorOperations& operations);

// These make instructions of the operations: one of each, and other forms of some.
void define_vector_alu(InstructionSet& set, const VectorOperations& operations);
void define_vector_packed(InstructionSet& set, const VectorOperations& operations);
void define_vector_dual(InstructionSet& set, const VectorOperations& operations);
void define_vector_move(InstructionSet& set, const VectorOperations& operations);

/// The dot products in vector_dot.cpp whose operation depends on a modifier.
void define_mixed_sign_dots(InstructionSet& set);

}  // namespace hipemu
