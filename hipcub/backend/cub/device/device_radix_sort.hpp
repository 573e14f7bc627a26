// Generated from scripts/forwarding-headers.txt.
#include "hipcub/device/device_radix_sort.hpp"
