// Generated from scripts/forwarding-headers.txt.
#include <thrust/system/hip/future.h>
