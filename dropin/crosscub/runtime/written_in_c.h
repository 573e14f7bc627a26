// Keeps a C++ client's warnings about C's idioms away from the headers that C must read too.
#pragma once

#include "../../../hipcub_core/platform/quiet.hpp"

#ifdef __cplusplus
#define CROSSCUB_DETAIL_IGNORE_IDIOMS \
  HIPCUB_DETAIL_IGNORE("-Wold-style-cast") HIPCUB_DETAIL_IGNORE("-Wzero-as-null-pointer-constant")
#else
#define CROSSCUB_DETAIL_IGNORE_IDIOMS
#endif

#define CROSSCUB_DETAIL_BEGIN_C                                       \
  HIPCUB_DETAIL_PRAGMA(GCC diagnostic push) HIPCUB_DETAIL_BEGIN_QUIET \
  HIPCUB_DETAIL_IGNORE("-Wcast-qual") CROSSCUB_DETAIL_IGNORE_IDIOMS
#define CROSSCUB_DETAIL_END_C \
  HIPCUB_DETAIL_END_QUIET     \
  HIPCUB_DETAIL_PRAGMA(GCC diagnostic pop)
