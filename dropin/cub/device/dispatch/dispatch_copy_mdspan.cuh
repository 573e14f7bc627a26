#include "cub/device/device_copy.cuh"
