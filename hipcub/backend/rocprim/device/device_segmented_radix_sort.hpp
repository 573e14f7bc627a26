// Generated from scripts/forwarding-headers.txt.
#include "hipcub/device/device_segmented_radix_sort.hpp"
