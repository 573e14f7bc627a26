// Generated from scripts/forwarding-headers.txt.
#include "cub/device/device_run_length_encode.cuh"
