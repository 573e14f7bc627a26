// What translated PTX calls. crosscub-nvcc includes this after cuda_runtime.h, in the device code
// of a source that has PTX.
#pragma once

#include "../runtime/hip.h"

HIPCUB_DETAIL_BEGIN_QUIET
#include "floats.h"
#include "integers.h"
#include "memory.h"
#include "threads.h"
HIPCUB_DETAIL_END_QUIET

// A register that outlives its asm statement. crosscub-nvcc makes these calls a variable.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" __device__ uint64_t __crosscub_ptx_read(unsigned number) noexcept;
extern "C" __device__ void __crosscub_ptx_write(unsigned number, uint64_t value) noexcept;
// NOLINTEND(bugprone-reserved-identifier)

namespace crosscub::detail::ptx {

// crosscub-nvcc puts a function for each asm statement in place of this line.
struct TranslatedStatements;

}  // namespace crosscub::detail::ptx
