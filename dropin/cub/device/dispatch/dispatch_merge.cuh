#include "cub/device/device_merge.cuh"
