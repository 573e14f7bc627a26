#include "cub/device/device_partition.cuh"
