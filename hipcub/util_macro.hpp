// Arithmetic for constant expressions. These macros evaluate their arguments more than once.
#pragma once

#ifndef HIPCUB_MAX
#define HIPCUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#endif
#ifndef HIPCUB_MIN
#define HIPCUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#endif
#ifndef HIPCUB_QUOTIENT_FLOOR
#define HIPCUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#endif
#ifndef HIPCUB_QUOTIENT_CEILING
#define HIPCUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#endif
#ifndef HIPCUB_ROUND_UP_NEAREST
#define HIPCUB_ROUND_UP_NEAREST(x, y) (HIPCUB_QUOTIENT_CEILING(x, y) * (y))
#endif
#ifndef HIPCUB_ROUND_DOWN_NEAREST
#define HIPCUB_ROUND_DOWN_NEAREST(x, y) (HIPCUB_QUOTIENT_FLOOR(x, y) * (y))
#endif
