#pragma once

#include "decode/operand.hpp"
#include "machine/wave.hpp"
#include "support/failure.hpp"

namespace hipemu {

/// An operand with one value for the whole wave: scalar registers or a constant.
class ScalarSource {
 public:
  /// The constant 0, which is also the value of `off`.
  ScalarSource() = default;

  ScalarSource(const Operand& operand, ValueType type) {
    if (operand.kind == Operand::Kind::vector || operand.dwords > 2) fault("unknown operand");
    if (operand.is_constant()) constant_ = operand.constant_bits(type);
    index_ = operand.index;
    dwords_ = operand.dwords;
  }

  u64 read(const Wave& wave) const {
    return dwords_ == 0 ? constant_ : wave.scalar(index_, dwords_);
  }

 private:
  u64 constant_ = 0;
  u16 index_ = 0;
  u8 dwords_ = 0;  ///< Zero for a constant.
};

}  // namespace hipemu
