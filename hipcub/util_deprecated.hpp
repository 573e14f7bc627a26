// Attributes for a user's own declarations; the library marks nothing with them.
// HIPCUB_IGNORE_DEPRECATED_API, or CUB's or Thrust's macro of that kind, makes them empty.
#pragma once

#if defined(HIPCUB_IGNORE_DEPRECATED_API) || defined(CUB_IGNORE_DEPRECATED_API) || \
    defined(THRUST_IGNORE_DEPRECATED_API)
#define HIPCUB_DEPRECATED
#define HIPCUB_DEPRECATED_BECAUSE(reason)
#else
#define HIPCUB_DEPRECATED [[deprecated]]
#define HIPCUB_DEPRECATED_BECAUSE(reason) [[deprecated(reason)]]
#endif
