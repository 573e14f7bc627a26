#include "cub/device/device_for.cuh"
