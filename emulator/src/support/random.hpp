#pragma once

#include "support/bits.hpp"

namespace hipemu {

/// A linear congruential generator: the same sequence for a seed with every standard library.
class Random {
 public:
  explicit Random(u64 seed) : state_(seed) {}

  u32 next() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<u32>(state_ >> 32);
  }

  u32 below(u64 limit) { return static_cast<u32>(next() * limit >> 32); }

 private:
  u64 state_;
};

}  // namespace hipemu
