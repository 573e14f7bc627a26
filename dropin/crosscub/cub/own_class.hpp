// A name that `using` brings into `cub` cannot be declared ahead or specialised there, and a
// client's operators in `cub` are not found for it. So CUB's classes derive from hipCUB's.
#pragma once

// What follows the name in the definition of such a class.
#define CROSSCUB_DETAIL_DERIVED_FROM(...) \
  : public __VA_ARGS__ {                  \
    using Inherited = __VA_ARGS__;        \
                                          \
   public:                                \
    using Inherited::Inherited;           \
  }
