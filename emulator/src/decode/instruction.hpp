// An instruction that has been decoded and can be executed any number of times.
#pragma once

#include <memory>
#include <utility>

#include "decode/disassembler.hpp"

namespace hipemu {

struct Wave;

class Instruction {
 public:
  virtual ~Instruction() = default;

  /// Throws a Fault for a bad address and the like.
  virtual void execute(Wave& wave) const = 0;

  const Assembly& assembly() const { return *assembly_; }

 private:
  friend class Program;

  // Where execution went on the last time, which saves looking the address up.
  Instruction* successor_ = nullptr;
  Instruction* jump_target_ = nullptr;
  u64 jump_address_ = 0;
  const Assembly* assembly_ = nullptr;
};

using InstructionPtr = std::unique_ptr<Instruction>;

/// An instruction that calls `action(wave)`.
template <class Action>
InstructionPtr make_instruction(Action action) {
  class Closure final : public Instruction {
   public:
    explicit Closure(Action action) : action_(std::move(action)) {}
    void execute(Wave& wave) const override { action_(wave); }

   private:
    Action action_;
  };
  return InstructionPtr(new Closure(std::move(action)));
}

}  // namespace hipemu
