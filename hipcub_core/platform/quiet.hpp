// Keeps a client's warning flags away from the code between HIPCUB_DETAIL_BEGIN_QUIET and
// HIPCUB_DETAIL_END_QUIET, which the library's namespace includes. Templates convert and compare
// whatever types they are given, so casts could not do it. The project's own builds define
// CROSSCUB_SHOW_WARNINGS.
//
// HIP's runtime header must be included before the first macro: it pushes the state of the warnings
// once more than it pops it, so the client's would stay off.
#pragma once

#define HIPCUB_DETAIL_PRAGMA(text) _Pragma(#text)
#define HIPCUB_DETAIL_IGNORE(flag) HIPCUB_DETAIL_PRAGMA(GCC diagnostic ignored flag)

#ifdef __clang__
#define HIPCUB_DETAIL_IGNORE_WARNINGS   \
  HIPCUB_DETAIL_IGNORE("-Wall")         \
  HIPCUB_DETAIL_IGNORE("-Wconversion")  \
  HIPCUB_DETAIL_IGNORE("-Wextra")       \
  HIPCUB_DETAIL_IGNORE("-Wpass-failed") \
  HIPCUB_DETAIL_IGNORE("-Wshadow-all")
#else
// GCC takes no groups here.
#define HIPCUB_DETAIL_IGNORE_WARNINGS                \
  HIPCUB_DETAIL_IGNORE("-Wconversion")               \
  HIPCUB_DETAIL_IGNORE("-Wfloat-conversion")         \
  HIPCUB_DETAIL_IGNORE("-Wmaybe-uninitialized")      \
  HIPCUB_DETAIL_IGNORE("-Wshadow")                   \
  HIPCUB_DETAIL_IGNORE("-Wsign-compare")             \
  HIPCUB_DETAIL_IGNORE("-Wsign-conversion")          \
  HIPCUB_DETAIL_IGNORE("-Wtype-limits")              \
  HIPCUB_DETAIL_IGNORE("-Wunused-but-set-parameter") \
  HIPCUB_DETAIL_IGNORE("-Wunused-parameter")
#endif

#ifdef CROSSCUB_SHOW_WARNINGS
#define HIPCUB_DETAIL_BEGIN_QUIET
#define HIPCUB_DETAIL_END_QUIET
#else
#define HIPCUB_DETAIL_BEGIN_QUIET \
  HIPCUB_DETAIL_PRAGMA(GCC diagnostic push) HIPCUB_DETAIL_IGNORE_WARNINGS
#define HIPCUB_DETAIL_END_QUIET HIPCUB_DETAIL_PRAGMA(GCC diagnostic pop)
#endif
