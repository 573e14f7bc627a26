// CUDA's conversions to integers. HIP's are casts, which are undefined outside the integer's range.
#pragma once

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// Like PTX's cvt, these saturate. There a NaN becomes 0 from a float to 32 bits, and else the
// integer with only its top bit set.
#define CROSSCUB_DETAIL_CONVERSIONS(name, From, To, intrinsic)                              \
  __device__ To __crosscub##name(From) __asm(intrinsic);                                    \
  __device__ inline To name##_rz(From x) CROSSCUB_DETAIL_OVERRIDES_HIP {                    \
    const bool is_marked = sizeof(From) + sizeof(To) > 8 && __builtin_isnan(x);             \
    return is_marked ? static_cast<To>(1ULL << (8 * sizeof(To) - 1)) : __crosscub##name(x); \
  }                                                                                         \
  __device__ inline To name##_rn(From x) CROSSCUB_DETAIL_OVERRIDES_HIP {                    \
    return name##_rz(rint(x));                                                              \
  }                                                                                         \
  __device__ inline To name##_ru(From x) CROSSCUB_DETAIL_OVERRIDES_HIP {                    \
    return name##_rz(ceil(x));                                                              \
  }                                                                                         \
  __device__ inline To name##_rd(From x) CROSSCUB_DETAIL_OVERRIDES_HIP {                    \
    return name##_rz(floor(x));                                                             \
  }
CROSSCUB_DETAIL_CONVERSIONS(__float2int, float, int, "llvm.fptosi.sat.i32.f32")
CROSSCUB_DETAIL_CONVERSIONS(__float2uint, float, unsigned, "llvm.fptoui.sat.i32.f32")
CROSSCUB_DETAIL_CONVERSIONS(__float2ll, float, long long, "llvm.fptosi.sat.i64.f32")
CROSSCUB_DETAIL_CONVERSIONS(__float2ull, float, unsigned long long, "llvm.fptoui.sat.i64.f32")
CROSSCUB_DETAIL_CONVERSIONS(__double2int, double, int, "llvm.fptosi.sat.i32.f64")
CROSSCUB_DETAIL_CONVERSIONS(__double2uint, double, unsigned, "llvm.fptoui.sat.i32.f64")
CROSSCUB_DETAIL_CONVERSIONS(__double2ll, double, long long, "llvm.fptosi.sat.i64.f64")
CROSSCUB_DETAIL_CONVERSIONS(__double2ull, double, unsigned long long, "llvm.fptoui.sat.i64.f64")
#undef CROSSCUB_DETAIL_CONVERSIONS

#define CROSSCUB_DETAIL_TO_WHOLE(name, To, whole)                                         \
  __device__ inline To name##f(float x) CROSSCUB_DETAIL_OVERRIDES_HIP {                   \
    return __float2ll_rz(whole(x));                                                       \
  }                                                                                       \
  __device__ inline To name(float x) CROSSCUB_DETAIL_OVERRIDES_HIP { return name##f(x); } \
  __device__ inline To name(double x) CROSSCUB_DETAIL_OVERRIDES_HIP {                     \
    return __double2ll_rz(whole(x));                                                      \
  }                                                                                       \
  namespace std {                                                                         \
  using ::name;                                                                           \
  using ::name##f;                                                                        \
  }
// NOLINTBEGIN(bugprone-std-namespace-modification)
CROSSCUB_DETAIL_TO_WHOLE(lrint, long, rint)
CROSSCUB_DETAIL_TO_WHOLE(llrint, long long, rint)
CROSSCUB_DETAIL_TO_WHOLE(lround, long, round)
CROSSCUB_DETAIL_TO_WHOLE(llround, long long, round)
// NOLINTEND(bugprone-std-namespace-modification)
#undef CROSSCUB_DETAIL_TO_WHOLE

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
