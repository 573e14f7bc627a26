// One vector ALU operation bound to its operands: fetch the sources, compute all lanes, and store
// under EXEC. Most instructions are one step; packed and dual-issue ones are two.
#pragma once

#include <optional>

#include "decode/instruction.hpp"
#include "isa/dpp.hpp"
#include "isa/scalar_source.hpp"
#include "isa/vector_operation.hpp"

namespace hipemu {

/// The part of a register that SDWA, op_sel or a 16-bit operand selects.
struct Field {
  static constexpr Field half(bool high) { return {static_cast<u8>(high ? 16 : 0), 16}; }
  bool is_whole() const { return width == 32; }

  u8 shift = 0;
  u8 width = 32;
};

class VectorSource {
 public:
  VectorSource() = default;
  VectorSource(const Operand& operand, ValueType type, Field field = {});

  /// One dword of a 64-bit operand, as a source of a 32-bit `type`.
  static VectorSource dword_of(Operand operand, ValueType type, bool high);

  /// A half in either part of the operand, as a float source.
  static VectorSource widened_half(const Operand& operand, bool high);

  /// Returns the registers themselves if they can be used as they are, and otherwise `buffer`.
  const Row* fetch(const Wave& wave, Row* buffer) const {
    if (is_plain_) return &wave.vgpr[index_];
    if (!is_plain_scalar_) return prepare(wave, buffer);
    broadcast(*buffer, static_cast<u32>(scalar_.read(wave)), wave.lanes);
    return buffer;
  }

  // The two parts of fetch(), between which DPP moves the raw bits.
  const Row* fetch_raw(const Wave& wave, Row* buffer) const;
  const Row* modify(const Row* rows, Row* buffer, unsigned lanes) const;

  unsigned dwords() const { return type_.dwords(); }
  void add_to_index(unsigned amount);

 private:
  const Row* prepare(const Wave& wave, Row* buffer) const;

  bool is_plain_ = true;
  bool is_plain_scalar_ = false;
  bool is_vector_ = true;
  bool is_modified_ = false;
  bool sign_extends_ = false;
  bool widens_half_ = false;
  ValueType type_;
  Field field_;
  u16 index_ = 0;
  u32 cleared_sign_ = 0;
  u32 flipped_sign_ = 0;
  ScalarSource scalar_;
};

/// What becomes of the bits of a destination register that are outside its field.
enum class Unused : u8 { zeroed, sign_extended, preserved };

struct VectorResult {
  Row rows[kCarryRow + 1];
  LaneMask lanes;  ///< Those to be written.
};

struct VectorStep {
  explicit VectorStep(const VectorOperation& operation);

  /// Takes `clamp`, `mul` and `div`.
  void take_output_modifiers(Statement& statement, const VectorOperation& operation);

  /// A copy with `amount` added to the registers of some operands: bits 0 to 2 of `operands` choose
  /// sources, and bit 3 the destination.
  VectorStep indexed(u32 operands, u32 amount) const;

  void execute(Wave& wave) const;

  /// Whether all that follows the loop is to store its result, in whole registers or as a mask.
  bool is_plain() const { return !dpp && !clamps && scale == 1 && !has_carry && field.is_whole(); }

  // The two parts of execute(), for steps that must all read before any writes.
  void compute(const Wave& wave, VectorResult& result) const;
  void commit(Wave& wave, VectorResult& result) const;

  LaneLoop loop;
  ValueType type;  ///< Of the result.
  bool writes_exec;
  bool has_carry;
  bool clamps = false;  ///< A float result to [0, 1].
  /// The floats whose denormals MODE may flush: bits 0 to 2 are sources, and bit 3 the result.
  u8 flushable = 0;
  Unused unused = Unused::zeroed;
  Field field;
  u16 destination = 0;
  u16 carry_destination = 0;
  float scale = 1;
  VectorSource sources[3];
  std::optional<Dpp> dpp;
};

/// Takes the operands and modifiers of an unpacked instruction, in any of its encodings.
VectorStep take_step(Statement& statement, const VectorOperation& operation);

InstructionPtr make_single(const VectorStep& step);

/// Two steps that both read before either writes.
InstructionPtr make_pair(const VectorStep& first, const VectorStep& second);

}  // namespace hipemu
