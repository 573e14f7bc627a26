// CUDA's conversions between pointers and the addresses that PTX takes in each state space.
#pragma once

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier, performance-no-int-to-ptr)

#define CROSSCUB_DETAIL_SPACE(name, number, Address)                                      \
  __device__ inline size_t __cvta_generic_to_##name(const void* pointer) {                \
    return (Address)(size_t)(const __attribute__((address_space(number))) void*)pointer;  \
  }                                                                                       \
  __device__ inline void* __cvta_##name##_to_generic(size_t address) {                    \
    return (void*)(__attribute__((address_space(number))) void*)(size_t)(Address)address; \
  }
CROSSCUB_DETAIL_SPACE(global, 0, size_t)
CROSSCUB_DETAIL_SPACE(constant, 0, size_t)
CROSSCUB_DETAIL_SPACE(shared, 3, unsigned)
CROSSCUB_DETAIL_SPACE(local, 5, unsigned)
#undef CROSSCUB_DETAIL_SPACE

// NOLINTEND(bugprone-reserved-identifier, performance-no-int-to-ptr)
