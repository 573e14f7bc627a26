// The families of instructions, each defined in the file of its name.
#pragma once

#include "machine/target.hpp"

namespace hipemu {

class InstructionSet;
class VectorOperations;

/// All the instructions that the emulator knows for `target`.
const InstructionSet& instruction_set_of(const Target& target);

void define_scalar_alu(InstructionSet& set);
void define_scalar_control(InstructionSet& set);
void define_scalar_memory(InstructionSet& set);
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

// These make instructions of the operations: one of each, and packed ones of some.
void define_vector_alu(InstructionSet& set, const VectorOperations& operations);
void define_vector_packed(InstructionSet& set, const VectorOperations& operations);

}  // namespace hipemu
