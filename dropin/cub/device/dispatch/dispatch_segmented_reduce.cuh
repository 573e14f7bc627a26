// Generated from scripts/forwarding-headers.txt.
#include "cub/device/device_segmented_reduce.cuh"
