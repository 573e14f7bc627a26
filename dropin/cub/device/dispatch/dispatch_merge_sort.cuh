#include "cub/device/device_merge_sort.cuh"
