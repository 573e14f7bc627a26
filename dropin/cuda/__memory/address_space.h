// From 7.0 on this file asks, in PTX, for kinds of memory that AMD GPUs lack.
#pragma once

#include <cuda/std/detail/__config>
#include <nv/target>

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#pragma push_macro("NV_PROVIDES_SM_70")
#pragma push_macro("NV_PROVIDES_SM_90")
#undef NV_PROVIDES_SM_70
#undef NV_PROVIDES_SM_90
#define NV_PROVIDES_SM_70 0
#define NV_PROVIDES_SM_90 0

// Constant memory is global memory here.
template <class = void>
__device__ unsigned __isConstant(const void* /*address*/) {  // NOLINT(bugprone-reserved-identifier)
  return 0;
}

#include_next <cuda/__memory/address_space.h>
#pragma pop_macro("NV_PROVIDES_SM_70")
#pragma pop_macro("NV_PROVIDES_SM_90")
#else
#include_next <cuda/__memory/address_space.h>
#endif
