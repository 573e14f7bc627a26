// Generated from scripts/forwarding-headers.txt.
#include "cub/device/device_partition.cuh"
