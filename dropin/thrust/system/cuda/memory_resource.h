// Generated from scripts/forwarding-headers.txt.
#include <thrust/system/hip/memory_resource.h>
