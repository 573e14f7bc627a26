#include "cub/device/device_find.cuh"
