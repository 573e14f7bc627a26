// What the units of a program share, and what each does before main.
#pragma once

#include "hip.h"
#include "version.h"

// A variable that exists once in the process, though C and C++ units and libraries all define it.
#define CROSSCUB_DETAIL_SHARED __attribute__((weak, visibility("default")))

#ifdef __cplusplus
#define CROSSCUB_DETAIL_DEFAULT(value) = value
#else
#define CROSSCUB_DETAIL_DEFAULT(value)
#ifndef __USE_XOPEN2K  // Strict C hides it.
int setenv(const char* name, const char* value, int overwrite);
#endif
#endif

// The highest architecture that a CUDA unit was compiled for, or 0 if there is no such unit.
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
CROSSCUB_DETAIL_SHARED int crosscub_detail_program_architecture;

// A CUDA unit reports its own __CUDA_ARCH__. Host files are often built without our flags.
static inline int crosscub_detail_architecture(void) {
#ifndef __HIP__
  if (crosscub_detail_program_architecture != 0) return crosscub_detail_program_architecture;
#endif
  return CROSSCUB_CUDA_ARCH;
}

// The priority puts it before the initialisers of the program's own variables.
__attribute__((constructor(101))) static void crosscub_detail_start(void) {
#ifdef __HIP__
  if (crosscub_detail_program_architecture < CROSSCUB_CUDA_ARCH) {
    crosscub_detail_program_architecture = CROSSCUB_CUDA_ARCH;
  }
#endif
  // In ROCm 6 every call that succeeds clears the last error, also a launch or a call inside a
  // library. With this switch, which it reads at its first call, it keeps the error as CUDA does.
  setenv("DEBUG_HIP_7_PREVIEW", "1", 0);
}

// Whether the HIP library in the process is of that series of ROCm, such as 700 for 7.0.
static inline int crosscub_detail_runs_on(int series) {
  int version = 0;
  return hipRuntimeGetVersion(&version) == hipSuccess && version / 100000 == series;
}
