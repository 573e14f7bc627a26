// Leads one of HIP's headers to small_floats.h, until end_small_floats.h.

#if defined(CROSSCUB_DETAIL_OVERRIDES_HIP) && defined(__HIP__)
#include "small_floats.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#define __half_raw crosscub::detail::HalfWithData
#define __half2_raw crosscub::detail::HalvesWithData
// NOLINTEND(bugprone-reserved-identifier)

// Without arguments, as in `operator float2()`, the name stays.
#define CROSSCUB_DETAIL_CONSTRUCT(Vector, ...) \
  __VA_OPT__(crosscub::detail::construct_vector <) Vector __VA_OPT__(>)(__VA_ARGS__)
#define float2(...) CROSSCUB_DETAIL_CONSTRUCT(float2, __VA_ARGS__)
#define float4(...) CROSSCUB_DETAIL_CONSTRUCT(float4, __VA_ARGS__)
#define double2(...) CROSSCUB_DETAIL_CONSTRUCT(double2, __VA_ARGS__)
#define double4(...) CROSSCUB_DETAIL_CONSTRUCT(double4, __VA_ARGS__)
#endif
