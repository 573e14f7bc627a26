// Macros that CUB 3 dropped. A client may have defined any of them already.
#pragma once

#include "cub/util_namespace.cuh"

#ifndef CROSSCUB_NO_REMOVED_NAMES
#include "hipcub/util_deprecated.hpp"
#include "hipcub/util_macro.hpp"

#ifndef CUB_MAX
#define CUB_MAX HIPCUB_MAX
#endif
#ifndef CUB_MIN
#define CUB_MIN HIPCUB_MIN
#endif
#ifndef CUB_QUOTIENT_FLOOR
#define CUB_QUOTIENT_FLOOR HIPCUB_QUOTIENT_FLOOR
#endif
#ifndef CUB_QUOTIENT_CEILING
#define CUB_QUOTIENT_CEILING HIPCUB_QUOTIENT_CEILING
#endif
#ifndef CUB_ROUND_UP_NEAREST
#define CUB_ROUND_UP_NEAREST HIPCUB_ROUND_UP_NEAREST
#endif
#ifndef CUB_ROUND_DOWN_NEAREST
#define CUB_ROUND_DOWN_NEAREST HIPCUB_ROUND_DOWN_NEAREST
#endif
#ifndef CUB_DEPRECATED
#define CUB_DEPRECATED HIPCUB_DEPRECATED
#endif
#ifndef CUB_DEPRECATED_BECAUSE
#define CUB_DEPRECATED_BECAUSE HIPCUB_DEPRECATED_BECAUSE
#endif
#ifndef CUB_ALIGN
#define CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#endif
#ifndef CUB_STATIC_ASSERT
#define CUB_STATIC_ASSERT(condition, message) static_assert(condition, message)
#endif
#ifndef CUB_CAT
#define CUB_CAT_(a, b) a##b
#define CUB_CAT(a, b) CUB_CAT_(a, b)
#endif
#define CUB_PREVENT_MACRO_SUBSTITUTION
#define CUB_IF_CONSTEXPR if constexpr
#define CUB_ELSE_IF_CONSTEXPR else if constexpr
#endif
